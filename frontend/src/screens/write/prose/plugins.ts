// The keys and behaviour of an editor of prose.
import { chainCommands, toggleMark } from "prosemirror-commands";
import { dropCursor } from "prosemirror-dropcursor";
import { gapCursor } from "prosemirror-gapcursor";
import { undoInputRule } from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import type { Command, Plugin } from "prosemirror-state";
import { goToNextCell, tableEditing } from "prosemirror-tables";
import { breakLine, enterInBlock, indent, outdent, removeFormat } from "./commands";
import { mentionOffers } from "./mentions";
import { schema } from "./schema";
import { suggestions } from "./suggestions";
import { columnsAligned, nextCell } from "./tables";
import { proseRules } from "./typing-rules";

/** As in a word processor, a selection that is partly bold becomes all bold. */
export const toggleStyle = (name: "bold" | "italic") =>
  toggleMark(schema.marks[name], null, { removeWhenPresent: false });

/** `startRow` is tried for Enter in an ordinary paragraph. */
export function prosePlugins(startRow: () => boolean): Plugin[] {
  const nextRow: Command = ({ selection }) => selection.$from.depth <= 1 && startRow();
  return [
    suggestions(mentionOffers),
    proseRules,
    keymap({
      "Mod-b": toggleStyle("bold"),
      "Mod-i": toggleStyle("italic"),
      "Mod-u": () => true, // the browser would underline, and paper has no underlining
      Enter: chainCommands(enterInBlock, nextRow),
      "Shift-Enter": breakLine,
      Backspace: chainCommands(undoInputRule, removeFormat),
      Tab: chainCommands(nextCell, indent),
      "Shift-Tab": chainCommands(goToNextCell(-1), outdent),
    }),
    gapCursor(),
    dropCursor(),
    tableEditing(),
    columnsAligned,
  ];
}
