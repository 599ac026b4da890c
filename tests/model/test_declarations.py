"""A field is declared once, with its readers, and keeps what was typed for it."""

from dataclasses import dataclass

import pytest

from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import Readers, declare, fields_of
from printgen.model.parsing.kinds import PROSE
from printgen.model.sections.section import Entry
from printgen.model.visible import visible_fields
from printgen.pieces.registry import KINDS
from tests.model.events import read, read_files

TYPED = """\
heroes:
  - name: 'Wren ''the Quick'''   # a comment
    health: 06
    concept: plain words
      on two lines
    goals:
      - One  # first
      - &two Two

      # a comment between
    background: |
      # A heading

      Łucja’s "story".


    actions: {Sneak: 3}
    secrets:
      - *two  # the same
  # about Ash
  - name: Ash
"""


def as_typed(node):
    (first, start), (last, end) = node.extent
    lines = list(node.location.lines[first : last + 1])
    lines[-1] = lines[-1][:end]
    return "\n".join(lines)[start:]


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


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_each_value_is_kept_as_typed_with_where_it_starts_and_ends(tmp_path, line_end, encoding):
    data = TYPED.replace("\n", line_end).encode(encoding)
    wren = read_files(tmp_path, {"event.yaml": data}).clean.heroes[0]
    assert {name: as_typed(pair.value) for name, pair in wren.typed.pairs.items()} == {
        "name": "'Wren ''the Quick'''",
        "health": "06",
        "concept": "plain words\n      on two lines",
        "goals": "- One  # first\n      - &two Two",
        "background": '|\n      # A heading\n\n      Łucja’s "story".',
        "actions": "{Sneak: 3}",
        "secrets": "- *two",
    }
    assert as_typed(wren.typed.record) == TYPED[12 : TYPED.index("  # the same")]
    assert (wren.health, wren.typed.pairs["health"].value.text) == (6, "06")


def test_a_markdown_files_values_have_their_extents(tmp_path):
    files = {"heroes/wren.md": '---\nName: "Wren"\n---\n\nOne.\n\nTwo.\n\n'}
    pairs = read_files(tmp_path, files).clean.heroes[0].typed.pairs
    assert [as_typed(node) for node in pairs["name"]] == ["Name", '"Wren"']
    assert as_typed(pairs["background"].value) == "One.\n\nTwo."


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
