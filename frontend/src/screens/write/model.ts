// A form's values. Prose is a tree, and all else is text as it was typed.
import type { Value } from "frame";
import { wordsOf } from "./prose/mention-words";

export type Values = { [field: string]: Value };
export type Pair = [string, Value];

type TreeNode = { type: string; text?: string; attrs?: Values; content?: TreeNode[] };
type Tree = { type: "doc"; content: (TreeNode & Values)[]; source: string };

export const isTree = (value: Value): value is Tree => asRecord(value).type === "doc";
export const isSame = (one: Value, other: Value) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
export const asList = (value: Value): Value[] =>
  Array.isArray(value) ? value : value ? [value] : [];
export const asPairs = (value: Value) => (Array.isArray(value) ? value : []) as Pair[];
export const asRecord = (value: Value): Values =>
  typeof value === "string" || Array.isArray(value) ? {} : value;

/** Any value as words, to read or to copy. */
export function asText(value: Value, depth = 0): string {
  if (typeof value === "string") return value;
  if (isTree(value)) return value.content.map(wordsIn).join("\n\n");
  const parts = Array.isArray(value) ? value : Object.entries(value);
  const joint = !Array.isArray(value) ? ", " : depth ? ": " : "\n";
  return parts.map((part) => asText(part, depth + 1)).join(joint);
}

function wordsIn({ type, text, attrs, content = [] }: TreeNode): string {
  if (type === "mention") return wordsOf(asText(attrs?.typed ?? ""));
  if (type === "line_break") return "\n";
  const joint = ["paragraph", "heading", "picture"].includes(type)
    ? ""
    : type === "row"
      ? "\t"
      : "\n";
  return text ?? content.map(wordsIn).join(joint);
}

const counts = new WeakMap<TreeNode, number>();

/** Counts only the blocks that it has not seen, since it is asked at each keystroke. */
export function wordCount(value: Value): number {
  return (isTree(value) ? value.content : []).reduce((sum, block) => {
    const count = counts.get(block) ?? wordsIn(block).match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;
    counts.set(block, count);
    return sum + count;
  }, 0);
}

export function moved<T>(items: T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from] as T);
}
