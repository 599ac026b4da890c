import type { ColumnView } from "frame";
import { useState } from "preact/hooks";

const FIELDS = {
  "": "Not read",
  player: "The player's name",
  email: "Their address",
  pronouns: "Their own pronouns",
  choices: "Characters they want, best first",
  likes: "Themes they like",
  vetoes: "What they will not play",
  avoid: "Players to keep them from",
  runs: "The runs they can come to",
};

interface Props {
  columns: ColumnView[];
  onMatched: (fields: Record<string, string>) => void;
}

export function Columns({ columns, onMatched }: Props) {
  const [fields, setFields] = useState(new Map(columns.map((c) => [c.heading, c.field])));
  const hasName = [...fields.values()].includes("player");
  return (
    <>
      <h2 class="rule-heading">Match the columns</h2>
      <p class="lead">Say what each column holds. The event remembers it for the next table.</p>
      {columns.map(({ heading, example }) => (
        <label key={heading} class="column">
          <span>
            <b>{heading}</b> <span class="muted small">{example}</span>
          </span>
          <select
            value={fields.get(heading)}
            onChange={(event) => setFields(new Map(fields).set(heading, event.currentTarget.value))}
          >
            {Object.entries(FIELDS).map(([field, label]) => (
              <option key={field} value={field}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <div class="row tools">
        <button
          type="button"
          class="primary"
          disabled={!hasName}
          onClick={() => onMatched(Object.fromEntries(fields))}
        >
          Propose a casting
        </button>
        {!hasName && <span class="muted">Choose the column with the player's name.</span>}
      </div>
    </>
  );
}
