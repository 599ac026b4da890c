import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { moved } from "../model";
import { handleProps, rowProps } from "../reorder";

const TYPED_IN = "input, select, .cm-content";

/** Puts a row in at `at`, and the cursor in its last control or its first. */
type Insert<T> = (item: T, at?: number, focus?: "first" | "last" | "none") => true;

interface Props<T> {
  items: T[];
  onChange: (items: T[]) => void;
  label: string;
  isReadOnly: boolean;
  row: (item: T, set: (item: T) => void, index: number, insert: Insert<T>) => ComponentChildren;
  adder: (insert: Insert<T>) => ComponentChildren;
}

/** Rows that can be added to, removed and put in order. */
export function Rows<T>({ items, onChange, label, isReadOnly, row, adder }: Props<T>) {
  const list = useId();
  const box = useRef<HTMLDivElement>(null);
  const focusNext = useRef<() => void>(null);
  // Rows are told apart by more than their place, so that each keeps its own cursor and undo.
  const ids = useRef<number[]>([]);
  ids.current = items.map((_, n) => ids.current[n] ?? Math.random());
  useLayoutEffect(() => {
    focusNext.current?.();
    focusNext.current = null;
  });

  const focusIn = (at: number, which = 0) => {
    const within = box.current?.querySelectorAll(":scope > ol > li")[at];
    const controls = (within ?? box.current)?.querySelectorAll<HTMLElement>(
      within ? TYPED_IN : ":scope > .adder :is(input, button)",
    );
    ([...(controls ?? [])].at(which) ?? within?.querySelector("button"))?.focus();
  };
  const insert: Insert<T> = (item, at = items.length, focus = "first") => {
    ids.current.splice(at, 0, Math.random());
    if (focus !== "none") focusNext.current = () => focusIn(at, focus === "last" ? -1 : 0);
    onChange(items.toSpliced(at, 0, item));
    return true;
  };
  const remove = (at: number, next = at) => {
    ids.current.splice(at, 1);
    focusNext.current = () => focusIn(next);
    onChange(items.toSpliced(at, 1));
  };
  const onMove = (from: number, to: number) => {
    if (isReadOnly || to < 0 || to >= items.length) return;
    const focused = document.activeElement as HTMLElement;
    ids.current = moved(ids.current, from, to);
    focusNext.current = () => focused.focus();
    onChange(moved(items, from, to));
  };

  return (
    <div class="rows" ref={box}>
      <ol>
        {items.map((item, index) => (
          <li
            key={ids.current[index]}
            {...rowProps({ list, index, onMove })}
            onKeyDownCapture={(event) => {
              if (event.key !== "Backspace" || item !== "" || event.repeat || isReadOnly) return;
              event.preventDefault();
              event.stopPropagation();
              remove(index, Math.max(0, index - 1));
            }}
          >
            {!isReadOnly && (
              <span
                class="handle"
                title="Drag, or press Alt and an arrow key"
                {...handleProps({ list, index, onMove })}
              />
            )}
            <div class="content">
              {row(item, (changed) => onChange(items.with(index, changed)), index, insert)}
            </div>
            {!isReadOnly && (
              <button
                type="button"
                class="quiet remove"
                aria-label={`Remove ${label} ${index + 1}`}
                onClick={() => remove(index)}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ol>
      {!isReadOnly && <div class="adder">{adder(insert)}</div>}
    </div>
  );
}

export function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet add" aria-label={`Add to ${label}`} onClick={onClick}>
      + Add
    </button>
  );
}
