import {
  counted,
  download,
  explained,
  get,
  gone,
  type LetterView,
  link,
  type MailView,
  Message,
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
import { saveWording, unsavedWording, Wording } from "./wording";

export function Send() {
  const [mail, setMail] = useState<MailView | string>("Reading the event…");
  const [shownFile, setShownFile] = useState("");
  const [failures, setFailures] = useState<Problem[]>([]);
  const [isWriting, setWriting] = useState(false);
  const refresh = useInTurn(() => get("mail").then(setMail, (error) => setMail(explained(error))));
  useEffect(refresh, [pagesStamp.value, gone.value === null]);
  if (typeof mail === "string") return <p class="empty">{mail}</p>;

  const sent = mail.players.filter(({ fault }) => !fault);
  const left = mail.players.filter(({ fault }) => fault);
  const shown = sent.find(({ file }) => file === shownFile) ?? sent[0] ?? left[0];
  const isHeldUp = mail.waits !== "";
  const isReworded = Object.keys(unsavedWording.value).length > 0;
  const isCurrent = mail.drafts === "current" && !isHeldUp && !isReworded;
  const save = (name: string) =>
    download("mail/file", { name }).catch((error) => {
      notifyError(error);
      refresh();
    });
  const write = async () => {
    setWriting(true);
    setFailures([]);
    try {
      if (await saveWording()) setMail(await post("mail/write"));
    } catch (error) {
      notifyError(error);
      setFailures(reasonsOf(error));
      refresh();
    }
    setWriting(false);
  };

  return (
    <div class="sending">
      <section aria-label="Drafts">
        <p class="lead">
          Each draft has that player’s own PDF attached. Open it in Outlook, Apple Mail or
          Thunderbird, and send it yourself. For other mail programs, the zip has a table for a mail
          merge. The addresses are in <a href={writeLink("cast", "", "email")}>the cast</a>.
        </p>
        {isHeldUp && (
          <p class="note warning" role="alert">
            <span>
              {mail.waits} See <a href={link("cast", ["cast"])}>the board</a>.
            </span>
          </p>
        )}
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={isWriting || isHeldUp || (sent.length === 0 && mail.drafts === "none")}
            onClick={write}
          >
            {isWriting ? "Writing and checking…" : `Write ${counted(sent.length, "draft")}`}
          </button>
          <button type="button" disabled={!isCurrent} onClick={() => save("")}>
            Download all as a zip
          </button>
        </div>
        <p class="small" role="status">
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
                {one.changed && <em> changed since the earlier drafts</em>}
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
              {left.map((one) => (
                <NoDraft key={one.file} letter={one} />
              ))}
            </ul>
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
        <Wording saved={mail.wording} />
      </section>
    </div>
  );
}

function NoDraft({ letter }: { letter: LetterView }) {
  const { id, name, player, fault, is_held } = letter;
  const [address, setAddress] = useState("");
  const onSubmit = (event: Event) => {
    event.preventDefault();
    post("mail/address", { part: id, player, address }).catch(notifyError);
  };
  return (
    <li>
      <b>{name}</b> {player && `(${player})`}{" "}
      <span class={is_held ? "broken" : "muted"}>
        <Message text={fault} />
      </span>{" "}
      {is_held || !player ? (
        <a href={link("cast", ["cast"])}>Go to the board</a>
      ) : (
        <form class="address" onSubmit={onSubmit}>
          <input
            type="text"
            inputMode="email"
            required
            aria-label={`The address of ${player}, who plays ${name}`}
            value={address}
            onInput={(event) => setAddress(event.currentTarget.value)}
          />
          <button type="submit">Save the address</button>
        </form>
      )}
    </li>
  );
}
