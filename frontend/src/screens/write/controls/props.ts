import { type ControlView, capitalised, type EntryView, type FieldView, type Value } from "frame";
import { outline, sectionNamed } from "../store";

/** The selector for every box that takes the cursor. */
export const TYPED_IN = "input, select, textarea, [role=textbox]";

export interface ControlProps {
  control: ControlView & Partial<FieldView>;
  value: Value;
  onChange: (value: Value) => void;
  label: string;
  entry: EntryView;
  isMain?: boolean;
  /** In a list, Enter starts the next row. */
  onEnter?: () => true;
  /** In a list, a paste of several lines makes a row of each: after this row, or in its place. */
  onRows?: (rows: Value[], isInPlace: boolean) => void;
}

export interface Option {
  value: string;
  label: string;
  /** What kind of thing it is. */
  group: string;
}

export function optionsOf({ choices, refers_to }: ControlView): Option[] {
  return [
    ...choices.map((value) => ({ value, label: capitalised(value), group: "" })),
    ...refers_to.flatMap((section) =>
      (outline.value?.targets[section] ?? []).map(({ id, name, aside }) => ({
        value: id,
        label: aside ? `${name} (${aside})` : name,
        group: sectionNamed(section)?.label ?? "",
      })),
    ),
  ];
}

/** The option that a typed name means, in whichever spelling the file has it. */
export function optionFor(typed: string, options: Option[], entry: EntryView): Option | undefined {
  const wanted = (entry.resolved[typed] ?? typed).toLowerCase();
  return options.find(({ value }) => value.toLowerCase() === wanted);
}
