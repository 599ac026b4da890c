// What the server says about the event's fields and entries. Every value is text, as typed.
import type { Cards, Problem } from "frame";

export type Values = { [field: string]: Value };
export type Pair = [string, Value];
export type Value = string | Value[] | Values;

/** Before some words, the words, and after them. */
export type Quote = [string, string, string];

export interface Control {
  kind: string;
  shape: "text" | "list" | "mapping" | "record";
  choices: string[];
  limits: [number, number] | null;
  refers_to: string[];
  item?: Control;
  fields?: Field[];
  /** The known keys of a mapping, such as the theme's colours. */
  keys?: Field[];
}

export interface Field extends Control {
  name: string;
  label: string;
  help: string;
  readers: string;
  required: boolean;
  default: string;
}

export interface Section {
  name: string;
  label: string;
  noun: string;
  about: string;
  is_list: boolean;
  name_field: string;
  main_field: string;
  owner_noun: string;
  fields: Field[];
}

export interface Form {
  sections: Section[];
  readers: { name: string; label: string }[];
  mentionable: string[];
}

export interface Summary {
  /** It stays the same through a rename, unlike `id`. */
  key: string;
  section: string;
  id: string;
  name: string;
  file: string;
  /** With those that fill it in. */
  files?: string[];
  read_only: boolean;
  cost?: Cards | null;
  time?: string;
}

export interface Entry extends Summary {
  values: Values;
  unknown: [string, string][];
  /** The id of whatever each typed name refers to. */
  resolved: Record<string, string>;
  cards: Record<string, Cards>;
  /** By field: people's names that are not mentions, and its value if they were. */
  typed_out?: Record<string, { quotes: Quote[]; value: Value }>;
  /** What a person's entry in the cast says in place of their own fields. */
  casting?: { key: string; values: Record<string, string> } | null;
  /** Of a file that is edited as text. */
  stamp?: string;
}

export interface Target {
  id: string;
  name: string;
  short_name?: string;
  pronouns?: string[];
}

export interface Outline {
  entries: Summary[];
  targets: Record<string, Target[]>;
  invictus: boolean;
  /** Sections that the event's system has no use for. */
  unoffered: string[];
  broken: string[];
  undo: string | null;
  redo: string | null;
}

export interface FieldProblem extends Problem {
  key: string | null;
  field: string | null;
  fix: { label: string; request: unknown } | null;
}

export interface Saved {
  entry: Entry | null;
  note: string;
  stamp?: string;
}

export const isSame = (one: Value, other: Value) => JSON.stringify(one) === JSON.stringify(other);
export const asList = (value: Value): Value[] =>
  Array.isArray(value) ? value : value ? [value] : [];
export const asPairs = (value: Value) => (Array.isArray(value) ? value : []) as Pair[];
export const asRecord = (value: Value): Values =>
  typeof value === "string" || Array.isArray(value) ? {} : value;

/** Any value as words, to read or to copy. */
export function asText(value: Value, depth = 0): string {
  if (typeof value === "string") return value;
  const parts = Array.isArray(value) ? value : Object.entries(value);
  const joint = !Array.isArray(value) ? ", " : depth ? ": " : "\n";
  return parts.map((part) => asText(part, depth + 1)).join(joint);
}

export function moved<T>(items: T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from] as T);
}
