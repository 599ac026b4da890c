"""The `print` section. Each setting is also a flag and a Python argument, which win over it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Listing, Node, Pair, Record, Scalar
from printgen.inputs.values import parse_offset
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Kind, Readers, declare, fields_of
from printgen.model.parsing.kinds import FLAG, LIST_SCHEMA, TEXT_SCHEMA, choice, parsed, whole
from printgen.model.parsing.typed_entries import Reading, read_merged
from printgen.model.sections.section import Located, Section
from printgen.text.odd_characters import one_line, tidy
from printgen.text.spelling import quoted, suggest

ORGANISER = Readers.ORGANISER


def _stock(node: Node, reading: Reading) -> str | None:
    name = shapes.text(node, reading)
    return one_line(name.text) or None if name else None


def _offset(node: Node, reading: Reading) -> tuple[float, float] | None:
    if isinstance(node, Listing):
        node = Scalar(";".join(part.text for part in shapes.texts(node, reading)), node.location)
    return parsed(parse_offset, node, reading)


PAGES = ("primer", "sheet", "order", "handouts", "cast-list", "rules")
_PAGE = choice(*PAGES, handout="handouts", group="order", whoswho="cast-list")


def _packet(node: Node, reading: Reading) -> tuple[str, ...] | None:
    first: dict[str, Scalar] = {}
    for name in (one for line in shapes.names(node, reading) for one in shapes.split(line, ",")):
        page = _PAGE.read(name, reading)
        if page and first.setdefault(page, name) is not name:
            message = reading.about(f"`{page}` is listed twice")
            reading.error("bad-value", message, name.location, "keep the one that is in its place")
    return tuple(first) or None


def _files(node: Node, reading: Reading) -> tuple[str, ...]:
    """Read names of files as `--only` does. Which ones there are is checked with the build."""
    names = (one for line in shapes.names(node, reading) for one in shapes.split(line, "[,;]"))
    stems = (stem_of(one_line(name.text)) for name in names)
    return tuple(dict.fromkeys(stem for stem in stems if stem != "none"))


def stem_of(name: str) -> str:
    """Return a file's name as `--only` and `omit` know it, given it as typed."""
    return (
        name.casefold().rpartition("/")[2].removesuffix(".pdf").replace("_", "-").replace(" ", "-")
    )


_FILES = Kind("files", _files, LIST_SCHEMA, default=())
_PACKET = Kind("pages", _packet, LIST_SCHEMA, default=PAGES, choices=PAGES)
_STOCK = Kind("stock", _stock, TEXT_SCHEMA)
_OFFSET = Kind("offset", _offset, LIST_SCHEMA, default=(0.0, 0.0))
_FLIP = choice(
    "long-edge", "short-edge", "off", long="long-edge", short="short-edge", no="off", false="off"
)


@dataclass(frozen=True, kw_only=True)
class PrintSettings(Located):
    """The paper, stock and printer settings. Stock is named as typed; lengths are in points."""

    noun, name_field = "print section", ""

    paper: Literal["a4", "letter"] | None = declare(
        choice("a4", "letter", usletter="letter"),
        ORGANISER,
        "The size of plain paper. By default that of the named stock, or else A4",
    )
    duplex: Literal["long-edge", "short-edge", "off"] = declare(
        _FLIP, ORGANISER, "The edge on which the printer turns a sheet", default="off"
    )
    labels: str | None = declare(
        _STOCK, ORGANISER, "Label stock, such as `5163`, `L7163` or `plain`"
    )
    badges: str | None = declare(
        _STOCK, ORGANISER, "Badge stock, such as `5395`, `L4785` or `plain`"
    )
    cards: str | None = declare(
        _STOCK, ORGANISER, "A card size, such as `poker`, or ready-cut stock"
    )
    envelope_style: Literal["labels", "direct", "fold-up", "stapled"] = declare(
        choice("labels", "direct", "fold-up", "stapled", label="labels"),
        ORGANISER,
        "Stick on labels, print straight onto envelopes, fold up sheets, or staple small notes",
        default="labels",
    )
    envelope_size: str | None = declare(
        _STOCK, ORGANISER, "The envelopes, such as `DL`, `C6` or `#10`"
    )
    skip_labels: int = declare(
        whole(0), ORGANISER, "How many labels are already gone from the first sheet", default=0
    )
    offset: tuple[float, float] = declare(
        _OFFSET, ORGANISER, "How far right and down to move everything on stock, such as `1mm,-2mm`"
    )
    back_offset: tuple[float, float] = declare(
        _OFFSET, ORGANISER, "How much further to move the backs of cards, such as `3mm,0`"
    )
    packet: tuple[str, ...] = declare(
        _PACKET, ORGANISER, "Which pages a packet has, in order. By default, all of them"
    )
    omit: tuple[str, ...] = declare(
        _FILES, ORGANISER, "Files that are not wanted, by the names that `--only` takes"
    )
    ink_saver: bool = declare(FLAG, ORGANISER, "No colour and no tints")
    large_print: bool = declare(FLAG, ORGANISER, "Large type, for everyone")


SECTION = Section("print", PrintSettings, "Paper, stock and printer settings", is_list=False)


def apply_flags(settings: PrintSettings, flags: Mapping[str, object]) -> PrintSettings:
    """Return the settings with the flags applied over them.

    `flags` are by field name, as typed or as Python values; None is a flag that was not given.
    Numbers in an offset are points. Raises `ValueError` for a value that `print` would refuse.
    """
    for name, value in flags.items():
        if name not in fields_of(PrintSettings):
            near = suggest(name, fields_of(PrintSettings))
            hint = f": did you mean `{near}`?" if near else ""
            raise ValueError(f"{quoted(name)} is not a print setting{hint}")
        if value is None:
            continue
        location, problems = Location("--" + name.replace("_", "-")), Problems()
        text = Scalar(tidy(_as_typed(value), location, problems), location)
        if not text:
            raise ValueError(f"{location.file} needs a value")
        record = Record((Pair(Scalar(name, location), text),), location)
        typed = read_merged(PrintSettings, [record], location, problems)
        for problem in problems:
            message = problem.message.removeprefix(f"`{name}` of {typed.subject}: ")
            raise ValueError(f"{location.file}: {message}; {problem.hint}")
        settings = replace(settings, places={**settings.places, name: location}, **typed.values)
    return settings


def _as_typed(value: object) -> str:
    if isinstance(value, tuple | list):
        return ";".join(f"{v:f}pt" if isinstance(v, int | float) else str(v) for v in value)
    return str(value)
