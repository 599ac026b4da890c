import { capitalised } from "frame";
import type { Control, Entry, Field, Value } from "../model";
import { outline, sectionNamed } from "../store";

export interface ControlProps {
  control: Control & Partial<Field>;
  value: Value;
  onChange: (value: Value) => void;
  label: string;
  entry: Entry;
  isMain?: boolean;
  /** In a list, Enter starts the next row. */
  onEnter?: () => true;
}

export interface Option {
  value: string;
  label: string;
  /** What kind of thing it is. */
  group: string;
}

export function optionsOf({ choices, refers_to }: Control): Option[] {
  return [
    ...choices.map((value) => ({ value, label: capitalised(value), group: "" })),
    ...refers_to.flatMap((section) =>
      (outline.value?.targets[section] ?? []).map(({ id, name }) => ({
        value: id,
        label: name || id,
        group: sectionNamed(section)?.label ?? "",
      })),
    ),
  ];
}

/** The option that a typed name means, in whichever spelling the file has it. */
export function optionFor(typed: string, options: Option[], entry: Entry): Option | undefined {
  const wanted = (entry.resolved[typed] ?? typed).toLowerCase();
  return options.find(({ value }) => value.toLowerCase() === wanted);
}
