"""Describes the form for each section, and the control for each field, from their declarations."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from printgen.bundle import LAYOUTS
from printgen.model.event import SECTIONS
from printgen.model.parsing import kinds
from printgen.model.parsing.declarations import Declared, Kind, Readers, fields_of
from printgen.model.sections.groups import EVERYONE, GROUP
from printgen.prose.wording import bundled_words
from printgen.rules.cards import Suit
from printgen.theme.styles import Family, Style, bundled_theme
from printgen.theme.theme_file import OrderLook, ThemeFile
from printgen.theme.words_file import WordsFile

# A text, a list, a mapping as a list of `[key, value]`, or a record as a dictionary of its fields.
Value: TypeAlias = Annotated[Any, "form value"]

_LABELS = {"ka": "KA", "npcs": "NPCs"}
_ONE_TEXT = ("offset", "cards")  # these may be typed as lists too


@dataclass(frozen=True)
class Control:
    """How one value is edited. With a `name`, it is a field, or a mapping's known key."""

    kind: Kind
    shape: Literal["text", "list", "mapping", "record"] = "text"
    item: "Control | None" = None  # of a list or a mapping
    record: type[Declared] | None = None
    fields: Mapping[str, "Control"] = field(default_factory=dict)  # or a mapping's known keys
    name: str = ""
    label: str = ""
    help: str = ""
    readers: Readers = Readers.PUBLIC
    required: bool = False
    default: str = ""

    def inner(self, key: str = "") -> "Control":
        """Return the control for a list's items, or for what is under a key."""
        found = self.fields.get(key, self.item)
        assert found
        return found


@dataclass(frozen=True)
class Form:
    """The form for one section of the event, or for one of the files in layouts/."""

    name: str
    about: str
    entry: type[Declared]
    control: Control
    is_list: bool = False
    shorthand: str = ""
    label: str = ""  # unless given, these follow from its name and its entry
    noun: str = ""

    @property
    def fields(self) -> Mapping[str, Control]:
        return self.control.fields


@cache
def forms() -> Mapping[str, Form]:
    """Return every form by name: one for each section, then `theme` and `words`."""
    sections = (
        Form(s.name, s.about, s.entry, record_control(s.entry), s.is_list, s.shorthand)
        for s in SECTIONS.values()
    )
    return {form.name: form for form in (*sections, _theme(), _words())}


def label_of(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def record_control(entry: type[Declared]) -> Control:
    """Return the control for a whole entry, which holds one for each declared field."""
    fields = {
        name: replace(
            _named(control_of(declared.kind), name, declared.default),
            label=declared.heading or label_of(name),
            help=declared.about,
            readers=declared.readers,
            required=declared.required,
        )
        for name, declared in fields_of(entry).items()
    }
    return Control(kinds.entry(entry), "record", record=entry, fields=fields)


def control_of(kind: Kind) -> Control:
    """Return the control for a kind of field.

    The kind's schema says whether it is a mapping or a list, so a new kind needs nothing here.
    """
    if kind.record:
        return record_control(kind.record)
    if kind.holds:
        return Control(kind, "list", record_control(kind.holds))
    if "additionalProperties" in kind.schema:
        each = kind.each or (kinds.PROSE if kind.refers_to else kinds.LINE)
        return Control(kind, "mapping", control_of(each))
    if "items" not in kind.schema or kind.name in _ONE_TEXT:
        return Control(kind)
    if kind.refers_to:
        kind = replace(kind, choices=(EVERYONE,)) if kind is GROUP else kind
        item = replace(kinds.reference(*kind.refers_to), choices=kind.choices)
    elif kind.choices:
        item = kinds.choice(*kind.choices)
    else:
        item = kinds.PROSE if kind.name == kinds.PROSE_LIST.name else kinds.LINE
    return Control(kind, "list", Control(item))


def _named(control: Control, name: str, default: object = "") -> Control:
    """Return the control as a named field or known key, with its default as it would be typed."""
    if control.shape == "record" and default:
        given = default if isinstance(default, Mapping) else vars(default)
        fields = {key: _named(one, key, given.get(key)) for key, one in control.fields.items()}
        control = replace(control, fields=fields)
    match default:
        case bool():
            typed = "yes" if default else "no"
        case Suit():
            typed = default.attribute
        case Path():
            typed = default.name
        case str() | int() | float():
            typed = str(default)
        case _:
            typed = ""
    return replace(control, name=name, label=label_of(name), default=typed)


def _with_keys(mapping: Control, item: Control, defaults: Mapping[str, object]) -> Control:
    keys = {name: _named(item, name, default) for name, default in defaults.items()}
    return replace(mapping, item=item, fields=keys)


def _theme() -> Form:
    theme, whole = bundled_theme(), record_control(ThemeFile)
    colour = Control(kinds.colour(warn_if_unquoted=False))
    bundled = tuple(sorted(file.name for file in (LAYOUTS / "fonts").glob("*.ttf")))
    font, family = replace(kinds.NAME, name="font", choices=bundled), record_control(Family)
    family = replace(family, fields={k: replace(c, kind=font) for k, c in family.fields.items()})
    own = whole.fields
    fonts = _with_keys(own["fonts"], family, theme.families)
    fallback = _named(Control(kinds.LINES, "list", Control(font)), "fallback")
    fields = {
        "logo": own["logo"],
        "colours": _with_keys(own["colours"], colour, theme.colours),
        "fonts": replace(fonts, fields={**fonts.fields, "fallback": fallback}),
        "orders": _with_keys(own["orders"], record_control(OrderLook), theme.orders),
        "styles": _with_keys(own["styles"], record_control(Style), theme.styles),
        "ink_saver": _with_keys(own["ink_saver"], colour, theme.ink_saver),
    }
    return Form("theme", "The logo, colours and fonts", ThemeFile, replace(whole, fields=fields))


def _words() -> Form:
    whole, phrases = record_control(WordsFile), bundled_words().phrases
    phrase = Control(replace(kinds.NAME, name="phrase"))
    listed = Control(kinds.PROSE_LIST, "list", phrase)
    keys = {
        key: _named(phrase, key, one)
        if isinstance(one, str)
        else _named(listed, key, "\n".join(one))
        for key, one in phrases.items()
        if key != "language"
    }
    words = replace(whole.fields["words"], shape="mapping", item=phrase, fields=keys)
    language = replace(whole.fields["language"], kind=kinds.NAME, default=str(phrases["language"]))
    control = replace(whole, fields={"language": language, "words": words})
    return Form("words", "The fixed wording, to change or translate", WordsFile, control)
