import {
  download,
  notify,
  notifyError,
  type Problem,
  ProblemNote,
  reasonsOf,
  useLive,
  writeLink,
} from "frame";
import { useState } from "preact/hooks";

export function Ask() {
  const questions = useLive("cast/questions");
  return (
    <>
      <Brochure />
      <h2 class="rule-heading">Questions for your form</h2>
      <p class="lead">
        Paste these into Google Forms or Microsoft Forms. Keep the titles, and the answers will be
        understood at once. The themes come from your{" "}
        <a href={writeLink("characters", "", "themes")}>characters</a>, and do not say whose each
        is.
      </p>
      <ol class="questions">
        {questions?.map(({ title, kind, help, options }) => (
          <li key={title} class="panel">
            <div class="row">
              <h3>{title}</h3>
              <span class="muted small">{kind}</span>
            </div>
            <p>{help}</p>
            {options.length > 0 && <p class="muted small">{options.join(" · ")}</p>}
            <div class="row">
              <Copy what="title" of={title} text={title} />
              <Copy what="description" of={title} text={help} />
              {options.length > 0 && <Copy what="options" of={title} text={options.join("\n")} />}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

function Brochure() {
  const [isMaking, setMaking] = useState(false);
  const [failures, setFailures] = useState<Problem[]>([]);
  const save = async () => {
    setMaking(true);
    setFailures([]);
    await download("mail/brochure").catch((error) => {
      notifyError(error);
      setFailures(reasonsOf(error));
    });
    setMaking(false);
  };
  return (
    <>
      <h2 class="rule-heading">The brochure</h2>
      <p class="lead">
        The introduction, when and where, and each character’s{" "}
        <a href={writeLink("characters", "", "teaser")}>teaser</a>. It is for anyone to see, so
        publish it with your form.
      </p>
      <p class="lead">
        <button type="button" class="primary" disabled={isMaking} onClick={save}>
          {isMaking ? "Making and checking…" : "Download the brochure"}
        </button>
      </p>
      {failures.map((problem) => (
        <ProblemNote key={problem.message} problem={problem} />
      ))}
    </>
  );
}

function Copy({ what, of, text }: { what: string; of: string; text: string }) {
  const copy = () =>
    navigator.clipboard.writeText(text).then(() => notify(`Copied the ${what}.`), notifyError);
  return (
    <button type="button" class="small" aria-label={`Copy ${what} of ${of}`} onClick={copy}>
      Copy {what}
    </button>
  );
}
