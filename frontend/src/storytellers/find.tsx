import { signal } from "@preact/signals";
import type { LookUpPage } from "../frame/api-types";
import { matchScore } from "../frame/search";
import { Envelope } from "./clues";
import { tap } from "./connection";
import { Filter, Html, type Known, link, nameOf, place } from "./parts";

const MOST_SHOWN = 60;
const LONGEST_NOTE = 2000;
const DRAFTS = "printgen notes";
const PERSON = /^(characters|heroes|npcs)\//;

const query = signal("");
/** Notes that are still being typed, by person. They outlast a reload after the phone sleeps. */
const drafts = signal(recallDrafts());

function recallDrafts(): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(DRAFTS) ?? "{}");
  } catch {
    return {};
  }
}

/** Any entry or rule, and the notes on each person. */
export function Find(known: Known) {
  const { book, night } = known;
  const page = book.pages.find(({ key }) => key === place.value[1]);
  if (page) return <Page key={page.key} page={page} {...known} />;
  const scored = book.pages.map((one) => {
    const inName = matchScore(query.value, one.name);
    return {
      one,
      score: inName ? 100 + inName : matchScore(query.value, one.name, `${one.kind} ${one.also}`),
    };
  });
  const found = scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
  return (
    <>
      <Filter
        label="Anyone, anything or a rule"
        value={query.value}
        onChange={(value) => {
          query.value = value;
        }}
      />
      {!query.value && night.notes.length > 0 && (
        <details class="card">
          <summary>{`Tonight’s notes (${night.notes.length})`}</summary>
          {night.notes.map((note) => (
            <p key={note.id} class="note">
              <b>{nameOf(book, note.person)}</b> <small>{note.time}</small> {note.text}
            </p>
          ))}
        </details>
      )}
      {found.slice(0, MOST_SHOWN).map(({ one }) => (
        <a key={one.key} class="result" href={link("find", one.key)}>
          <b>{one.name}</b> <small>{one.kind}</small>
        </a>
      ))}
      {found.length > MOST_SHOWN && <p class="quiet">Type a few letters to find the rest.</p>}
      {!found.length && <p class="quiet">Nothing is called that.</p>}
    </>
  );
}

function Page({ page, ...known }: Known & { page: LookUpPage }) {
  const seals = known.book.envelopes.filter((one) => one.page === page.key);
  return (
    <>
      <h1>
        {page.name} <small>{page.kind}</small>
      </h1>
      {PERSON.test(page.key) && <Notes page={page} {...known} />}
      {page.facts.map(([label, html]) => (
        <section key={label}>
          {label && <h3>{label}</h3>}
          <Html html={html} />
        </section>
      ))}
      {seals.map((one) => (
        <Envelope key={one.id} envelope={one} {...known} />
      ))}
      <a class="chip" href={link("find")}>
        Find something else
      </a>
    </>
  );
}

function Notes({ page, night }: Known & { page: LookUpPage }) {
  const draft = drafts.value[page.key] ?? "";
  const write = (text: string) => {
    drafts.value = { ...drafts.value, [page.key]: text };
    try {
      localStorage.setItem(DRAFTS, JSON.stringify({ ...recallDrafts(), [page.key]: text }));
    } catch {
      // Storage is blocked, so the words last only for as long as this page is open.
    }
  };
  const save = () => {
    const text = draft.trim();
    tap(`Note on ${page.name}: ${text}`, { kind: "note", person: page.key, text });
    write("");
  };
  return (
    <section class="card" aria-label="Notes">
      {night.notes
        .filter((note) => note.person === page.key)
        .map((note) => (
          <p key={note.id} class="note">
            <small>{note.time}</small> {note.text}
          </p>
        ))}
      <textarea
        aria-label="A quick note"
        placeholder="A quick note"
        rows={draft ? 3 : 1}
        maxLength={LONGEST_NOTE}
        value={draft}
        onInput={(event) => write(event.currentTarget.value)}
      />
      {draft.trim() && (
        <button type="button" class="main" onClick={save}>
          Save the note
        </button>
      )}
    </section>
  );
}
