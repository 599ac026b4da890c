import { matchScore, notifyError } from "frame";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Option } from "./props";

const MOST_SHOWN = 60;

interface Props {
  label: string;
  placeholder: string;
  options: Option[];
  /** `hasLeft` means that the cursor has gone elsewhere, and must stay there. */
  onPick: (value: string, hasLeft: boolean) => void;
  /** Offers to make something of whatever is typed. */
  onNew?: (name: string, hasLeft: boolean) => void;
}

/** A box that narrows a list as you type, and adds what you choose. */
export function Picker({ label, placeholder, options, onPick, onNew }: Props) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const name = query.trim();
  const typed = useRef(""); // emptied at once by a pick, whose change of focus must not pick again
  typed.current = name;
  const rows = options
    .map((option) => ({ ...option, score: matchScore(query, option.label) }))
    .filter(({ score }) => score)
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_SHOWN)
    .map(({ label, group, value }) => ({
      label,
      group,
      pick: (hasLeft: boolean) => onPick(value, hasLeft),
    }));
  if (onNew && name)
    rows.push({ label: `Add “${name}”`, group: "new", pick: (hasLeft) => onNew(name, hasLeft) });
  const show = (open: boolean, text = "") => {
    setQuery(text);
    setOpen(open);
    setActive(0);
  };
  const pick = (at: number, hasLeft = false) => {
    typed.current = "";
    rows[at]?.pick(hasLeft);
    show(false);
  };
  /** A name that is left in the box is added, since it would otherwise look saved and not be. */
  const leave = (hasLeft: boolean) => {
    setOpen(false);
    if (!typed.current || !document.hasFocus()) return false;
    const exact = rows.findIndex((row) => row.label.toLowerCase() === name.toLowerCase());
    if (!rows.length) notifyError(`“${name}” is not in the event, so it was not added.`);
    pick(active || (exact < 0 && onNew ? rows.length - 1 : Math.max(exact, 0)), hasLeft);
    return rows.length > 0;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isOpen) setActive((active + step + rows.length) % (rows.length || 1));
    else if (step) setOpen(true);
    else if (event.key === "Enter" && isOpen && rows.length) pick(active);
    else if (event.key === "Escape") show(false);
    else if (event.key !== "Tab" || event.shiftKey || !leave(false)) return;
    event.preventDefault();
  };
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active, isOpen]);
  return (
    <div class="picker">
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={isOpen ? `${id}-${active}` : undefined}
        autocomplete="off"
        placeholder={placeholder}
        value={query}
        onInput={(event) => show(true, event.currentTarget.value)}
        onClick={() => setOpen(true)}
        onBlur={() => leave(true)}
        onKeyDown={onKeyDown}
      />
      {isOpen && (
        <div id={id} role="listbox" tabIndex={-1} onMouseDown={(event) => event.preventDefault()}>
          {rows.map((row, n) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the box takes the keys
            <div
              key={n}
              id={`${id}-${n}`}
              role="option"
              tabIndex={-1}
              aria-selected={n === active}
              onClick={() => pick(n)}
            >
              {row.label} <small>{row.group}</small>
            </div>
          ))}
          {!rows.length && (
            <p class="muted">
              {onNew
                ? "Type a name to add one."
                : "Nothing to choose. Add it in the list on the left."}
            </p>
          )}
        </div>
      )}
    </div>
  );
}
