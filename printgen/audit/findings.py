"""What the audit found, in words for someone who is about to print."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.audit.number_matching import ShownNumber
from printgen.audit.wanted import Wanted
from printgen.diagnostics import Diagnostic, Hint, Location, Severity
from printgen.model.authored import Authored

BUILD_AGAIN = Hint("build again with `printgen build`", "make the files again")
_QUOTED_WORDS, _QUOTED_LETTERS = 8, 60


@dataclass(frozen=True)
class Finding:
    """A diagnostic from the audit, with what a storyteller needs to see the fault for themself.

    `words` are those that leaked or are missing, the number as it is shown (or should be, if it is
    missing), or a QR code's address. They may be secret.
    """

    diagnostic: Diagnostic
    file: str = ""  # in a report, its path in the audited folder; empty for the build as a whole
    page: int | None = None  # of a PDF, from 1. For missing words, the first of their piece
    words: str = ""
    key: str = ""  # in a report, the same for the same fault, in whatever folder it is built


class Excerpt(NamedTuple):
    """Some words of an authored text, and the page that has or lacks them."""

    source: Authored
    words: str
    page: int | None = None


def about(
    path: str, code: str, message: str, hint: str | Hint = BUILD_AGAIN, severity: Severity = "error"
) -> Finding:
    """Make a finding about a file as a whole, where no line of the event is to blame."""
    return Finding(Diagnostic(severity, code, message, hint, Location(path)), path)


def on_page(path: str, page: int, code: str, said: str, words: str = "") -> Finding:
    """Make an error about one page. `said` completes "<the file>, page <n> "."""
    return replace(about(path, code, f"{path}, page {page} {said}"), page=page, words=words)


def missing_text(
    path: str, where: str, lost: Iterable[Excerpt], own_layouts: bool
) -> Iterator[Finding]:
    """Yield an error for each entry that has passages among those `lost` from a piece."""
    first = "if the event's own layout leaves it out, put it back; then " if own_layouts else ""
    for (text, words, page), more in _by_entry(lost):
        message = f"{where} lacks {_named(text)}: {_quoted(words)}{more}"
        hint, place = BUILD_AGAIN.within(first), _at(text, words)
        yield Finding(Diagnostic("error", "missing-text", message, hint, place), path, page, words)


def leaks(
    path: str, astray: Iterable[Excerpt], part: str = "", where: str = ""
) -> Iterator[Finding]:
    """Yield an error for each entry that has words among those found `astray`.

    `part` follows the file and page in the message, and `where` replaces the file.
    """
    hint = BUILD_AGAIN.within("do not print, send or publish this file; ")
    for (text, words, page), more in _by_entry(astray):
        place = f"{where or path}{f', page {page}' if page else ''}{part}"
        message = f"{place} gives away {_named(text)}: {_quoted(words)}{more}"
        yield Finding(
            Diagnostic("error", "leak", message, hint, _at(text, words)), path, page, words
        )


def wrong_number(path: str, page: int, want: Wanted, figure: ShownNumber, shown: str) -> Finding:
    where, given = f"{path}, page {page} ({want.called})", figure.value or "none"
    message = f"{where} shows {figure.called} as {shown}, but the event gives {given}"
    found = Diagnostic("error", "wrong-number", message, BUILD_AGAIN, want.location)
    return Finding(found, path, page, shown)


def missing_number(path: str, page: int, want: Wanted, figure: ShownNumber, own: bool) -> Finding:
    """Report a number that a piece does not show. On the event's `own` layout it is a warning."""
    message = f"{path}, page {page} ({want.called}) does not show {figure.called}: {figure.value}"
    hint = "if the event's own layout leaves it out, put it back" if own else BUILD_AGAIN
    found = Diagnostic(
        "warning" if own else "error", "missing-number", message, hint, want.location
    )
    return Finding(found, path, page, figure.value)


def with_hint(finding: Finding, hint: str | Hint) -> Finding:
    return replace(finding, diagnostic=replace(finding.diagnostic, advice=hint))


def pages_named(pages: Sequence[int]) -> str:
    first, last = min(pages), max(pages)
    return f"page {first}" if first == last else f"pages {first} to {last}"


def _by_entry(found: Iterable[Excerpt]) -> Iterator[tuple[Excerpt, str]]:
    """Yield one excerpt for each entry, with a phrase that counts the others.

    A finding for each passage would make a hundred for one swapped packet.
    """
    entries: dict[int, dict[str, Excerpt]] = {}
    for one in found:
        entries.setdefault(id(one.source.owner or one.source.entry), {}).setdefault(one.words, one)
    for excerpts in entries.values():
        first = min(excerpts.values(), key=lambda one: one.source.field != "secrets")
        count = len(excerpts) - 1
        fields = ", ".join(dict.fromkeys(f"`{one.source.field}`" for one in excerpts.values()))
        yield first, f", and {count} more of {fields}" if count else ""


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
