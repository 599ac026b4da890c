import {
  counted,
  download,
  explained,
  get,
  gone,
  link,
  type MailView,
  Message,
  notify,
  notifyError,
  type Problem,
  ProblemNote,
  pagesStamp,
  post,
  reasonsOf,
  useInTurn,
  writeLink,
} from "frame";
import { useEffect, useState } from "preact/hooks";

const PHRASES = {
  subject: "Subject",
  message: "Message",
  when: "When, if there is a date",
  where: "Where, if there is a venue",
  costume: "Costume, if they have one",
  closing: "Closing",
};
type Phrases = Record<keyof typeof PHRASES, string>;

export function Send() {
  const [mail, setMail] = useState<MailView | string>("Reading the event…");
  const [shownFile, setShownFile] = useState("");
  const [failures, setFailures] = useState<Problem[]>([]);
  const [isWriting, setWriting] = useState(false);
  const [typed, setTyped] = useState<Partial<Phrases>>({});
  const refresh = useInTurn(() => get("mail").then(setMail, (error) => setMail(explained(error))));
  useEffect(refresh, [pagesStamp.value, gone.value === null]);
  if (typeof mail === "string") return <p class="empty">{mail}</p>;

  const sent = mail.players.filter(({ fault }) => !fault);
  const left = mail.players.filter(({ fault }) => fault);
  const shown = sent.find(({ file }) => file === shownFile) ?? sent[0] ?? left[0];
  const isHeldUp = mail.unsaved.length > 0;
  const isCurrent = mail.drafts === "current" && !isHeldUp;
  const isReworded = Object.keys(typed).length > 0;
  const save = (name: string) =>
    download("mail/file", { name }).catch((error) => {
      notifyError(error);
      refresh();
    });
  const write = async () => {
    setWriting(true);
    setFailures([]);
    try {
      setMail(await post("mail/write"));
    } catch (error) {
      notifyError(error);
      setFailures(reasonsOf(error));
      refresh();
    }
    setWriting(false);
  };
  const reword = async (event: Event) => {
    event.preventDefault();
    try {
      await post("mail/wording", typed);
      setMail(await get("mail"));
      setTyped({});
      notify("Saved the wording.");
    } catch (error) {
      notifyError(error);
    }
  };

  return (
    <div class="sending">
      <section aria-label="Drafts">
        <p class="lead">
          Each draft has that player’s own PDF attached. Open it in Outlook or Thunderbird, and send
          it yourself. For other mail programs, the zip has a table for a mail merge.
        </p>
        {isHeldUp && (
          <p class="note warning" role="alert">
            <span>
              The casting of {mail.unsaved.join(", ")} is not saved, so a draft could go to the
              wrong player. Save it or undo it, on <a href={link("cast", ["cast"])}>the board</a>.
            </span>
          </p>
        )}
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={
              isWriting || isHeldUp || isReworded || (sent.length === 0 && mail.drafts === "none")
            }
            onClick={write}
          >
            {isWriting ? "Writing and checking…" : `Write ${counted(sent.length, "draft")}`}
          </button>
          <button type="button" disabled={!isCurrent} onClick={() => save("")}>
            Download all as a zip
          </button>
        </div>
        <p class="small" role="status">
          {isReworded && "Save or undo your wording first. "}
          {isCurrent && `Written and checked, in ${mail.folder}. Nothing has been sent.`}
          {mail.drafts === "old" && "The earlier drafts may be out of date. Write them again."}
        </p>
        {[...failures, ...mail.problems].map((problem) => (
          <ProblemNote key={problem.message} problem={problem} />
        ))}
        <ul class="letters">
          {sent.map((one) => (
            <li key={one.file} class="row">
              <button
                type="button"
                class="whose"
                aria-pressed={one === shown}
                onClick={() => setShownFile(one.file)}
              >
                <b>{one.name}</b> {one.player} <span class="muted">{one.address}</span>
                {one.changed && <em> changed since the last drafts</em>}
              </button>
              <button
                type="button"
                disabled={!isCurrent}
                aria-label={`Download the draft for ${one.name}`}
                onClick={() => save(one.file)}
              >
                Draft
              </button>
            </li>
          ))}
        </ul>
        {left.length > 0 && (
          <>
            <h2 class="rule-heading">No draft for</h2>
            <ul class="letters">
              {left.map(({ file, name, player, fault }) => (
                <li key={file}>
                  <b>{name}</b> {player && `(${player})`}{" "}
                  <span class="muted">
                    <Message text={fault} />
                  </span>
                </li>
              ))}
            </ul>
            <p class="small">
              Addresses come from <a href={link("cast", ["cast"])}>the sign-ups</a>, or type them in{" "}
              <a href={writeLink("cast")}>the cast</a>.
            </p>
          </>
        )}
      </section>
      <section aria-label="Wording">
        {shown && (
          <article class="panel letter" aria-label={`The message for ${shown.name}`}>
            <p class="muted small">To: {shown.address || "no address yet"}</p>
            <h3>{shown.subject}</h3>
            <p>{shown.message}</p>
          </article>
        )}
        <details>
          <summary>Change the wording</summary>
          <form onSubmit={reword}>
            <p class="muted small">
              {"These are filled in: {player} {character} {title} {date} {venue} {costume}."} Empty
              a box to get its usual words back.
            </p>
            {Object.entries(PHRASES).map(([name, label]) => {
              const key = name as keyof Phrases;
              return (
                <label key={key} class="field">
                  <span>{label}</span>
                  <textarea
                    rows={key === "message" ? 6 : key === "costume" || key === "closing" ? 2 : 1}
                    value={typed[key] ?? mail.wording[key]}
                    onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
                  />
                </label>
              );
            })}
            <div class="row">
              <button type="submit" class="primary" disabled={!isReworded}>
                Save the wording
              </button>
              <button type="button" disabled={!isReworded} onClick={() => setTyped({})}>
                Undo
              </button>
            </div>
          </form>
        </details>
      </section>
    </div>
  );
}
