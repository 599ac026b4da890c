import { startCompletion } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import type { Command, EditorView } from "@codemirror/view";
import { chooseFile, PICTURES } from "../files";
import { type BlockKind, currentBlock, insert, toggleBlock } from "./blocks";
import { currentStyle, toggleStyle } from "./emphasis";
import { insertPicture } from "./paste";
import { BOLD, ITALIC } from "./scan";

interface Tool {
  name: string;
  face?: string;
  key?: string;
  run: Command;
  isOn?: (state: EditorState) => boolean;
}

const styleTool = (name: string, style: number): Tool => ({
  name,
  face: name.charAt(0),
  key: `Mod-${name.charAt(0).toLowerCase()}`,
  run: toggleStyle(style),
  isOn: (state) => Boolean(currentStyle(state) & style),
});

const blockTool = (name: string, kind: BlockKind): Tool => ({
  name,
  run: toggleBlock(kind),
  isOn: (state) => currentBlock(state) === kind,
});

export function toolsFor(key: string): Tool[] {
  const picture: Command = (view) => {
    chooseFile(PICTURES, (file) => insertPicture(view, key, file));
    return true;
  };
  const mention: Command = (view) => {
    const { from } = view.state.selection.main;
    insert(view, /[\p{L}\p{N}]/u.test(view.state.sliceDoc(from - 1, from)) ? " @" : "@");
    return startCompletion(view);
  };
  return [
    styleTool("Bold", BOLD),
    styleTool("Italic", ITALIC),
    blockTool("Heading", "heading"),
    blockTool("List", "bullet"),
    { ...blockTool("Numbered list", "number"), face: "1. 2." },
    blockTool("Quote", "quote"),
    { name: "Picture", run: picture },
    { name: "Mention", face: "@ Mention", run: mention },
  ];
}

/** Tab passes it by. Alt and F10 enters it, as in other editors. */
export function Toolbar({ tools, view }: { tools: Tool[]; view: EditorView | null }) {
  const onKeyDown = (event: KeyboardEvent) => {
    const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    (next as HTMLElement | undefined)?.focus();
    if (event.key === "Escape") view?.focus();
  };
  return (
    <div class="toolbar" role="toolbar" aria-label="Formatting" onKeyDown={onKeyDown}>
      {tools.map(({ name, face, key, run, isOn }) => (
        <button
          key={name}
          type="button"
          class={`quiet ${name.toLowerCase()}-tool`}
          tabIndex={-1}
          title={key ? `${name} (Ctrl+${face})` : name}
          aria-label={name}
          aria-pressed={isOn && Boolean(view?.hasFocus && isOn(view.state))}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            view?.focus();
            if (view) run(view);
          }}
        >
          {face ?? name}
        </button>
      ))}
    </div>
  );
}
