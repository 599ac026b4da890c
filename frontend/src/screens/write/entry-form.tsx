// One entry's fields, grouped by who may read them.
import {
  address,
  counted,
  type EntryView,
  type FieldView,
  fileLink,
  type SectionView,
} from "frame";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { act } from "./actions";
import { isShort, Labelled, SELDOM, suitOf } from "./controls/control";
import { EntryActions, MentionedBy } from "./entry-actions";
import { FieldHeadings, LinkedFiles } from "./field-notes";
import { CONTROLS, focusField } from "./focus-field";
import { asText, wordCount } from "./model";
import { FormerName, Recast, TypedOut } from "./name-notes";
import { AFTER_NAME } from "./navigation";
import { Clash, Problems } from "./notes";
import { lineDocument } from "./prose/documents";
import { change, draftOf, typedValue } from "./saving";
import { form, PEOPLE, problems, titleOf } from "./store";

/** Short fields come first, then what is written, then what is chosen. */
function rank(field: FieldView, section: SectionView): number {
  if (isShort(field)) return field.kind === "picture" ? 1 : 0;
  if (field.name === "notes") return 7;
  if (field.kind === "cards" || field.item?.kind === "whole") return 2;
  if (field.name === section.main_field) return 3;
  if (field.kind === "flag") return 6;
  return (field.item ?? field).kind === "prose" ? 4 : 5;
}

function ownerOf({ name, owner_noun }: SectionView): string {
  if (name === "npcs") return "Their contacts, or everyone if listed,";
  if (PEOPLE.includes(name)) return "Only this player";
  return `Only ${owner_noun === "owner" ? "its owner" : owner_noun.replace(/`(.*)`/, "“$1”")}`;
}

export function EntryForm({ entry, section }: { entry: EntryView; section: SectionView }) {
  const box = useRef<HTMLDivElement>(null);
  const own = problems.value.filter(({ key }) => key === entry.key);
  const isField = (name?: string) => section.fields.some((field) => field.name === name);
  const usual = section.fields.filter(({ name }) => !SELDOM.includes(name));
  const seldom = section.fields.filter(({ name }) => SELDOM.includes(name));
  const isHidden = section.name === "signs" && Boolean(asText(typedValue(entry, "under")));
  const labels: Record<string, string> = { owner: ownerOf(section) };
  if (isHidden) labels.public = "Whoever lifts the sign over it";
  const groups = (form.value?.readers ?? [])
    .map(({ name, label }) => ({
      label: labels[name] ?? label,
      fields: usual.filter((field) => field.readers === name),
    }))
    .filter(({ fields }) => fields.length);
  // A plot's name is for the storytellers, and still comes before its parts.
  if (section.name === "plots") groups.reverse();
  const name =
    section.name !== "cast" &&
    isField(section.name_field) &&
    lineDocument(asText(typedValue(entry, section.name_field))).textContent;

  const { query } = address.value;
  useEffect(() => {
    const asked = query.get("field");
    const isAsked = (name?: string) =>
      asked === AFTER_NAME ? name !== section.name_field : name === asked;
    const fields = box.current?.querySelectorAll<HTMLElement>(".run > .fields > *");
    const field = [...(fields ?? [])].find(({ dataset }) => isAsked(dataset.field));
    if (field) focusField(field, query.get("find"));
  }, [query]);

  return (
    <div ref={box}>
      <header class="entry-head">
        <h1>{titleOf({ section: entry.section, name: name || entry.name })}</h1>
        {section.is_list && <EntryActions entry={entry} section={section} />}
      </header>
      <LinkedFiles entry={entry} />
      <Problems found={own.filter(({ field }) => !isField(field))} />
      <Unknown entry={entry} />
      {groups.map(({ label, fields }) => (
        <section key={label}>
          <h2 class="rule-heading">
            {section.is_list || groups[1] ? `${label} may read` : section.about}
          </h2>
          <Fields entry={entry} section={section} fields={fields} />
        </section>
      ))}
      {seldom.length > 0 && (
        <details class="seldom" open={own.some(({ field }) => SELDOM.includes(field ?? ""))}>
          <summary>Seldom needed</summary>
          <Fields entry={entry} section={section} fields={seldom} />
          {entry.id && (
            <p class="small muted">
              Its id is <code>{entry.id}</code>, whatever it is called.
            </p>
          )}
          {entry.file && !entry.documents.includes(entry.file) && (
            <p class="small">
              <a href={fileLink(entry.file)}>Edit {entry.file} as text</a>
            </p>
          )}
        </details>
      )}
      {section.is_list && <MentionedBy entry={entry} />}
    </div>
  );
}

function Fields({
  entry,
  section,
  fields,
}: {
  entry: EntryView;
  section: SectionView;
  fields: FieldView[];
}) {
  const sorted = fields.toSorted((one, other) => rank(one, section) - rank(other, section));
  const short = sorted.filter(isShort);
  const runs = [
    short.filter(({ name }) => !suitOf(name)),
    short.filter(({ name }) => suitOf(name)),
    ...sorted.filter((field) => !isShort(field)).map((field) => [field]),
  ];
  // A note goes once it is dealt with, and the cursor must not go with it.
  const backToField = ({ target }: Event) =>
    (target as Element)
      .closest("button")
      ?.closest(".run")
      ?.querySelector<HTMLElement>(CONTROLS)
      ?.focus({ preventScroll: true });
  const found = (field: FieldView) =>
    problems.value.filter((problem) => problem.key === entry.key && problem.field === field.name);
  const control = (field: FieldView) => {
    const value = typedValue(entry, field.name);
    const isMain = field.name === section.main_field && field.kind === "prose";
    const words = isMain && wordCount(value);
    const source = entry.linked[field.name];
    return (
      <Labelled
        key={field.name}
        control={field}
        entry={source ? { ...entry, read_only: true } : entry}
        label={field.label}
        value={value}
        onChange={(changed) => change(entry.key, field.name, changed)}
        isMain={isMain}
        aside={[words && counted(words, "word"), source && "linked"].filter(Boolean).join(" · ")}
        state={found(field)[0]?.severity}
      />
    );
  };
  return (
    <>
      {runs
        .filter((run) => run.length)
        .map((run) => (
          <div key={run[0]?.name} class="run">
            <div class="fields">{run.map(control)}</div>
            <div onClickCapture={backToField}>
              {run.map(({ name }) => (
                <Clash key={name} draft={draftOf(entry, name)} />
              ))}
            </div>
            <div class="problems" onClickCapture={backToField}>
              <Problems found={run.flatMap(found)} />
              {run.map(({ name }) => (
                <Fragment key={name}>
                  {name === section.name_field && <FormerName entry={entry} />}
                  <FieldHeadings entry={entry} field={name} />
                  <TypedOut entry={entry} field={name} />
                  <Recast entry={entry} field={name} />
                </Fragment>
              ))}
            </div>
          </div>
        ))}
    </>
  );
}

/** What the file has under a name that is no field. */
function Unknown({ entry }: { entry: EntryView }) {
  return (
    <>
      {entry.unknown.map(([name, text]) => (
        <div key={name} class="note">
          <div>
            <p>
              <b>{name}</b> is in the file, but is not printed.
            </p>
            <pre>{text}</pre>
          </div>
          {!entry.read_only && !entry.linked[name] && (
            <button
              type="button"
              onClick={() => act("write/set", { key: entry.key, values: { [name]: "" } })}
            >
              Remove it
            </button>
          )}
        </div>
      ))}
    </>
  );
}
