// Chooses the control for a field by its kind, or else builds one from its shape.
import {
  type ControlView,
  type FieldView,
  Message,
  matchScore,
  SUITS,
  SuitSign,
  type Value,
} from "frame";
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { asList, asPairs, asRecord, asText, type Pair } from "../model";
import { Prose } from "../prose/prose";
import { Chips, Named } from "./chips";
import { Picker } from "./picker";
import { type ControlProps, optionsOf, TYPED_IN } from "./props";
import { AddButton, Rows } from "./rows";
import { CardsBySuit, Choice, Colour, Flag, Line, Stepper } from "./simple";
import { Upload } from "./uploads";

type Component = ComponentType<ControlProps>;

const BY_KIND: Record<string, Component> = {
  prose: Prose,
  whole: Stepper,
  flag: Flag,
  choice: Choice,
  reference: Choice,
  cards: CardsBySuit,
  colour: Colour,
  picture: Upload,
  sigil: Upload,
  font: Upload,
};
/** Fields that few writers need, and that the form keeps out of the way. */
export const SELDOM = [
  "code",
  "formerly",
  "silence",
  "format",
  "ignore",
  "styles",
  "orders",
  "ink_saver",
];
const TEXT: ControlView = {
  kind: "line",
  shape: "text",
  choices: [],
  limits: null,
  refers_to: [],
  takes_mentions: false,
};
const MANY_KEYS = 30;

function componentFor(control: ControlView): Component {
  if (control.shape === "text") return BY_KIND[control.kind] ?? Line;
  if (control.shape === "record") return RecordFields;
  if (control.shape === "mapping") return control.keys?.length ? KnownKeys : Mapping;
  return ["reference", "choice"].includes(control.item?.kind ?? "") ? Chips : List;
}

function AnyControl(props: ControlProps) {
  const Chosen = componentFor(props.control);
  return <Chosen {...props} />;
}

/** Whether several fit side by side. */
export function isShort(control: ControlView): boolean {
  if (control.item?.kind === "choice") return true;
  return control.shape === "text" && !["prose", "cards", "flag"].includes(control.kind);
}

export function suitOf(field?: string) {
  return SUITS.find(({ attribute }) => attribute.toLowerCase() === field)?.suit;
}

/** A control under its label, with what it is for. */
export function Labelled(props: ControlProps & { aside?: string; state?: string }) {
  const { control, label, aside, state = "" } = props;
  const suit = suitOf(control.name);
  const size = isShort(control) ? "short" : "long";
  const help = control.help && !suit && control.name !== "name" && (
    <span class="help">
      <Message text={control.kind === "cards" ? control.help.replace(/:.*/, "") : control.help} />
    </span>
  );
  const focus = (event: MouseEvent) =>
    (event.currentTarget as HTMLElement).parentElement
      ?.querySelector<HTMLElement>(TYPED_IN)
      ?.focus();
  return (
    <div
      class={`labelled ${size} kind-${control.kind} ${state} ${props.value ? "" : "blank"}`}
      data-field={control.name}
    >
      {control.kind !== "flag" && (
        // biome-ignore lint/a11y: each control has its own name, and this only saves aiming
        <p class="label" onClick={focus}>
          <span>
            {suit && <SuitSign suit={suit} />} {control.label}
            {aside && <span class="aside"> · {aside}</span>}
          </span>
          {size === "long" && help}
        </p>
      )}
      <AnyControl {...props} label={label} />
      {(size === "short" || control.kind === "flag") && help}
    </div>
  );
}

function Several(props: ControlProps & { fields: FieldView[]; read: (name: string) => Value }) {
  const { fields, read, entry, label } = props;
  return (
    <div class="fields">
      {fields.map((field) => (
        <Labelled
          key={field.name}
          control={field}
          entry={entry}
          label={field.kind === "flag" ? field.label : `${label}: ${field.label}`}
          value={read(field.name)}
          onChange={(value) => props.onChange([field.name, value])}
        />
      ))}
    </div>
  );
}

function RecordFields(props: ControlProps) {
  const values = asRecord(props.value);
  const isShown = ({ name }: FieldView) => name in values || ![...SELDOM, "notes"].includes(name);
  const fields = (props.control.fields ?? []).filter(isShown);
  return (
    <Several
      {...props}
      fields={[...fields.filter(isShort), ...fields.filter((field) => !isShort(field))]}
      read={(name) => values[name] ?? ""}
      onChange={(pair) => props.onChange({ ...values, ...Object.fromEntries([pair as Pair]) })}
    />
  );
}

/** A mapping such as the theme's colours, which holds only those that were changed. */
function KnownKeys(props: ControlProps) {
  const [query, setQuery] = useState("");
  const [emptied] = useState(new Set<string>());
  const pairs = new Map(asPairs(props.value));
  const keys = props.control.keys ?? [];
  const isMany = keys.length > MANY_KEYS;
  const isWanted = ({ name, label, default: usual }: FieldView) =>
    !isMany || (query ? matchScore(query, usual, label) : pairs.has(name) || emptied.has(name));
  const onChange = ([name, value]: Pair) => {
    if (asText(value)) pairs.set(name, value);
    else if (pairs.delete(name)) emptied.add(name);
    props.onChange([...pairs]);
  };
  return (
    <div class={isMany ? "keys many" : "keys"}>
      {isMany && (
        <input
          type="search"
          aria-label={`Find in ${props.label}`}
          placeholder="Type some of the printed words that you want to change"
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <Several
        {...props}
        fields={keys
          .filter(isWanted)
          .slice(0, query ? MANY_KEYS : undefined)
          .map((key) =>
            isMany && key.default
              ? { ...key, label: key.default, default: "Your words for it" }
              : key,
          )}
        read={(name) => pairs.get(name) ?? ""}
        onChange={(pair) => onChange(pair as Pair)}
      />
    </div>
  );
}

function List({ control, value, onChange, label, entry }: ControlProps) {
  const item = control.item ?? TEXT;
  const isRecord = item.shape === "record";
  const isPicked = isRecord && control.refers_to.length > 0;
  const nameField = item.fields?.[0]?.name ?? "name";
  return (
    <Rows<Value>
      items={asList(value)}
      onChange={onChange}
      label={label}
      isReadOnly={entry.read_only}
      row={(each, set, n, insert, paste) =>
        isRecord && typeof each === "string" ? (
          <p class="shared">
            <Named typed={each} control={control} entry={entry} />
          </p>
        ) : (
          <AnyControl
            control={item}
            value={each}
            onChange={set}
            label={`${label} ${n + 1}`}
            entry={entry}
            onEnter={() => insert("", n + 1)}
            onRows={paste}
          />
        )
      }
      adder={(insert) =>
        isPicked ? (
          <Picker
            label={`Add to ${label}`}
            placeholder="+ Choose one, or type a new name"
            options={optionsOf(control)}
            onPick={(id) => insert(id, undefined, "none")}
            onNew={(name, hasLeft) =>
              insert({ [nameField]: name }, undefined, hasLeft ? "none" : "first")
            }
          />
        ) : (
          <AddButton label={label} onClick={() => insert(isRecord ? {} : "")} />
        )
      }
    />
  );
}

function Mapping({ control, value, onChange, label, entry }: ControlProps) {
  const pairs = asPairs(value);
  const isPicked = control.refers_to.length > 0;
  const taken = pairs.map(([name]) => entry.resolved[name] ?? name);
  const keyControl = { ...TEXT, choices: control.choices, refers_to: control.refers_to };
  const KeyControl = isPicked ? Choice : Line;
  const row = ([name, held]: Pair, set: (pair: Pair) => void, n: number): ComponentChildren => (
    <div class="pair">
      <KeyControl
        control={{ ...keyControl, default: isPicked ? "" : "Name" }}
        value={name}
        onChange={(typed) => set([asText(typed), held])}
        label={`${label} ${n + 1}: name`}
        entry={entry}
      />
      <AnyControl
        control={control.item ?? TEXT}
        value={held}
        onChange={(changed) => set([name, changed])}
        label={`${label} ${n + 1}`}
        entry={entry}
      />
    </div>
  );
  return (
    <Rows<Pair>
      items={pairs}
      onChange={onChange}
      label={label}
      isReadOnly={entry.read_only}
      row={row}
      adder={(insert) =>
        isPicked ? (
          <Picker
            label={`Add to ${label}`}
            placeholder="+ Choose someone"
            options={optionsOf(control).filter(
              ({ value }) => ![...taken, entry.id].includes(value),
            )}
            onPick={(id, hasLeft) => insert([id, ""], undefined, hasLeft ? "none" : "last")}
          />
        ) : (
          <AddButton label={label} onClick={() => insert(["", ""])} />
        )
      }
    />
  );
}
