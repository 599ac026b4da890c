// Signs that turn into formatting as they are typed. Backspace straight after takes that back.
import { InputRule, inputRules, wrappingInputRule } from "prosemirror-inputrules";
import type { MarkType, NodeType } from "prosemirror-model";
import { canJoin, findWrapping } from "prosemirror-transform";
import { schema } from "./schema";

const { paragraph, heading, quote, list, divider } = schema.nodes;

/** Waits for the first letter after the sign, since `- 2 to Hope` and `> 5` mean what they say. */
function blockRule(pattern: RegExp, type: NodeType): InputRule {
  return new InputRule(pattern, (state, [, letter = ""], start, end) => {
    const tr = state.tr.insertText(letter, start, end);
    const $start = tr.doc.resolve(start);
    const [range, at] = [$start.blockRange(), $start.before()];
    if (!range || $start.parent.type !== paragraph) return null;
    if (type.isTextblock) {
      const fits = range.parent.canReplaceWith(range.startIndex, range.endIndex, type);
      return fits ? tr.setNodeMarkup(at, type) : null;
    }
    const wrapping = findWrapping(range, type);
    if (!wrapping) return null;
    const above = tr.wrap(range, wrapping).doc.resolve(at).nodeBefore;
    return above?.hasMarkup(type) && canJoin(tr.doc, at) ? tr.join(at) : tr;
  });
}

function markRule(pattern: RegExp, type: MarkType): InputRule {
  return new InputRule(pattern, (state, [whole, stars = ""], start, end) => {
    const typedEnd = start + whole.length - stars.length;
    if (typedEnd > end || !state.doc.resolve(start).parent.type.allowsMarkType(type)) return null;
    const tr = state.tr.delete(typedEnd, end).addMark(start, typedEnd, type.create());
    return tr.delete(start, start + stars.length).removeStoredMark(type);
  });
}

const mentionRule = new InputRule(
  /\[\[([^[\]\ufffc]{1,200})\]\]$/,
  (state, [, typed], start, end) => {
    const marks = state.doc.resolve(end).marks();
    return state.tr.replaceWith(start, end, state.schema.node("mention", { typed }, [], marks));
  },
);

const dividerRule = new InputRule(/^---$/, (state, _, start, end) => {
  const $start = state.doc.resolve(start);
  const fits = $start.node(-1).canReplaceWith($start.index(-1), $start.index(-1), divider);
  if (!fits || $start.parent.type !== paragraph) return null;
  return state.tr.delete(start, end).insert($start.before(), divider.create());
});

export const lineRules = inputRules({ rules: [mentionRule] });

export const proseRules = inputRules({
  rules: [
    mentionRule,
    dividerRule,
    blockRule(/^- ([\p{L}"“‘'@[*])$/u, list),
    blockRule(/^> ([\p{L}"“‘'@[*])$/u, quote),
    blockRule(/^# ([\p{Lu}\p{Lo}])$/u, heading),
    wrappingInputRule(/^[*•] $/, list, null, (_, above) => !above.attrs.sign),
    wrappingInputRule(
      /^(\d{1,2})([.)]) $/,
      list,
      ([, start, sign]) => ({ start: Number(start), sign }),
      ([, start, sign], { attrs, childCount }) =>
        attrs.sign === sign && attrs.start + childCount === Number(start),
    ),
    markRule(/(?<=^|[\s("“])(\*\*)[\p{L}\ufffc](?:[^*]*[^*\s])?\*\*$/u, schema.marks.bold),
    markRule(/(?<=^|[\s("“])(\*)[\p{L}\ufffc](?:[^*]*[^*\s])?\*$/u, schema.marks.italic),
  ],
});
