// The controls for one short value.
import { type Cards, capitalised, SUITS, SuitSign } from "frame";
import { useId, useRef } from "preact/hooks";
import { asText } from "../model";
import { RichLine } from "../prose/rich-line";
import { outline } from "../store";
import { type ControlProps, optionFor, optionsOf } from "./props";

const PRONOUNS = ["she/her", "he/him", "they/them"];

/** Texts in which nobody means a mention, and which are better in the browser's own box. */
const PLAIN = /^(.*pronouns|player|email|site|code|time)$/;

export function Line(props: ControlProps) {
  const { control, value, onChange, label, entry, onEnter } = props;
  const id = useId();
  const places = control.refers_to.flatMap((section) => outline.value?.targets[section] ?? []);
  const offered = control.name?.endsWith("pronouns")
    ? PRONOUNS
    : [...control.choices, ...places.map(({ name }) => name)];
  // The browser's box would glue two lines together.
  const isRich = useRef(control.takes_mentions && !PLAIN.test(control.name ?? ""));
  isRich.current ||= /[\n\u2028]/.test(asText(value));
  if (isRich.current) return <RichLine {...props} usual={offered} />;
  return (
    <>
      <input
        type="text"
        aria-label={label}
        value={asText(value)}
        placeholder={control.default}
        readOnly={entry.read_only}
        autocomplete="off"
        list={offered.length ? id : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onEnter?.()}
      />
      {offered.length > 0 && (
        <datalist id={id}>
          {offered.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function Stepper({ control, value, onChange, label, entry }: ControlProps) {
  const [least, most] = control.limits ?? [0, Infinity];
  const text = asText(value);
  const usual = control.required ? "" : control.default;
  const step = (by: number) => {
    const now = Number(text || usual) || 0;
    if (!entry.read_only) onChange(String(Math.max(least, Math.min(most, now + by))));
  };
  const button = (by: number, name: string, sign: string) => (
    <button
      type="button"
      class="quiet"
      tabIndex={-1}
      aria-label={`${name} ${label}`}
      disabled={entry.read_only}
      onClick={() => step(by)}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      {button(-1, "Less", "−")}
      <input
        type="text"
        role="spinbutton"
        inputMode="numeric"
        aria-label={label}
        aria-valuenow={text ? Number(text) : undefined}
        value={text}
        placeholder={usual}
        readOnly={entry.read_only}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          const by = !event.altKey && { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!by) return;
          event.preventDefault();
          step(by);
        }}
      />
      {button(1, "More", "+")}
    </div>
  );
}

/** Cards as the steppers write them. The server reads every other spelling. */
function cardsIn(text: string): Cards | undefined {
  if (!/^(\d+[♣♥♦♠]( \+ |$))*$/.test(text)) return undefined;
  const count = (sign: string) =>
    [...text.matchAll(RegExp(`(\\d+)${sign}`, "g"))].reduce((sum, [, n]) => sum + Number(n), 0);
  return Object.fromEntries(SUITS.map(({ suit, sign }) => [suit, count(sign)]));
}

export function CardsBySuit(props: ControlProps) {
  const { control, value, onChange, label, entry } = props;
  const cards = cardsIn(asText(value)) ?? entry.cards[control.name ?? ""];
  if (!cards) return <Line {...props} />;
  const written = (all: Cards) =>
    SUITS.flatMap(({ suit, sign }) => (all[suit] ? `${all[suit]}${sign}` : [])).join(" + ");
  return (
    <div class="suits">
      {SUITS.map(({ suit, attribute }) => (
        <div key={suit}>
          <Stepper
            {...props}
            control={{ ...control, limits: [0, 999], default: "0", required: false }}
            label={`${label} in ${suit}`}
            value={String(cards[suit] || "")}
            onChange={(typed) => {
              const count = Number(asText(typed).replace(/\D/g, "").slice(0, 3));
              onChange(written({ ...cards, [suit]: count }));
            }}
          />
          <span class="small muted">
            <SuitSign suit={suit} /> {attribute}
          </span>
        </div>
      ))}
    </div>
  );
}

export function Flag({ control, value, onChange, label, entry }: ControlProps) {
  const isYes = (text = "") => (entry.resolved[text] ?? text) === "yes";
  return (
    <label class="flag">
      <input
        type="checkbox"
        checked={isYes(asText(value) || control.default)}
        disabled={entry.read_only}
        onChange={({ currentTarget: { checked } }) =>
          onChange(checked === isYes(control.default) ? "" : checked ? "yes" : "no")
        }
      />
      <span>{label}</span>
    </label>
  );
}

export function Choice({ control, value, onChange, label, entry }: ControlProps) {
  const typed = asText(value);
  const options = optionsOf(control);
  const chosen = optionFor(typed, options, entry);
  const within = (name: string) =>
    options
      .filter(({ group }) => group === name)
      .map((each) => (
        <option key={each.value} value={each.value}>
          {each.label}
        </option>
      ));
  return (
    <select
      aria-label={label}
      value={chosen?.value ?? typed}
      disabled={entry.read_only}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">
        {control.default && !control.required ? `${capitalised(control.default)} (usual)` : "—"}
      </option>
      {typed && !chosen && (
        <option value={typed}>{control.kind === "font" ? typed.split("/").at(-1) : typed}</option>
      )}
      {[...new Set(options.map(({ group }) => group))].map((name) =>
        name ? (
          <optgroup key={name} label={name}>
            {within(name)}
          </optgroup>
        ) : (
          within(name)
        ),
      )}
    </select>
  );
}

export function Colour(props: ControlProps) {
  const { control, value, onChange, label, entry } = props;
  // A canvas turns any name for a colour into its code.
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = "#ffffff";
  pen.fillStyle = asText(value) || (control.default ?? "");
  return (
    <div class="colour">
      <input
        type="color"
        aria-label={`Choose ${label}`}
        value={pen.fillStyle}
        disabled={entry.read_only}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Line {...props} />
    </div>
  );
}
