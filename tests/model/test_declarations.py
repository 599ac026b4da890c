"""A field is declared once, with its readers, and keeps what was typed for it."""

from dataclasses import dataclass

import pytest

from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import Readers, declare, fields_of
from printgen.model.parsing.kinds import PROSE
from printgen.model.sections.section import Entry
from printgen.model.visible import visible_fields
from printgen.pieces.registry import KINDS
from tests.model.events import read


def test_a_field_without_readers_does_not_compile():
    with pytest.raises(TypeError, match=r"Trial\.plot needs `declare`"):

        @dataclass(frozen=True, kw_only=True)
        class Trial(Entry):
            plot: str = ""

    with pytest.raises(TypeError, match="readers"):
        declare(PROSE, about="A plot", on="")


def test_a_field_with_words_must_say_where_they_are_printed():
    with pytest.raises(TypeError, match="`on`"):
        declare(PROSE, Readers.OWNER, "A plot")
    known = {"site", "start-here", *(kind.name for kind in KINDS)}
    for section in SECTIONS.values():
        assert {kind for field in fields_of(section.entry).values() for kind in field.on} <= known


def test_visible_fields_hold_only_what_those_readers_may_see(tmp_path):
    text = """
        heroes: {name: Wren, player: Sam, background: Story, notes: Aside}
        moves: {tier: soft, text: Hush, secret: true}
    """
    event = read(tmp_path, text).clean
    public = visible_fields(event.heroes[0], Readers.PUBLIC)._asdict()
    own = visible_fields(event.heroes[0], Readers.PUBLIC, Readers.ROOM, Readers.OWNER)._asdict()
    assert public["name"] == "Wren" and not {"player", "background"} & set(public)
    assert (own["player"], own["background"].text) == ("Sam", "Story")
    assert not {"notes", "id"} & set(own)
    assert visible_fields(event.moves[0], Readers.PUBLIC) == ()
