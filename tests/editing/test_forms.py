from dataclasses import dataclass

from printgen.app.write.form_view import forms_view
from printgen.editing.forms import forms, record_control
from printgen.editing.values import cleaned, data_for, node_of, value_of
from printgen.model.event import SECTIONS
from printgen.model.parsing import kinds
from printgen.model.parsing.declarations import Declared, Kind, Readers, declare, fields_of
from printgen.model.sections.people import CONTACTS


def test_every_declared_field_is_in_a_form():
    sections = {section["name"]: section for section in forms_view(is_invictus=True)["sections"]}
    assert list(sections) == [*SECTIONS, "theme", "words"]
    for name, section in SECTIONS.items():
        declared = [field for field in fields_of(section.entry) if field != "id"]  # never edited
        assert [field["name"] for field in sections[name]["fields"]] == declared
    own = {field["name"]: field for field in sections["characters"]["fields"]}
    assert (own["hope"]["kind"], own["hope"]["limits"]) == ("whole", (1, 13))
    assert (own["secrets"]["readers"], own["secrets"]["item"]["kind"]) == ("owner", "prose")
    assert own["gear"]["refers_to"] == ("gear",) and own["gear"]["item"]["shape"] == "record"


@dataclass(frozen=True, kw_only=True)
class Page(Declared):
    noun, name_field = "page", ""

    cost: object = declare(kinds.CARDS, Readers.LABEL, "What opens it")
    contents: object = declare(kinds.PROSE, Readers.SEALED, "What it says", on="")


@dataclass(frozen=True, kw_only=True)
class Book(Declared):
    noun = "book"

    pages: object = declare(Kind("pages", print, {}, holds=Page), Readers.OWNER, "Its pages")
    stats: object = declare(kinds.named(kinds.LINE), Readers.OWNER, "Its numbers")
    parts: object = declare(CONTACTS, Readers.OWNER, "Each reader's part", on="")


def test_a_new_kind_of_field_needs_only_its_declaration():
    control = record_control(Book)
    value = {
        "pages": [{"cost": "1♦"}, {}, {"contents": "The end"}],
        "stats": [["Age", "41"]],
        "parts": [["abbie", "You read it."]],
    }
    data = data_for(control, cleaned(control, value), "")
    assert data == {**value, "stats": {"Age": "41"}, "parts": {"abbie": "You read it."}}
    assert value_of(control, node_of(data)) == value
    assert control.fields["parts"].item.kind.name == "prose"


def test_a_notebooks_pages_typed_as_lines_keep_their_words_when_one_is_edited():
    pages, typed = forms()["notebooks"].fields["pages"], "At dusk: Tracks.\n2♦: Tusks."
    value = value_of(pages, node_of(typed))
    assert value == [
        {"open_when": "At dusk", "contents": "Tracks."},
        {"cost": "2♦", "contents": "Tusks."},
    ]
    assert data_for(pages, value, typed) == typed
    value[1]["contents"] = "Bristles."
    assert data_for(pages, value, typed) == value
