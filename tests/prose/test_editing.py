"""Whatever an editor can hold is written as Markdown that prints as it was shown."""

import random
import re

import pytest

from printgen.app.write.trees import blocks_of, tree_of
from printgen.bundle import EXAMPLES
from printgen.diagnostics import Location, Problems
from printgen.inputs.markdown_file import body_of
from printgen.prose import tree as printed
from printgen.prose.editable import read_blocks, read_passages
from printgen.prose.markdown import parse_markdown
from printgen.prose.placeholders import PLACEHOLDER
from printgen.prose.writing import write_markdown
from printgen.text.odd_characters import tidy
from tests.slow import slow

MENTION = re.compile(r"\\(\[\[)|\[\[[^\[\]]+\]\]")
SCRAPS = [
    *("oar", "The lamp", "é", "灯", "of ", "10 o'clock", "5 crowns", "2 to Hope", "£3", "1984. "),
    *"*_\\|[]!#>-+=:()<&`~\"'.,/•–♦$1 \u00a0\t",
    *(" ", " ", "  ", "**", "__", "- ", "– ", "• ", "> ", "# ", " #", "1. ", "2) ", "---", "==="),
    *("[[", "]]", "[[abbie]]", "![a](b.png)", "C:\\new", "\\\\host", "https://a.org/", "7*7"),
    *("__/__", "f*ck", ">:(", "|---|", "<br>", "&amp;", "👩‍👧", "Far. Off it went. " * 14),
]


def text(words, *marks):
    return {"type": "text", "text": words, "marks": [{"type": mark} for mark in marks]}


def node(kind, *content, **attrs):
    inner = [text(one) if isinstance(one, str) else one for one in content]
    return {"type": kind, "attrs": attrs, "content": inner}


def line(*content):
    return node("paragraph", *content)


def written(*content, source=""):
    return write_markdown(*blocks_of({"type": "doc", "content": list(content), "source": source}))


def any_words(chance, is_caption=False):
    for _ in range(chance.randint(0, 5)):
        marks = [] if is_caption else [m for m in ("bold", "italic") if chance.random() < 0.25]
        if (roll := chance.random()) < 0.12:
            yield node("mention", typed="abbie.they") | {"marks": text("", *marks)["marks"]}
        elif roll < 0.24 and not is_caption:
            yield node("line_break")
        else:
            yield text("".join(chance.choices(SCRAPS, k=chance.randint(1, 3))), *marks)


def any_blocks(chance, depth=0):
    kinds = ["paragraph"] * 4 + ["heading", "divider", "picture", "table"]
    for _ in range(chance.randint(1, 2 if depth else 4)):
        match chance.choice(kinds + ["list", "list", "quote"] * (depth < 3)):
            case "paragraph":
                yield line(*any_words(chance))
            case "heading":
                yield node("heading", *any_words(chance), level=chance.randint(1, 6))
            case "divider":
                yield node("divider")
            case "picture":
                yield node("picture", *any_words(chance, True), path="pictures/my map (2).png")
            case "table":
                aligns = chance.choices(["left", "centre", "right"], k=chance.randint(1, 3))
                rows = (
                    node("row", *(node("cell", line(*any_words(chance)), align=a) for a in aligns))
                    for _ in range(chance.randint(1, 3))
                )
                yield node("table", *rows)
            case "quote":
                yield node("quote", *any_blocks(chance, depth + 1))
            case "list":
                items = [
                    node("item", *any_blocks(chance, depth + 1), number=chance.choice([None, 7]))
                    for _ in range(chance.randint(1, 3))
                ]
                sign, start = chance.choice(["", "", ".", ")"]), chance.choice([1, 1, 0, 12])
                yield node("list", *items, sign=sign, start=start)


def letters_shown(nodes, where=()):
    """Each letter that can be seen, with its style and all that it is inside."""
    for one in nodes:
        attrs, marks = one.get("attrs", {}), [mark["type"] for mark in one.get("marks", ())]
        if one["type"] in ("text", "mention"):
            words = one.get("text", "@")
            yield from ((c, "bold" in marks, "italic" in marks, where) for c in seen(words))
        elif one["type"] == "list":
            number = attrs["start"] - 1
            for item in one["content"]:
                number = item["attrs"]["number"] or number + 1
                marker = attrs["sign"] and f"{number}{attrs['sign']}"
                yield from letters_shown(item["content"], (*where, marker))
        elif one["type"] == "table":
            for y, row in enumerate(one["content"]):
                for x, cell in enumerate(row["content"]):
                    yield from letters_shown(
                        cell["content"], (*where, x, y, cell["attrs"]["align"])
                    )
        elif one["type"] == "divider":
            yield "divider", where
        else:
            inner = {"quote": [">"], "heading": [attrs.get("level")], "picture": ["caption"]}
            yield from letters_shown(one["content"], (*where, *inner.get(one["type"], ())))


def letters_printed(blocks, taken, where=()):
    """The same, from what a build parses, and with none of the editor's code."""

    def spelt(spans, where):
        for words, bold, italic in spans:
            for n, part in enumerate(PLACEHOLDER.split(words)):
                one = taken[int(part)] if n % 2 else None
                if one and one.kind == "picture":
                    typed = one.caption.replace("\u200b", "")
                    caption = seen(MENTION.sub(lambda found: found[1] or "@", typed))
                    yield from ((c, False, False, (*where, "caption")) for c in caption)
                else:
                    own = part if not one else one.text if one.kind == "text" else "@"
                    yield from ((c, bold, italic, where) for c in seen(own))

    for block in blocks:
        match block:
            case printed.Paragraph(spans):
                yield from spelt(spans, where)
            case printed.Heading(level, spans):
                yield from spelt(spans, (*where, level))
            case printed.Quote(inner):
                yield from letters_printed(inner, taken, (*where, ">"))
            case printed.ItemList(items):
                for item in items:
                    yield from letters_printed(item.blocks, taken, (*where, item.marker))
            case printed.Table(aligns, rows):
                for y, row in enumerate(rows):
                    for x, cell in enumerate(row):
                        yield from spelt(cell, (*where, x, y, aligns[x]))
            case _:
                yield "divider", where


def seen(words):
    return re.sub(r"[\s\u200b]", "", words)


@pytest.mark.parametrize("seed", [0, 1, *slow(*range(2, 12))])
def test_whatever_can_be_typed_reads_back_and_prints_as_it_was_shown(seed):
    chance = random.Random(seed)
    for _ in range(150):
        content = list(any_blocks(chance))
        stored = tidy(written(*content), Location(""), Problems())
        blocks, taken, _ = parse_markdown(stored)
        assert list(letters_printed(blocks, taken)) == list(letters_shown(content)), stored
        again = tree_of(read_blocks(stored), stored)
        assert blocks_of(again)[0] == blocks_of(again | {"content": content})[0]
        assert write_markdown(*blocks_of(again)) == stored


HAND_WRITTEN = [
    "A _wrapped_\nline, with  two spaces.",
    "Old heading\n===",
    "* one\n  and more\n* __two__",
    "> verse\n> more *verse*",
    "a | b\n--|--:\n1 | 2",
    "cell\tother\nx\ty",
    "Ask [[Abbie\nThorne]] \\* C:\\new.",
    "- 2 to Hope",
    "Before ![A map](<a b.png>) after.",
    "* * *",
    "3) three\n\n7) seven",
]


@pytest.mark.parametrize("seed", [0, *slow(*range(1, 8))])
def test_what_was_not_touched_keeps_its_bytes(seed):
    chance = random.Random(seed)
    for _ in range(100):
        passages = chance.sample(HAND_WRITTEN, 6)
        source = chance.choice(["\n\n", "\n\n\n"]).join(passages)
        content = [tree_of(read_blocks(one), one)["content"] for one in passages]
        gone = chance.randrange(6)
        content[gone], passages[gone] = list(any_blocks(chance)), ""
        nodes = [one for some in content for one in some]
        new = written(*nodes, source=source)
        assert read_blocks(new) == blocks_of({"type": "doc", "content": nodes, "source": ""})[0]
        assert [one for one in passages if one not in new] == [], new


def test_an_edit_to_any_story_of_the_examples_changes_only_its_own_paragraph():
    stories = [body_of(file.read_text("utf-8")).strip() for file in EXAMPLES.rglob("*/*/*.md")]
    assert len(stories) > 10
    for story in stories:
        first, *others = read_passages(story)
        new = write_markdown(
            [*read_blocks("New."), *read_blocks(story)[len(first.blocks) :]], story
        )
        assert new == "New." + ("\n\n" + story.removeprefix(first.text + first.gap)) * bool(others)


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("* X\n  * _c_\n    d\n* e", "* Y\n  - _c_\n    d\n* e"),
        ("> _a_\n> b\n>\n> X", "> _a_\n> b\n>\n> Y"),
    ],
)
def test_a_paragraph_keeps_its_spelling_when_its_item_or_quote_is_edited(source, kept):
    assert write_markdown(read_blocks(source.replace("X", "Y")), source) == kept


def test_paragraphs_that_were_pasted_one_to_a_line_stay_apart_when_the_long_one_is_cut():
    source = "Far. Off it went. " * 14 + "The end.\nSecond _one_.\nThird _one_."
    new = write_markdown([*read_blocks("Short."), *read_blocks(source)[1:]], source)
    assert new == "Short.\n\nSecond _one_.\n\nThird _one_."


@pytest.mark.parametrize(
    ("content", "markdown"),
    [
        (line("Room # 3: 7*7 is __/__ & <b>"), "Room # 3: 7*7 is __/__ & <b>"),
        (line("a ", text("b c ", "bold"), "d"), "a **b c** d"),
        (line("*not* this"), "\\*not\\* this"),
        (line("- 2 to Hope"), "\\- 2 to Hope"),
        (line("1. April"), "1\\. April"),
        (line("a", node("line_break"), "b"), "a  \nb"),
        (node("list", node("item", line("5 crowns"))), "• 5 crowns"),
        (node("quote", line("10 o'clock")), "> \u200b10 o'clock"),
        (node("picture", "Map [old]", path="a.png"), "![Map \\[\u200bold\\]\u200b](a.png)"),
    ],
)
def test_the_markdown_is_plain_where_it_can_be(content, markdown):
    assert written(content) == markdown


@pytest.mark.parametrize(
    "typed",
    [
        "Your permit runs out on __/__/__ and is numbered ___-__.",
        "No.__/__/19__, for £___.__ or £___.__",
        "Tick [_] yes or [_] no, and sign (___) here (___).",
        'Dear "____", you owe "____".',
        "Born **/**/****, number ***-**-1234.",
    ],
)
def test_blanks_to_fill_in_are_printed_as_typed(typed):
    (block,) = read_blocks(typed)
    assert block.lines == (((typed, False, False, False),),)


def test_underscores_round_words_are_still_emphasis_and_alone_a_divider():
    blocks = read_blocks("_a_ (__b__) _« c »_ **♦**\n\n_____\n\n> _____")
    assert [run.text for run in blocks[0].lines[0] if any(run[1:])] == ["a", "b", "« c »", "♦"]
    assert (blocks[1].kind, blocks[2].blocks[0].kind) == ("divider", "divider")
