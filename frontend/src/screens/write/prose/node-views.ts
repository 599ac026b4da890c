// Draws mentions and pictures, which need more than the document knows.
import { effect } from "@preact/signals";
import { NodeSelection } from "prosemirror-state";
import type { NodeViewConstructor } from "prosemirror-view";
import { pictureAddress } from "../files";
import { meaningOf, wordsOf } from "./mention-words";

const mention: NodeViewConstructor = ({ attrs: { typed } }) => {
  const dom = document.createElement("span");
  const destroy = effect(() => {
    const meaning = meaningOf(typed);
    const isWrong = meaning && !meaning.is_sound;
    const fault = meaning?.id ? "This cannot be printed" : "Nothing has this name";
    dom.className = isWrong ? "mention unknown" : "mention";
    dom.title = isWrong ? fault : `A mention, which follows any change: ${typed}`;
    if (dom.textContent !== wordsOf(typed)) dom.textContent = wordsOf(typed);
  });
  return { dom, destroy };
};

/** `key` is the entry's, since a picture's path starts from its file. */
export function nodeViews(key: string): Record<string, NodeViewConstructor> {
  const picture: NodeViewConstructor = ({ attrs: { path } }, view, position) => {
    const dom = document.createElement("figure");
    const image = dom.appendChild(document.createElement("img"));
    Object.assign(image, { src: pictureAddress(key, path), alt: path, className: "pictured" });
    image.contentEditable = "false";
    image.onmousedown = (event) => {
      event.preventDefault();
      view.focus();
      const { doc, tr } = view.state;
      view.dispatch(tr.setSelection(NodeSelection.create(doc, position() ?? 0)));
    };
    const contentDOM = dom.appendChild(document.createElement("figcaption"));
    return {
      dom,
      contentDOM,
      stopEvent: (event) => event.type === "mousedown" && event.target === image,
    };
  };
  return { mention, picture };
}
