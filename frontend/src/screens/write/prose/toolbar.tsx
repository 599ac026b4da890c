import type { Command, EditorState } from "prosemirror-state";
import { addColumnAfter, addRowAfter, deleteTable, isInTable } from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import { chooseFile, PICTURES } from "../files";
import { around, insertBlock, isInList, toggleHeading, toggleList, toggleQuote } from "./commands";
import { insertPictures } from "./paste";
import { toggleStyle } from "./plugins";
import { schema } from "./schema";
import { alignColumn, insertTable, removeColumn, removeRow } from "./tables";

interface Tool {
  name: string;
  face?: string;
  keys?: string;
  run: Command;
  isOn?: (state: EditorState) => boolean;
}

function styleTool(name: string, style: "bold" | "italic"): Tool {
  const type = schema.marks[style];
  const isOn = ({ doc, storedMarks, selection: { empty, from, to, $from } }: EditorState) =>
    empty ? Boolean(type.isInSet(storedMarks ?? $from.marks())) : doc.rangeHasMark(from, to, type);
  const face = name.charAt(0);
  return { name, face, keys: `Ctrl+${face}`, run: toggleStyle(style), isOn };
}

const startMention: Command = (state, dispatch) => {
  const isAfterWord = /[\p{L}\p{N}]$/u.test(state.selection.$from.nodeBefore?.text ?? "");
  dispatch?.(state.tr.insertText(isAfterWord ? " @" : "@"));
  return true;
};

const isIn = (name: "heading" | "quote" | "picture") => (state: EditorState) =>
  Boolean(around(state, schema.nodes[name]));

let lastUsed = "";

const STYLES = [styleTool("Bold", "bold"), styleTool("Italic", "italic")];
const MENTION: Tool = { name: "Mention", face: "@", run: startMention };
const FOR_TABLES: Tool[] = [
  { name: "Add a row", face: "+ Row", run: addRowAfter },
  { name: "Add a column", face: "+ Column", run: addColumnAfter },
  { name: "Remove the row", face: "− Row", run: removeRow },
  { name: "Remove the column", face: "− Column", run: removeColumn },
  { name: "Align the column", face: "Align", run: alignColumn },
  { name: "Remove the table", face: "− Table", run: deleteTable },
];

function toolsAt(view: EditorView, entry: string): Tool[] {
  if (isInTable(view.state)) return [...STYLES, ...FOR_TABLES, MENTION];
  if (isIn("picture")(view.state)) return [MENTION];
  const choosePicture = () => {
    chooseFile(PICTURES, (file) => insertPictures(view, entry, [file]));
    return true;
  };
  return [
    ...STYLES,
    { name: "Heading", run: toggleHeading, isOn: isIn("heading") },
    { name: "List", run: toggleList(false), isOn: (state) => isInList(state, false) },
    {
      name: "Numbered list",
      face: "1. 2.",
      run: toggleList(true),
      isOn: (state) => isInList(state, true),
    },
    { name: "Quote", run: toggleQuote, isOn: isIn("quote") },
    { name: "Table", run: insertTable },
    { name: "Picture", run: choosePicture },
    { name: "Divider", face: "—", run: insertBlock(schema.nodes.divider.create()) },
    MENTION,
  ];
}

/** Tab passes it by. Alt and F10 enters it, as in other editors. `entry` is a key. */
export function Toolbar({ view, entry }: { view: EditorView; entry: string }) {
  const onKeyDown = (event: KeyboardEvent) => {
    const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    (next as HTMLElement | undefined)?.focus();
    if (event.key === "Escape") view.focus();
  };
  return (
    <div class="toolbar" role="toolbar" aria-label="Formatting" onKeyDown={onKeyDown}>
      {toolsAt(view, entry).map(({ name, face, keys, run, isOn }) => (
        <button
          key={name}
          type="button"
          class={`quiet ${name.toLowerCase()}-tool`}
          tabIndex={-1}
          title={keys ? `${name} (${keys})` : name}
          aria-label={name}
          aria-pressed={isOn && view.hasFocus() && isOn(view.state)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ detail }) => {
            view.focus();
            // The tools change in a table, so a double click must not land on two of them.
            if (detail < 2 || (name !== "Table" && name === lastUsed))
              run(view.state, view.dispatch);
            lastUsed = name;
          }}
        >
          {face ?? name}
        </button>
      ))}
    </div>
  );
}
