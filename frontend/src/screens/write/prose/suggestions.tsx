// The list that opens under the cursor, and the keys that work it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Command, type EditorState, Plugin, PluginKey } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { learnMentions } from "./mention-words";
import type { Offer, Offers } from "./mentions";
import { FROM_OUTSIDE } from "./outside-change";

/** `active` is -1 while none is chosen, so that Enter and Tab keep what was typed. */
type Shown = (Offers & { active: number }) | null;

const KEY = new PluginKey<Shown>("suggestions");

export const shownOffers = (state: EditorState) => KEY.getState(state) ?? null;

function accept({ words, mention }: Offer, from: number): Command {
  return (state, dispatch) => {
    const { tr, selection } = state;
    if (mention) {
      const { typed, id } = mention;
      learnMentions({ [typed]: { words, id, is_sound: true } });
      const marks = state.doc.nodeAt(from)?.marks;
      tr.replaceWith(from, selection.head, state.schema.node("mention", { typed }, [], marks));
    } else tr.insertText(words, from, selection.head);
    dispatch?.(tr.setMeta(KEY, null));
    return true;
  };
}

export function suggestions(find: (state: EditorState) => Offers | undefined): Plugin<Shown> {
  const show = (view: EditorView, shown: Shown) => view.dispatch(view.state.tr.setMeta(KEY, shown));
  const offered = (state: EditorState): Shown => {
    const found = state.selection.empty ? find(state) : undefined;
    if (!found?.offers[0]) return null;
    return { ...found, active: found.offers[0].mention ? 0 : -1 };
  };
  return new Plugin<Shown>({
    key: KEY,
    state: {
      init: () => null,
      apply(tr, shown, old, state) {
        if (tr.getMeta(KEY) !== undefined) return tr.getMeta(KEY);
        if (tr.docChanged) return tr.getMeta(FROM_OUTSIDE) && !shown ? null : offered(state);
        return state.selection.eq(old.selection) ? shown : null;
      },
    },
    props: {
      handleDOMEvents: {
        blur: (view) => void (shownOffers(view.state) && show(view, null)),
        click(view) {
          if (!view.state.doc.childCount && view.editable) show(view, offered(view.state));
        },
      },
      handleKeyDown(view, { key, shiftKey, altKey }) {
        const shown = shownOffers(view.state);
        if (!shown || shiftKey || altKey) return false;
        const { offers, active, from } = shown;
        const step = { ArrowDown: active + 1, ArrowUp: Math.max(active, 0) - 1 }[key];
        const chosen = ["Enter", "Tab"].includes(key) && offers[active];
        if (chosen) return accept(chosen, from)(view.state, view.dispatch);
        if (key === "Escape") show(view, null);
        else if (step === undefined) return false;
        else show(view, { ...shown, active: (step + offers.length) % offers.length });
        return true;
      },
      attributes(state): Record<string, string> {
        const active = shownOffers(state)?.active ?? -1;
        return active < 0 ? {} : { "aria-activedescendant": `offer-${active}` };
      },
    },
  });
}

export function Suggestions({ view }: { view?: EditorView }) {
  const list = useRef<HTMLDivElement>(null);
  const shown = view?.hasFocus() && shownOffers(view.state);
  useLayoutEffect(() => {
    const box = list.current?.offsetParent?.getBoundingClientRect();
    if (!view || !shown || !list.current || !box) return;
    const { left, bottom } = view.coordsAtPos(shown.from);
    const furthest = Math.max(0, box.width - list.current.offsetWidth);
    list.current.style.left = `${Math.min(left - box.left, furthest)}px`;
    list.current.style.top = `${bottom - box.top}px`;
    list.current.children[shown.active]?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  if (!view || !shown) return null;
  return (
    <div
      ref={list}
      class="offers"
      role="listbox"
      aria-label="Suggestions"
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {shown.offers.map((offer, n) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the editor takes the keys
        <div
          key={n}
          id={`offer-${n}`}
          role="option"
          tabIndex={-1}
          aria-selected={n === shown.active}
          onClick={() => accept(offer, shown.from)(view.state, view.dispatch)}
        >
          {offer.words} <small>{offer.detail}</small>
        </div>
      ))}
    </div>
  );
}
