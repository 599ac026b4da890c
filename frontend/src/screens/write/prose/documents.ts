// Converts between a field's value and the document that an editor holds.
import type { Value } from "frame";
import { Fragment, type Node, type Schema } from "prosemirror-model";
import { isTree } from "../model";
import { lineSchema, schema } from "./schema";

const IN_A_LINE = /\\(\[\[)|\[\[([^[\]]{1,200})\]\]|([\n\u2028])/;
/** A keystroke changes one block, and the others need not be converted again. */
const converted = new WeakMap<Node, Value>();

/** Throws if the value is not a tree that an editor can hold. */
export function proseDocument(value: Value): Node {
  if (value === "") return schema.node("doc", null, schema.node("paragraph"));
  const doc = schema.nodeFromJSON(value);
  doc.check();
  return doc;
}

/** The Markdown that a tree was read from, whose spelling the server keeps where it can. */
export const sourceOf = (value: Value) => (isTree(value) ? value.source : "");

export function proseValue(doc: Node, source: string): Value {
  if (doc.childCount === 1 && isBlank(doc.child(0))) return "";
  const content = doc.children.map((block) => {
    if (!converted.has(block)) converted.set(block, block.toJSON());
    return converted.get(block) as Value;
  });
  return { type: "doc", content, source };
}

export const isBlank = (block: Node) => block.type.name === "paragraph" && !block.childCount;

/** Plain text as words, mentions and line breaks. */
export function inlineNodes(text: string, within: Schema): Fragment {
  const nodes = text.split(IN_A_LINE).flatMap((part, n) => {
    if (!part) return [];
    if (n % 4 === 2) return within.node("mention", { typed: part });
    return n % 4 === 3 ? within.node("line_break") : within.text(part);
  });
  return Fragment.fromArray(nodes);
}

export const lineDocument = (text: string) =>
  lineSchema.node("doc", null, inlineNodes(text, lineSchema));

/** The words and mentions of any content, with `joint` between its lines. */
export function lineValue(content: Fragment, joint = "\n"): string {
  const parts = content.content.map((node) => {
    if (node.text) return node.text.replaceAll("[[", "\\[[");
    if (node.type.name === "mention") return `[[${node.attrs.typed}]]`;
    return node.isInline ? joint : lineValue(node.content, joint);
  });
  return content.firstChild?.isBlock ? parts.filter(Boolean).join(joint) : parts.join("");
}

/** Parts what was pasted into a list's rows: one for each item, and for each other block. */
export function rowsOf(blocks: Fragment): Node[] {
  return blocks.content
    .flatMap((block) =>
      block.type.name === "list" ? block.children.map((item) => item.children) : [[block]],
    )
    .filter((row) => !row.every(isBlank))
    .map((row) => schema.nodes.doc.create(null, row));
}
