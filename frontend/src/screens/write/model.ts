// A form's values, each of which is text as it was typed.
import type { Value } from "frame";

export type Values = { [field: string]: Value };
export type Pair = [string, Value];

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
