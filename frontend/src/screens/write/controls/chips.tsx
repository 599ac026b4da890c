// Names of other entries.
import type { ControlView } from "frame";
import { keyLink } from "frame";
import { asList, asText } from "../model";
import { entriesOf } from "../store";
import { Picker } from "./picker";
import { type ControlProps, optionFor, optionsOf } from "./props";

/** The name of another entry, as a link to it. */
export function Named({
  typed,
  control,
  entry,
}: { typed: string } & Pick<ControlProps, "control" | "entry">) {
  const option = optionFor(typed, optionsOf(control), entry);
  const target = control.refers_to.flatMap(entriesOf).find(({ id }) => id === option?.value);
  const words = option?.label ?? typed;
  return target ? <a href={keyLink(target.key)}>{words}</a> : <span>{words}</span>;
}

export function Chips({ control, value, onChange, label, entry }: ControlProps) {
  const item = control.item as ControlView;
  const names = asList(value).map((each) => asText(each));
  const among = {
    ...item,
    choices: [...new Set([...control.choices, ...item.choices])],
    refers_to: [...new Set([...control.refers_to, ...item.refers_to])],
  };
  const add = (name: string) => onChange([...names, name]);
  const remove = (event: MouseEvent, at: number) => {
    (event.currentTarget as HTMLElement).closest(".chips")?.querySelector("input")?.focus();
    onChange(names.toSpliced(at, 1));
  };
  // A fight may have two of the same KA.
  const isFree = ({ value }: { value: string }) =>
    among.refers_to.includes("ka") ||
    !names.some((name) => (entry.resolved[name] ?? name) === value);
  return (
    <div class="chips">
      {names.map((name, n) => (
        <span key={n} class="chip">
          <Named typed={name} control={among} entry={entry} />
          {!entry.read_only && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={(event) => remove(event, n)}
            >
              ×
            </button>
          )}
        </span>
      ))}
      {!entry.read_only && (
        <Picker
          label={`Add to ${label}`}
          placeholder="Add…"
          options={optionsOf(among).filter(isFree)}
          onPick={add}
          onNew={control.kind === "lines" ? add : undefined}
        />
      )}
    </div>
  );
}
