import { askToGoOn, counted, listed, mode, type SinceMarked, type VerdictView } from "frame";
import { thenToFiles } from "./files";
import { isFresh, make, printing, when } from "./printing";
import { Action, Notes } from "./working";

const MOST_NAMED = 10;
const RESULTS: Record<VerdictView["result"], [string, string]> = {
  passed: [
    "✓ Read back from the finished files",
    "No word is missing, and no page repeats words that its reader may not see.",
  ],
  omissions: ["Words are missing", "The finished files lack something that the event says."],
  failed: ["Do not print or send these files", "Reading them back found a fault."],
};
const IN_DOUBT = ["Read back, but not all of it", "No leak was found, but see the notes below."];
const ACCEPTED = ["Going on despite the check", "A storyteller has accepted the faults below."];

export function Checks() {
  const verdict = printing.value?.build?.verdict;
  const inDoubt = verdict?.result === "passed" && !verdict.is_sure;
  const [title, meaning] = verdict?.is_accepted
    ? ACCEPTED
    : inDoubt
      ? IN_DOUBT
      : RESULTS[verdict?.result ?? "failed"];
  const look = verdict?.is_accepted ? "omissions" : inDoubt ? "unsure" : verdict?.result;
  return (
    <section aria-label="Checks">
      <h2 class="rule-heading">Checks</h2>
      {verdict ? (
        <div class={`panel ${isFresh.value ? look : "unsure"}`}>
          <b>{title}</b>
          <p>{meaning}</p>
          <p class="muted small">
            {counted(verdict.files, "file")}, {counted(verdict.pages, "page")}.
            {!verdict.errors &&
              " It cannot see a secret that is reworded, in a picture, or typed where others may read."}
          </p>
          {verdict.faults.length > 0 && (
            <Action onClick={() => askToGoOn(verdict.faults)}>See the page and the words</Action>
          )}
          {verdict.result === "failed" && mode.value === "print" && (
            <p class="small">
              A storyteller can open the event, look at the page, and choose to go on.
            </p>
          )}
        </div>
      ) : (
        <p class="panel muted">
          Once the files are made, they are read back for missing words and stray secrets.
        </p>
      )}
      <Notes problems={verdict?.problems ?? []} />
    </section>
  );
}

export function SincePrinting() {
  const now = printing.value;
  if (!now?.since) return null;
  const { marked, has_news, sheets, stale, told } = now.since;
  return (
    <section aria-label="Since you printed">
      <h2 class="rule-heading">Since you printed{marked && `, ${when(marked)}`}</h2>
      <div class={isFresh.value ? "panel" : "panel unsure"}>
        <b>
          {!has_news && "Nothing on paper has changed"}
          {has_news &&
            (sheets
              ? `${counted(sheets, "sheet")} to print`
              : "Something must be moved or taken out")}
        </b>
        <p>{touched(now.since)}</p>
        {stale.length > 0 && (
          <p class="small">If you send out PDFs, {players(stale)} will need a new one.</p>
        )}
        {told.length > 0 && (
          <p class="small">
            <b>Words that are now secret</b> are in{" "}
            {told.length > MOST_NAMED
              ? `${told.length} files that may have been sent`
              : listed(told)}
            .
          </p>
        )}
        {has_news && !(now.build && now.scope === "changes") && (
          <Action primary={now.scope !== "changes"} onClick={() => thenToFiles(make("changes"))}>
            Print only the changes
          </Action>
        )}
      </div>
    </section>
  );
}

function players(names: string[]): string {
  return names.length > MOST_NAMED ? counted(names.length, "player") : listed(names);
}

function touched({ packets, envelopes }: SinceMarked): string {
  const parts = [named("packet", packets), named("envelope", envelopes)].filter(Boolean);
  return parts.length ? `For ${parts.join(", and ")}.` : "";
}

function named(noun: string, names: (string | number)[]): string {
  if (names.length > MOST_NAMED) return counted(names.length, noun);
  return names.length ? `${noun}${names.length > 1 ? "s" : ""} ${listed(names.map(String))}` : "";
}
