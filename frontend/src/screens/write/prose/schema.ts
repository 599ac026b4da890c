// What an editor can hold. `printgen/app/write/trees.py` reads and writes the same trees.
import { type MarkSpec, type NodeSpec, Schema } from "prosemirror-model";
import { wordsOf } from "./mention-words";

const ALIGNMENTS = ["left", "centre", "right"];

const inline: Record<string, NodeSpec> = {
  text: { group: "inline" },
  mention: {
    group: "inline",
    inline: true,
    atom: true,
    selectable: false,
    attrs: { typed: { validate: "string" } },
    leafText: (node) => wordsOf(node.attrs.typed),
    parseDOM: [{ tag: "span[data-typed]", getAttrs: ({ dataset }) => ({ typed: dataset.typed }) }],
    toDOM: ({ attrs: { typed } }) => ["span", { "data-typed": typed }, wordsOf(typed)],
  },
  line_break: {
    group: "inline",
    inline: true,
    selectable: false,
    leafText: () => "\n",
    parseDOM: [{ tag: "br" }],
    toDOM: () => ["br"],
  },
};

const tagged = (tag: string) => ({ parseDOM: [{ tag }], toDOM: () => [tag, 0] as const });

const blocks: Record<string, NodeSpec> = {
  paragraph: { group: "block", content: "inline*", ...tagged("p") },
  heading: {
    group: "block",
    content: "inline*",
    defining: true,
    attrs: { level: { default: 1 } },
    parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
    toDOM: ({ attrs }) => [`h${attrs.level}`, 0],
  },
  quote: { group: "block", content: "block+", defining: true, ...tagged("blockquote") },
  list: {
    group: "block",
    content: "item+",
    // `sign` comes after each number. A list that has none has bullets.
    attrs: { sign: { default: "" }, start: { default: 1 } },
    parseDOM: [
      { tag: "ul" },
      {
        tag: "ol",
        getAttrs: (list) => ({
          sign: list.dataset.sign === ")" ? ")" : ".",
          start: Number(list.getAttribute("start") ?? 1),
        }),
      },
    ],
    toDOM: ({ attrs: { sign, start } }) =>
      sign ? ["ol", { start, "data-sign": sign }, 0] : ["ul", 0],
  },
  item: {
    content: "block+",
    defining: true,
    // Only an item that does not follow on from the one above has a number of its own.
    attrs: { number: { default: null } },
    parseDOM: [
      { tag: "li[value]", getAttrs: (item) => ({ number: Number(item.getAttribute("value")) }) },
      { tag: "li" },
    ],
    toDOM: ({ attrs }) => ["li", { value: attrs.number }, 0],
  },
  table: {
    group: "block",
    content: "row+",
    tableRole: "table",
    isolating: true,
    parseDOM: [{ tag: "table" }],
    toDOM: () => ["table", ["tbody", 0]],
  },
  row: { content: "cell*", tableRole: "row", ...tagged("tr") },
  cell: {
    content: "paragraph+",
    tableRole: "cell",
    isolating: true,
    // No cell spans others, but prosemirror-tables looks for these attributes.
    attrs: {
      align: { default: "left" },
      colspan: { default: 1 },
      rowspan: { default: 1 },
      colwidth: { default: null },
    },
    parseDOM: [
      { tag: "td", getAttrs: (td) => ({ align: ALIGNMENTS.find((a) => a === td.dataset.align) }) },
    ],
    toDOM: ({ attrs }) => ["td", { "data-align": attrs.align }, 0],
  },
  picture: {
    group: "block",
    content: "(text | mention)*", // its caption
    marks: "",
    isolating: true,
    attrs: { path: { validate: "string" } },
    parseDOM: [{ tag: "figure[data-path]", getAttrs: ({ dataset }) => ({ path: dataset.path }) }],
    toDOM: ({ attrs }) => ["figure", { "data-path": attrs.path }, 0],
  },
  divider: { group: "block", parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] },
};

const marks: Record<"bold" | "italic", MarkSpec> = { bold: tagged("strong"), italic: tagged("em") };

type Block = "paragraph" | "heading" | "quote" | "list" | "item" | "picture" | "divider";
type NodeName = Block | "doc" | "table" | "row" | "cell" | "mention" | "line_break";

export const schema: Schema<NodeName, keyof typeof marks> = new Schema({
  nodes: { doc: { content: "block+" }, ...blocks, ...inline } as Record<NodeName, NodeSpec>,
  marks,
});

/** For a short field, which has words and mentions but no formatting. */
export const lineSchema: Schema = new Schema({ nodes: { doc: { content: "inline*" }, ...inline } });
