"""The forms of an event with `system: none`, which leave out whatever belongs to Invictus."""

import re
from dataclasses import replace

from printgen.editing.forms import Control, Form
from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.orders import MAJOR
from printgen.model.systems import INVICTUS_SECTIONS

# Help that is written for Invictus, by section and field. A section's own has no field.
_HELP = {
    ("characters", ""): "The players' characters",
    ("characters", "order"): "The group that they belong to, if any",
    ("envelopes", ""): "Sealed clues",
    ("orders", ""): "Families, factions and societies",
    ("orders", "name"): "Its name",
    ("signs", ""): "Signs for the rooms",
}
_REWORDED = (
    (r" or Hero\b|, Heroes\b| and Heroes\b", ""),
    (r"\b([Aa])n Order\b", r"\1 group"),
    (r"\bOrder(s?)\b", r"group\1"),
)
_LABELS = {"orders": "Groups", "order": "Group"}
_UNUSED_PHRASES = re.compile(
    r"(attribute|balance|card_rules|codex|dice|dice_rules|fight|hero|ka|narrator|office|orders|site"
    r"|sign\.codex|primer\.lore|envelope\.challenge)(\.|$)"
)
_TERMS = re.compile(
    r"(?i:invictus|unconquered|codex|narrator|hunter|combat|marvel|incapacitated|\bdecks?\b|dice)"
    r"|\{count\} (?:club|heart|diamond|spade)"
    r"|\b(Hero|KA|Orders?|Power)\b|[♣♥♦♠]"
)


def for_system_none(form: Form) -> Form:
    """Return a form without the fields and wording of Invictus.

    A section that belongs to Invictus stays as it is, so that its entries can be read and deleted.
    """
    if form.name in INVICTUS_SECTIONS:
        return form
    about = _HELP.get((form.name, "")) or _reworded(form.about)
    noun = {"orders": "group", "gear": "piece of gear", "traits": "trait"}.get(form.name, "")
    control = _control(form.control, form.name)
    return replace(form, about=about, control=control, label=_LABELS.get(form.name, ""), noun=noun)


def _control(control: Control, section: str) -> Control:
    item = _control(control.item, section) if control.item else None
    fields = {
        name: _control(one, section)
        for name, one in control.fields.items()
        if not (fields_of(control.record)[name].invictus if control.record else _is_unused(one))
    }
    help = _HELP.get((section, control.name)) or _reworded(control.help)
    label = _LABELS.get(control.name, control.label)
    return replace(control, item=item, fields=fields, help=help, label=label)


def _is_unused(key: Control) -> bool:
    """Return whether a known key of the theme or the wording serves only Invictus."""
    return bool(key.name in MAJOR or _UNUSED_PHRASES.match(key.name) or _TERMS.search(key.default))


def _reworded(text: str) -> str:
    for pattern, words in _REWORDED:
        text = re.sub(pattern, words, text)
    return text
