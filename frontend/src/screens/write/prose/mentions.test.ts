import type { FormsView, Outline } from "frame";
import { EditorState, Selection } from "prosemirror-state";
import { expect, test } from "vitest";
import { form, outline } from "../store";
import { lineDocument } from "./documents";
import { learnMentions } from "./mention-words";
import { mentionOffers } from "./mentions";

form.value = { sections: [], mentionable: ["characters", "items"] } as unknown as FormsView;
outline.value = {
  targets: {
    characters: [{ id: "ruth", name: "Ruth Oak", short_name: "Ruth", pronouns: ["she", "her"] }],
    items: [{ id: "ruth", name: "Ruth's key", is_shadowed: true }],
  },
  offers: { "she/her": [{ form: "they", words: "she", example: "" }] },
} as unknown as Outline;
learnMentions({ ruth: { id: "ruth", words: "Ruth Oak", is_sound: true } });

test.each([
  ["Ask @ru", ["ruth", "ruth.short_name", "ruth.they"]],
  ["问@oak", ["ruth", "ruth.short_name", "ruth.they"]],
  ["[[ruth]] left. @she", ["ruth.They"]],
  ["and @ruth she", ["ruth.they"]],
  ["@nobody", []],
  ["sam@ru", undefined],
])("%s", (typed, wanted) => {
  const doc = lineDocument(typed);
  const found = mentionOffers(EditorState.create({ doc, selection: Selection.atEnd(doc) }));
  expect(found?.offers.map(({ mention }) => mention?.typed)).toEqual(wanted);
});
