import { Fragment, type Node } from "prosemirror-model";
import { type Command, EditorState, Selection, TextSelection } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { describe, expect, test } from "vitest";
import { asText, wordCount } from "../model";
import { insertBlock, toggleHeading, toggleList, toggleQuote } from "./commands";
import { lineDocument, lineValue, proseDocument, proseValue, rowsOf } from "./documents";
import { outsideChange } from "./outside-change";
import { pasted, sliceOf } from "./paste";
import { prosePlugins } from "./plugins";
import { schema } from "./schema";
import { alignColumn, insertTable, removeRow } from "./tables";

const node = (type: string, ...content: (Node | string)[]) =>
  schema.node(
    type,
    type === "picture" ? { path: "map.png" } : null,
    content.map((each) => (typeof each === "string" ? schema.text(each) : each)),
  );
const p = (...content: string[]) => node("paragraph", ...content);
const list = (...items: string[]) => node("list", ...items.map((each) => node("item", p(each))));

/** An editor with the cursor at its end. */
function editor(...blocks: Node[]) {
  const doc = node("doc", ...(blocks.length ? blocks : [p()]));
  const plugins = prosePlugins(() => false);
  const state = EditorState.create({ doc, plugins, selection: Selection.atEnd(doc) });
  const view = new EditorView(document.createElement("div"), { state });
  const press = (key: string) =>
    view.someProp("handleKeyDown", (handle) => handle(view, new KeyboardEvent("keydown", { key })));
  const type = (text: string) => {
    for (const letter of text) {
      const { from, to } = view.state.selection;
      const usual = () => view.state.tr.insertText(letter);
      if (!view.someProp("handleTextInput", (handle) => handle(view, from, to, letter, usual))) {
        view.dispatch(usual());
      }
    }
  };
  const run = (command: Command) => command(view.state, view.dispatch);
  return { view, press, type, run, shown: () => view.state.doc.toString().slice(4, -1) };
}

describe("typing", () => {
  test.each([
    ["- a", 'list(item(paragraph("a")))'],
    ["- 2 to Hope", 'paragraph("- 2 to Hope")'],
    ["> 5 is a hit", 'paragraph("> 5 is a hit")'],
    ["> Hush", 'quote(paragraph("Hush"))'],
    ["# of players", 'paragraph("# of players")'],
    ["# Act", 'heading("Act")'],
    ["1984. It", 'paragraph("1984. It")'],
    ["a **b** *c* d", 'paragraph("a ", bold("b"), " ", italic("c"), " d")'],
    ["2*3*4, f*ck*", 'paragraph("2*3*4, f*ck*")'],
    ["[[ada]]!", 'paragraph(mention, "!")'],
    ["---", "divider, paragraph"],
  ])("%s", (typed, wanted) => {
    const { type, shown } = editor();
    type(typed);
    expect(shown()).toBe(wanted);
  });

  test("Backspace takes back a list that was not meant", () => {
    const { type, press, shown } = editor();
    type("1. ");
    press("Backspace");
    expect(shown()).toBe('paragraph("1. ")');
  });

  test("Enter leaves a caption, and no tool turns the picture into words", () => {
    const { run, press, shown } = editor(node("picture", "Map"));
    run(toggleHeading);
    press("Enter");
    expect(shown()).toBe('picture("Map"), paragraph');
  });
});

describe("tables", () => {
  test("Tab adds a row in its column's alignment, and leaves from an empty one", () => {
    const { view, run, type, press } = editor();
    run(insertTable);
    run(alignColumn);
    for (const words of "abcd") {
      type(words);
      press("Tab");
    }
    const rows = view.state.doc.child(0).children;
    expect(rows.map((row) => row.textContent)).toEqual(["ab", "cd", ""]);
    expect(rows.map((row) => row.child(0).attrs.align)).toEqual(["centre", "centre", "centre"]);
    expect([press("Tab"), press("Tab")]).toEqual([true, undefined]);
  });

  test("the table goes with its last row", () => {
    const { run, shown } = editor();
    for (const command of [insertTable, removeRow, removeRow]) run(command);
    expect(shown()).toBe("paragraph");
  });
});

describe("pasting", () => {
  const paste = ({ view }: { view: EditorView }, ...blocks: Node[]) =>
    view.dispatch(pasted(view.state, sliceOf(Fragment.from(blocks))));

  test("paragraphs join the words before them", () => {
    const box = editor(p("a"));
    paste(box, p("b"), p("c"));
    expect(box.shown()).toBe('paragraph("ab"), paragraph("c")');
  });

  test("items join the list that they are pasted into", () => {
    const box = editor(list("a"));
    paste(box, list("b", "c"));
    expect(box.shown()).toBe(list("ab", "c").toString());
  });

  test("a list in a cell keeps its words and lines, and the table", () => {
    const box = editor(node("table", node("row", node("cell", p()))));
    paste(box, list("b", "c"));
    expect(box.shown()).toBe('table(row(cell(paragraph("b", line_break, "c"))))');
  });

  test("each item and each paragraph is a row", () => {
    const rows = rowsOf(Fragment.from([p("a"), p(), list("b", "c")]));
    expect(rows.map((row) => row.textContent)).toEqual(["a", "b", "c"]);
  });
});

describe("values", () => {
  test.each(["", "When [[ada.they]] go", "a\nb", "\\[[not]] [x]"])("the line %j", (text) => {
    expect(lineValue(lineDocument(text).content)).toBe(text);
  });

  test("a tree keeps its source, and has words to count and to copy", () => {
    const doc = node("doc", p("One two."), list("three", "— four"));
    const value = proseValue(doc, "old");
    expect(proseDocument(value).eq(doc)).toBe(true);
    expect(value).toMatchObject({ source: "old" });
    expect([wordCount(value), asText(value)]).toEqual([4, "One two.\n\nthree\n— four"]);
    expect(proseValue(node("doc", p()), "old")).toBe("");
  });
});

describe("a change from outside", () => {
  test("leaves the cursor, its last space and a new paragraph alone", () => {
    const { view, shown } = editor(p("a"), p("mine "), p("z"));
    view.dispatch(view.state.tr.setSelection(TextSelection.create(view.state.doc, 9)));
    view.dispatch(outsideChange(view.state, node("doc", p("aaa"), p("mine"), p("y"))));
    expect(shown()).toBe('paragraph("aaa"), paragraph("mine "), paragraph("y")');
    expect(view.state.selection.head).toBe(11);

    const started = editor(p("a"), p());
    started.view.dispatch(outsideChange(started.view.state, node("doc", p("b"))));
    expect(started.shown()).toBe('paragraph("b"), paragraph');
  });

  test("always ends as the new document", () => {
    let seed = 1;
    const pick = <T>(among: T[]) => {
      seed = (seed * 48271) % 2147483647;
      return among[seed % among.length] as T;
    };
    const picture = insertBlock(node("picture"));
    const tools = [toggleHeading, toggleQuote, toggleList(true), insertTable, picture];
    const anyDocument = () => {
      const { view, type, press, run } = editor();
      for (let step = 0; step < 6; step++) {
        type(pick(["a", "ab", "b"]));
        pick([() => run(pick(tools)), () => press("Enter")])();
      }
      view.state.doc.check();
      return view.state;
    };
    const worded = (doc: Node) => doc.children.filter((block) => !block.eq(p())).map(String);
    for (let round = 0; round < 40; round++) {
      const [state, { doc }] = [anyDocument(), anyDocument()];
      expect(worded(outsideChange(state, doc).doc)).toEqual(worded(doc));
    }
  });
});
