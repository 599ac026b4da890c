// Shows what would become of something that has arrived, and takes what the author chooses.
import {
  counted,
  type Decisions,
  Dialog,
  type DifferenceView,
  type DroppedFileView,
  explained,
  type FieldReview,
  go,
  keyLink,
  Message,
  notify,
  post,
  type ReviewView,
  useInTurn,
} from "frame";
import { useEffect, useState } from "preact/hooks";
import "./review.css";

type Made = Required<Omit<Decisions, "id" | "stamp">>;
type Answer = DifferenceView["answers"][number];
interface Deciding {
  view: ReviewView;
  made: Made;
  decide: (change: Partial<Made>) => void;
}

const NOTHING: Made = { readings: {}, targets: {}, keeps_link: false, ticks: {}, answers: {} };
const MOST_OPEN = 8; // entries, past which only the clashes are unfolded
const ANSWERS: Partial<Record<DifferenceView["kind"], Partial<Record<Answer, string>>>> = {
  deleted: { mine: "Keep it", theirs: "Delete it" },
  "deleted here": { mine: "Leave it deleted", theirs: "Bring it back" },
  namesake: { both: "Keep both", mine: "Keep only the one here", theirs: "Replace the one here" },
  file: { mine: "Keep the one here", theirs: "Take the other" },
};
const SIDES = { mine: "Keep what is here", theirs: "Take the other", both: "Keep both" };

interface Props {
  id: string;
  refused: string[];
  /** It stays until it is settled, so taking none of it is a choice too. */
  isWaiting?: boolean;
  onClose: () => void;
}

export function Review({ id, refused, isWaiting, onClose }: Props) {
  const [made, setMade] = useState(NOTHING);
  const [shown, setShown] = useState<{ view: ReviewView; of: Made }>();
  const [failure, setFailure] = useState("");
  const [isTaking, setTaking] = useState(false);
  const look = useInTurn(() =>
    post("review/show", { id, ...made }).then(
      (view) => setShown({ view, of: made }),
      (error) => setFailure(explained(error)),
    ),
  );
  useEffect(look, [made]);
  const leave = () => {
    if (!isWaiting) post("review/leave", { id }).catch(console.warn);
    onClose();
  };
  const view = shown?.view;
  if (!view) {
    return (
      <Dialog title="Bringing in" onClose={leave}>
        <p class={failure ? "note error" : "muted"}>{failure || "Reading…"}</p>
      </Dialog>
    );
  }
  const decide = (change: Partial<Made>) => {
    setFailure("");
    setMade({ ...made, ...change });
  };
  const taken = view.differences.filter((one) => isTicked(one, made));
  const open = taken.flatMap(questionsOf).filter((question) => !made.answers[question]).length;
  const isUnplaced = view.files.some(({ section }) => section === "");
  const isReady = shown.of === made && !open && !isUnplaced && !view.refusal && !isTaking;
  const take = async () => {
    setTaking(true);
    try {
      const saved = await post("review/take", { id, ...made, stamp: view.stamp });
      notify(saved.note);
      if (saved.entry && !isWaiting) go(keyLink(saved.entry.key));
      onClose();
    } catch (error) {
      setFailure(explained(error));
      setTaking(false);
      look();
    }
  };
  const deciding = { view, made, decide };
  return (
    <Dialog title={isWaiting ? "Two versions" : `Bring in ${view.title}`} onClose={leave} wide>
      <div class="review">
        {isWaiting && <p>The other version is {view.title}.</p>}
        {view.files.map((file) => (
          <DroppedFile key={file.name} file={file} {...deciding} />
        ))}
        <Notes notes={[...refused, ...view.notes]} />
        <Differences {...deciding} />
        <GainedReaders view={view} />
        {view.may_link && <Link {...deciding} />}
      </div>
      {(failure || view.refusal) && (
        <p class="note error" role="alert">
          {failure || view.refusal}
        </p>
      )}
      <div class="actions">
        {open > 0 && <span class="muted">{counted(open, "question")} to answer</span>}
        <button type="button" onClick={leave}>
          {isWaiting ? "Not now" : "Cancel"}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!isReady || !(taken.length || isWaiting)}
          onClick={take}
        >
          {isWaiting && !taken.length ? "Keep the event as it is" : "Bring it in"}
        </button>
      </div>
    </Dialog>
  );
}

const isTicked = (one: DifferenceView, made: Made) =>
  made.keeps_link || (made.ticks[one.id] ?? one.is_ticked);

const questionsOf = (one: DifferenceView) =>
  one.answers.length ? [one.id] : one.fields.flatMap(({ question }) => question || []);

function DroppedFile({ file, view, made, decide }: Deciding & { file: DroppedFileView }) {
  const said = made.readings[file.name]?.[1] ?? null;
  const read = (section: string, isSeveral: boolean | null) =>
    decide({ readings: { ...made.readings, [file.name]: [section, isSeveral] } });
  return (
    <>
      {file.section !== null && (
        <div class="row dropped-file">
          <label class="row">
            <span>
              <b>{file.name}</b> is for
            </span>
            <select
              value={file.section}
              onChange={(event) => read(event.currentTarget.value, said)}
            >
              <option value="">Choose a section…</option>
              {file.section === "event" && <option value="event">Event</option>}
              {view.sections.map(([name, label]) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          {file.is_several !== null && file.section && (
            <label class="row small">
              <input
                type="checkbox"
                checked={said ?? file.is_several}
                onChange={(event) => read(file.section ?? "", event.currentTarget.checked)}
              />
              It has several, one under each main heading
            </label>
          )}
        </div>
      )}
      {file.fault && (
        <p class="note error">
          <span>
            <Message text={file.fault} />
          </span>
        </p>
      )}
    </>
  );
}

function Notes({ notes }: { notes: string[] }) {
  if (!notes.length) return null;
  return (
    <div class="note warning">
      <ul>
        {notes.map((note) => (
          <li key={note}>
            <Message text={note} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Differences(deciding: Deciding) {
  const { view, made, decide } = deciding;
  const { differences } = view;
  if (!differences.length) {
    const isRead = view.files.every(({ section, fault }) => section !== "" && !fault);
    return isRead ? <p>The event already has all that is in this.</p> : null;
  }
  const tickAll = (isOn: boolean) =>
    decide({ ticks: Object.fromEntries(differences.map(({ id }) => [id, isOn])) });
  return (
    <>
      {differences.length > 1 && !made.keeps_link && (
        <p class="row small">
          <button type="button" class="quiet" onClick={() => tickAll(true)}>
            Tick all
          </button>
          <button type="button" class="quiet" onClick={() => tickAll(false)}>
            Untick all
          </button>
        </p>
      )}
      <ul class="differences">
        {differences.map((one) => (
          <Difference key={one.source_key || one.id} one={one} {...deciding} />
        ))}
      </ul>
    </>
  );
}

function saidOf({ kind, noun, answers, source_key }: DifferenceView): string {
  if (kind === "deleted") return answers.length ? "deleted there, but changed here" : "deleted";
  return {
    new: `new ${noun}`,
    changed: source_key ? "filled in" : "changed",
    "deleted here": "deleted here, but changed there",
    namesake: `there is already a ${noun} like this here`,
    order: "in a new order",
    file: answers.length ? "there is another version here" : "the whole file",
  }[kind];
}

function Difference({ one, ...deciding }: Deciding & { one: DifferenceView }) {
  const { view, made, decide } = deciding;
  const isOn = isTicked(one, made);
  const isAsking = isOn && questionsOf(one).length > 0;
  const answer = (question: string, chosen: Answer) =>
    decide({ answers: { ...made.answers, [question]: chosen } });
  return (
    <li class={isOn ? "" : "muted"}>
      <div class="row">
        <label class="row">
          <input
            type="checkbox"
            checked={isOn}
            disabled={made.keeps_link}
            onChange={() => decide({ ticks: { ...made.ticks, [one.id]: !isOn } })}
          />
          <span>
            <b>{one.name}</b> <span class="muted">{saidOf(one)}</span>
          </span>
        </label>
        {one.source_key && view.entries[one.section]?.length ? (
          <select
            aria-label={`What ${one.name} becomes`}
            value={one.here || "new"}
            onChange={({ currentTarget }) =>
              decide({ targets: { ...made.targets, [one.source_key]: currentTarget.value } })
            }
          >
            <option value="new">A new {one.noun}</option>
            {view.entries[one.section]?.map(([key, name]) => (
              <option key={key} value={key}>
                Fill in {name}
              </option>
            ))}
          </select>
        ) : null}
      </div>
      {isOn && one.answers.length > 0 && (
        <div class="row answers" role="radiogroup" aria-label={one.name}>
          {one.answers.map((each) => (
            <label key={each} class="row">
              <input
                type="radio"
                name={one.id}
                checked={made.answers[one.id] === each}
                onChange={() => answer(one.id, each)}
              />
              {ANSWERS[one.kind]?.[each]}
            </label>
          ))}
        </div>
      )}
      {one.fields.length > 0 && (
        <details open={isAsking || view.differences.length <= MOST_OPEN}>
          <summary class="small">{one.fields.map(({ label }) => label).join(", ")}</summary>
          {one.fields.map((field) => (
            <Field
              key={field.label}
              field={field}
              chosen={made.answers[field.question]}
              onAnswer={isOn ? (chosen) => answer(field.question, chosen) : undefined}
            />
          ))}
        </details>
      )}
    </li>
  );
}

function Field(props: { field: FieldReview; chosen?: Answer; onAnswer?: (to: Answer) => void }) {
  const { label, heading, readers, words, question, results } = props.field;
  const isOwnHeading = heading && heading.toLowerCase() !== label.toLowerCase();
  return (
    <div class="reviewed-field">
      <p class="small">
        <b>{label}</b>
        {isOwnHeading && `, from “${heading}”`}
        <span class="muted">{readers}</span>
      </p>
      {question && props.onAnswer ? (
        <div class="versions" role="radiogroup" aria-label={label}>
          {(["mine", "theirs", "both"] as const).map(
            (each) =>
              results[each] && (
                <label key={each}>
                  <span class="row">
                    <input
                      type="radio"
                      name={question}
                      checked={props.chosen === each}
                      onChange={() => props.onAnswer?.(each)}
                    />
                    <b>{SIDES[each]}</b>
                  </span>
                  <Words words={results[each]} />
                </label>
              ),
          )}
        </div>
      ) : (
        <Words words={words} />
      )}
    </div>
  );
}

function Words({ words }: { words: FieldReview["words"] }) {
  const isAllNew = words.every(([how]) => how === "in");
  return (
    <span class="words">
      {words.map(([how, text], n) => {
        if (how === "out") return <del key={n}>{text}</del>;
        return how === "in" && !isAllNew ? <ins key={n}>{text}</ins> : text;
      })}
      {!words.length && <i class="muted">Nothing</i>}
    </span>
  );
}

function GainedReaders({ view }: { view: ReviewView }) {
  if (!view.gained.length) return null;
  return (
    <div class="note warning gained" role="status">
      <div>
        <b>Some words gain a reader.</b>
        <ul>
          {view.gained.map(({ words, where, readers }, n) => (
            <li key={n}>
              “{words}” in {where} will be read by <b>{readers}</b>.
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Link({ made, decide }: Deciding) {
  return (
    <label class="row keeps-link">
      <input
        type="checkbox"
        checked={made.keeps_link}
        onChange={() => decide({ keeps_link: !made.keeps_link })}
      />
      <span>
        <b>Keep the link</b>, to go on in Word or a spreadsheet.{" "}
        <span class="muted">
          A copy goes into the event’s folder, and its words are changed there. Other fields are
          edited here.
        </span>
      </span>
    </label>
  );
}
