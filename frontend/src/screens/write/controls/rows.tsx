import type { Value } from "frame";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Selection } from "prosemirror-state";
import { isSame, moved } from "../model";
import { editorAt } from "../prose/use-editor";
import { handleProps, rowProps } from "../reorder";
import { TYPED_IN } from "./props";

/** Puts a row in at `at`, and the cursor in its last control or its first. */
type Insert<T> = (item: T, at?: number, focus?: "first" | "last" | "none") => true;

interface Props<T> {
  items: T[];
  onChange: (items: T[]) => void;
  label: string;
  isReadOnly: boolean;
  row: (
    item: T,
    set: (item: T) => void,
    index: number,
    insert: Insert<T>,
    paste: (rows: T[], isInPlace: boolean) => void,
  ) => ComponentChildren;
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
    const control = [...(controls ?? [])].at(which) ?? within?.querySelector("button");
    const editor = control && editorAt(control);
    editor?.dispatch(editor.state.tr.setSelection(Selection.atEnd(editor.state.doc)));
    (editor ?? control)?.focus();
  };
  // No box's own undo knows of rows that were pasted or removed.
  const last = useRef<{ before: T[]; ids: number[]; after: T[]; at: number }>(null);
  const splice = (at: number, count: number, rows: T[], next: number) => {
    const after = items.toSpliced(at, count, ...rows);
    last.current = { before: items, ids: ids.current, after, at };
    ids.current = ids.current.toSpliced(at, count, ...rows.map(Math.random));
    focusNext.current = () => focusIn(next);
    onChange(after);
  };
  const undoSplice = (event: KeyboardEvent) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    const step = last.current;
    if (!isUndo || !step || !isSame(step.after as Value, items as Value)) return;
    event.preventDefault();
    event.stopPropagation();
    [last.current, ids.current] = [null, step.ids];
    focusNext.current = () => focusIn(Math.min(step.at, step.before.length - 1));
    onChange(step.before);
  };
  const pasteAt = (index: number) => (rows: T[], isInPlace: boolean) => {
    const at = isInPlace ? index : index + 1;
    splice(at, Number(isInPlace), rows, at + rows.length - 1);
  };
  const insert: Insert<T> = (item, at = items.length, focus = "first") => {
    ids.current.splice(at, 0, Math.random());
    if (focus !== "none") focusNext.current = () => focusIn(at, focus === "last" ? -1 : 0);
    onChange(items.toSpliced(at, 0, item));
    return true;
  };
  const remove = (at: number, next = at) => splice(at, 1, [], next);
  const onMove = (from: number, to: number) => {
    if (isReadOnly || to < 0 || to >= items.length) return;
    const focused = document.activeElement as HTMLElement;
    ids.current = moved(ids.current, from, to);
    focusNext.current = () => focused.focus();
    onChange(moved(items, from, to));
  };

  return (
    <div class="rows" ref={box} onKeyDownCapture={undoSplice}>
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
              {row(
                item,
                (changed) => onChange(items.with(index, changed)),
                index,
                insert,
                pasteAt(index),
              )}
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
