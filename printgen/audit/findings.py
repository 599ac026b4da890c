"""What the audit found, in words for someone who is about to print."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from printgen.audit.number_matching import ShownNumber
from printgen.audit.wanted import Wanted
from printgen.diagnostics import Diagnostic, Hint, Location, Severity
from printgen.model.authored import Authored
from printgen.pieces.keys import PieceKey

BUILD_AGAIN = Hint("build again with `printgen build`", "make the files again")
EXPLAINED_BY_AN_EDIT = (
    *("missing-text", "missing-piece", "missing-file"),
    *("wrong-number", "missing-number", "wrong-qr-code"),
)
_QUOTED_WORDS, _QUOTED_LETTERS = 8, 60


@dataclass(frozen=True)
class Finding:
    """A diagnostic from the audit, with the file and perhaps the piece that it concerns."""

    diagnostic: Diagnostic
    path: str = ""
    piece: PieceKey | None = None  # set when a later build of that piece would explain it


def about(
    path: str, code: str, message: str, hint: str | Hint = BUILD_AGAIN, severity: Severity = "error"
) -> Finding:
    """Make a finding about a file as a whole, where no line of the event is to blame."""
    return Finding(Diagnostic(severity, code, message, hint, Location(path)), path)


def missing_text(
    path: str, where: str, piece: PieceKey, lost: Iterable[tuple[Authored, str]], own_layouts: bool
) -> Iterator[Finding]:
    """Yield an error for each entry that has passages among those `lost` from a piece."""
    hint = "if the event's own layout leaves it out, put it back; then " if own_layouts else ""
    for text, passage, more in _by_entry(lost):
        message = f"{where} lacks {_named(text)}: {_quoted(passage)}{more}"
        found = Diagnostic(
            "error", "missing-text", message, then_build_again(hint), _at(text, passage)
        )
        yield Finding(found, path, piece)


def leaks(path: str, where: str, astray: Iterable[tuple[Authored, str]]) -> Iterator[Finding]:
    """Yield an error for each entry that has passages among those found `astray`."""
    hint = BUILD_AGAIN.within("do not print, send or publish this file; ")
    for text, passage, more in _by_entry(astray):
        message = f"{where} gives away {_named(text)}: {_quoted(passage)}{more}"
        yield Finding(Diagnostic("error", "leak", message, hint, _at(text, passage)), path)


def wrong_number(path: str, where: str, want: Wanted, figure: ShownNumber, shown: str) -> Finding:
    message = (
        f"{where} shows {figure.called} as {shown}, but the event gives {figure.value or 'none'}"
    )
    return Finding(
        Diagnostic("error", "wrong-number", message, BUILD_AGAIN, want.location), path, want.key
    )


def missing_number(path: str, where: str, want: Wanted, figure: ShownNumber, own: bool) -> Finding:
    """Report a number that a piece does not show. On the event's `own` layout it is a warning."""
    message = f"{where} does not show {figure.called}: {figure.value}"
    hint = "if the event's own layout leaves it out, put it back" if own else BUILD_AGAIN
    found = Diagnostic(
        "warning" if own else "error", "missing-number", message, hint, want.location
    )
    return Finding(found, path, want.key)


def with_hint(finding: Finding, hint: str | Hint) -> Finding:
    return replace(finding, diagnostic=replace(finding.diagnostic, advice=hint))


def pages_named(pages: Sequence[int]) -> str:
    first, last = min(pages), max(pages)
    return f"page {first}" if first == last else f"pages {first} to {last}"


def _by_entry(found: Iterable[tuple[Authored, str]]) -> Iterator[tuple[Authored, str, str]]:
    """Yield one passage for each entry, with its text and a phrase that counts the others.

    A finding for each passage would make a hundred for one swapped packet.
    """
    entries: dict[int, dict[str, Authored]] = {}
    for text, passage in found:
        entries.setdefault(id(text.owner or text.entry), {}).setdefault(passage, text)
    for passages in entries.values():
        passage, text = min(passages.items(), key=lambda pair: pair[1].field != "secrets")
        count = len(passages) - 1
        fields = ", ".join(
            f"`{name}`" for name in dict.fromkeys(t.field for t in passages.values())
        )
        yield text, passage, f", and {count} more of {fields}" if count else ""


def _named(text: Authored) -> str:
    name = _name_of(text.entry) or f"a {text.entry.noun}"
    if text.owner and not _name_of(text.entry):
        name += f" of {_name_of(text.owner)}"
    return f"the `{text.field}` of {'the event' if text.section == 'event' else name}"


def _name_of(entry: object) -> str:
    return getattr(entry, "name", "") or getattr(entry, "title", "")


def _quoted(passage: str) -> str:
    opening = " ".join(passage.split()[:_QUOTED_WORDS])[:_QUOTED_LETTERS]
    return f'"{opening}"' if opening == " ".join(passage.split()) else f'"{opening}…"'


def _at(text: Authored, passage: str) -> Location:
    """Find where a passage starts in the event's source, or else return the text's location.

    The source has Markdown and references in it, so fewer and fewer of the opening words are looked
    for.
    """
    words = passage.split()
    places = (text.location.find(" ".join(words[:count])) for count in (6, 3, 2))
    return next(filter(None, places), text.location)


def then_build_again(first: str) -> Hint:
    """Advise building again after those words."""
    return Hint(first + BUILD_AGAIN.text, f"{first}{BUILD_AGAIN.in_app}")
