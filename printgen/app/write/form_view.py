"""Describes each section's form to the Write screen."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from printgen import limits
from printgen.app.write.system_forms import for_system_none
from printgen.editing.forms import Control, Form, forms, label_of
from printgen.model.mentionable import MENTIONABLE
from printgen.model.parsing.declarations import Readers

_READERS = {
    Readers.PUBLIC: "Everyone",
    Readers.ROOM: "Everyone in the room",
    Readers.LABEL: "Whoever sees the outside",
    Readers.OWNER: "Only its owner",
    Readers.SEALED: "Whoever opens it",
    Readers.ORGANISER: "The organiser",
    Readers.STORYTELLER: "Only the storytellers",
}


class ControlView(TypedDict):
    kind: str
    shape: Literal["text", "list", "mapping", "record"]
    choices: tuple[str, ...]
    limits: tuple[float, float] | None
    refers_to: tuple[str, ...]
    takes_mentions: bool
    item: NotRequired["ControlView"]
    fields: NotRequired[list["FieldView"]]
    keys: NotRequired[list["FieldView"]]  # those of a mapping that are known, such as colours


class FieldView(ControlView):
    name: str
    label: str
    help: str
    readers: str
    required: bool
    default: str


class SectionView(TypedDict):
    name: str
    label: str
    noun: str
    about: str
    is_list: bool
    name_field: str
    main_field: str
    owner_noun: str
    fields: list[FieldView]


class ReadersView(TypedDict):
    name: str
    label: str


class FormsView(TypedDict):
    sections: list[SectionView]
    readers: list[ReadersView]
    mentionable: tuple[str, ...]
    most_letters: int


def forms_view(is_invictus: bool) -> FormsView:
    """Describe every section's form, without Invictus's fields if the game is another."""
    shown = forms().values() if is_invictus else map(for_system_none, forms().values())
    return {
        "sections": list(map(_section, shown)),
        "readers": [{"name": one.name.lower(), "label": _READERS[one]} for one in Readers],
        "mentionable": MENTIONABLE,
        "most_letters": limits.PROSE_LETTERS,
    }


def _section(form: Form) -> SectionView:
    entry = form.entry
    return {
        "name": form.name,
        "label": form.label or label_of(form.name),
        "noun": form.noun or (entry.noun if form.is_list else form.name),
        "about": form.about,
        "is_list": form.is_list,
        "name_field": entry.name_field,
        "main_field": entry.main_field if entry.main_field in form.fields else "",
        "owner_noun": getattr(entry, "owner_noun", "owner"),
        "fields": _fields(form.control),
    }


def _control(control: Control, is_printed: bool = True) -> ControlView:
    kind = control.kind
    view = ControlView(
        kind=kind.name,
        shape=control.shape,
        choices=kind.choices,
        limits=kind.limits,
        refers_to=kind.refers_to,
        takes_mentions=is_printed and kind.texts is not None,
    )
    if control.item:
        view["item"] = _control(control.item, control.shape == "mapping" or bool(kind.texts))
    if control.fields:
        view["fields" if control.record else "keys"] = _fields(control)
    return view


def _fields(control: Control) -> list[FieldView]:
    """Describe a record's fields or a mapping's known keys. An id never changes, so has no box."""
    return [
        {
            **_control(one),
            "name": one.name,
            "label": one.label,
            "help": one.help,
            "readers": one.readers.name.lower(),
            "required": one.required,
            "default": one.default,
        }
        for one in control.fields.values()
        if not (control.record and one.name == "id")
    ]
