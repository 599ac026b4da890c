// Shows Markdown as it will be printed: its signs are hidden, and mentions and pictures drawn.
import { type Extension, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { pictureAddress } from "../files";
import { printed } from "./mentions";
import { BOLD, ITALIC, type Scan, scanOf, type Token } from "./scan";

/** Someone's name or pronouns have changed. */
export const redraw = StateEffect.define<null>();

const HIDDEN = Decoration.replace({});

class Piece extends WidgetType {
  constructor(
    readonly tag: "span" | "img",
    readonly properties: Record<string, string>,
  ) {
    super();
  }
  eq = (other: Piece) => JSON.stringify(other.properties) === JSON.stringify(this.properties);
  toDOM = () => Object.assign(document.createElement(this.tag), this.properties);
  ignoreEvent = () => false;
}

function drawn(className: string, textContent: string, title = ""): Decoration {
  return Decoration.replace({ widget: new Piece("span", { className, textContent, title }) });
}

function styleClass(style = 0): string {
  return `${style & BOLD ? "bold" : ""} ${style & ITALIC ? "italic" : ""}`;
}

function token({ kind, from, to, target, caption }: Token, style: string, key: string) {
  if (kind === "escape") return HIDDEN.range(from, from + 1);
  if (kind === "picture") {
    const src = pictureAddress(key, target.replace(/^<(.*)>$/, "$1"));
    const widget = new Piece("img", { src, alt: caption || target, className: "pictured" });
    return Decoration.replace({ widget }).range(from, to);
  }
  const { words, whose } = printed(target);
  const title = whose ? `Follows ${whose}` : "Nothing has this name";
  return drawn(`mention ${style} ${whose ? "" : "unknown"}`, words, title).range(from, to);
}

function* blocks({ text, lines }: Scan): Generator<Range<Decoration>> {
  let isGap = false;
  for (const { kind, from, words, to, isWrapped } of lines) {
    // Every second blank line is an empty paragraph, and the others part paragraphs.
    isGap = kind === "blank" && !isGap && from > 0 && to < text.length;
    const sign = text.slice(from, words);
    const depth = Math.min(3, Math.ceil(sign.search(/\S|$/) / 4));
    if (isWrapped) yield drawn("", " ").range(from - 1, words);
    else yield Decoration.line({ class: `is-${isGap ? "gap" : kind} depth-${depth}` }).range(from);
    if (kind === "heading" || kind === "quote") yield HIDDEN.range(from, words);
    if (kind === "bullet") yield drawn("sign", "•").range(from, words);
    if (kind === "number") yield drawn("sign", sign.trim()).range(from, words);
  }
}

function decorate(doc: Text, key: string) {
  const found = scanOf(doc);
  const { text, styles, marks, tokens } = found;
  const shown = [...blocks(found)];
  const atoms = shown.filter(({ from, to }) => to > from);
  shown.push(...tokens.map((each) => token(each, styleClass(styles[each.from]), key)));
  for (let from = 0, to = 1; from < text.length; from = to++) {
    while (to < text.length && styles[to] === styles[from] && !marks[to] === !marks[from]) to++;
    if (marks[from]) shown.push(HIDDEN.range(from, to));
    else if (styles[from]) {
      shown.push(Decoration.mark({ class: styleClass(styles[from]) }).range(from, to));
    }
  }
  // The cursor passes a letter and its hidden marks in one step.
  const ends = new Map(tokens.map(({ from, to }) => [from, to]));
  for (let from = 0, to = 0; from < text.length; from = to) {
    while (marks[to] === "open") to++;
    const isPair = (text.codePointAt(to) ?? 0) > 0xffff || text.startsWith("\n\n", to);
    to = ends.get(to) ?? to + (isPair ? 2 : 1);
    while (marks[to] === "close") to++;
    if (to - from > 1) atoms.push(HIDDEN.range(from, to));
  }
  return { shown: Decoration.set(shown, true), atoms: Decoration.set(atoms, true) };
}

/** `key` is the entry's, since a picture's path starts from its file. */
export function display(key: string): Extension {
  return StateField.define({
    create: ({ doc }) => decorate(doc, key),
    update: (old, { docChanged, effects, newDoc }) =>
      docChanged || effects.some((effect) => effect.is(redraw)) ? decorate(newDoc, key) : old,
    provide: (field) => [
      EditorView.decorations.from(field, ({ shown }) => shown),
      EditorView.atomicRanges.of((view) => view.state.field(field).atoms),
    ],
  });
}
