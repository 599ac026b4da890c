// Notes on words that are kept somewhere else, or that perhaps should be.
import { type EntryView, listed } from "frame";
import { useState } from "preact/hooks";
import { act, openFile, takeOut } from "./actions";
import { labelOf, outline, problems } from "./store";

/** The documents and spreadsheets that give some of an entry's fields. */
export function LinkedFiles({ entry }: { entry: EntryView }) {
  const { key, section, documents } = entry;
  if (!documents.length) return null;
  const called = (file: string) => (documents[1] ? file.split("/").at(-1) : "the file");
  const others = (outline.value?.entries ?? []).filter(
    (other) => other.key !== key && other.documents.some((file) => documents.includes(file)),
  ).length;
  return (
    <div class="note linked-files">
      <div>
        <p>
          The fields marked “linked” are written in <b>{listed(documents)}</b>, and change here when
          you save there. Take the text over to edit them here instead.
          {others > 0 &&
            ` That goes for ${others} other ${others > 1 ? "entries" : "entry"} as well.`}
        </p>
        <p class="row">
          <button type="button" onClick={() => act("write/take-over", { key })}>
            Take the text over
          </button>
          {documents.map((file) => (
            <button key={file} type="button" onClick={() => openFile(file)}>
              Open {called(file)}
            </button>
          ))}
          {documents.map((file) => (
            <button key={file} type="button" class="quiet" onClick={() => takeOut(file, section)}>
              Take {called(file)} out of the event
            </button>
          ))}
        </p>
      </div>
    </div>
  );
}

/** Offers to move the words under each heading that names another field. */
export function FieldHeadings({ entry, field }: { entry: EntryView; field: string }) {
  const [left, setLeft] = useState<string[]>([]);
  const { key, section, headings } = entry;
  const here = labelOf(section, field);
  const isOfferedByAProblem = (to: string) =>
    problems.value.some(
      (one) => one.key === key && one.field === field && one.fix?.endsWith(labelOf(section, to)),
    );
  return (
    <>
      {headings
        .filter((heading) => heading.field === field && !left.includes(heading.words))
        .filter(({ to }) => !isOfferedByAProblem(to))
        .map(({ words, to, start }) => (
          <div key={`${to} ${start}`} class="note field-heading">
            <div>
              <p>
                The words under “{words}” are part of {here}, for whoever reads that.
              </p>
            </div>
            <div class="mending">
              <button
                type="button"
                class="quiet fix"
                tabIndex={-1}
                onClick={({ detail }) =>
                  detail < 2 && act("write/move-words", { key, field, to, start })
                }
              >
                Move them to {labelOf(section, to)}
              </button>
              <button
                type="button"
                class="quiet"
                tabIndex={-1}
                onClick={() => setLeft([...left, words])}
              >
                Leave them
              </button>
            </div>
          </div>
        ))}
    </>
  );
}
