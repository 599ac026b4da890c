"""Tells whether a build is out of date, and says so in what was found in it."""

import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from printgen.audit.findings import BUILD_AGAIN, Finding, about, with_hint
from printgen.diagnostics import Diagnostic, Location
from printgen.output.manifest import Manifest
from printgen.output.manifest_file import MANIFEST, PARTIAL
from printgen.pieces.files import CUED

_EXPLAINED_BY_AN_EDIT = (
    *("missing-text", "missing-piece", "missing-file"),
    *("wrong-number", "missing-number", "wrong-qr-code"),
)


def edit_since(
    folder: Path, manifest: Manifest | None, digest: str, home: Path, sources: Sequence[str]
) -> Finding | None:
    """Return a warning if the event has changed since the build in `folder`.

    The event's `digest` shows a change to its words or pictures. Only the times of its `sources`,
    in `home`, show one to its layouts or settings. A time in the future shows nothing.
    """
    built, now = _changed_at(folder / MANIFEST), time.time()
    saved = [file for file in sources if 0 < built < _changed_at(home / file) <= now]
    if saved:
        message = f"{folder} is out of date: {saved[0]} was saved after it was built"
    elif manifest and manifest.digest != digest:
        message = f"{folder} is out of date: the event's words or pictures have changed"
    else:
        return None
    place = Location(saved[0] if saved else str(folder))
    return Finding(Diagnostic("warning", "edited-since-build", message, BUILD_AGAIN, place))


def blaming(edit: Finding | None, found: Iterable[Finding]) -> Iterator[Finding]:
    """Yield the `edit`, if any, and the findings, with a word of it in each that it may explain."""
    hint = BUILD_AGAIN.within("the event was edited after this build, which may be why; ")
    yield from filter(None, [edit])
    for one in found:
        yield with_hint(one, hint) if edit and one.diagnostic.code in _EXPLAINED_BY_AN_EDIT else one


def as_replaced(found: Iterable[Finding], folder: Path, manifest: Manifest) -> Iterator[Finding]:
    """Give one warning for all the ways in which a full build differs from the event.

    It is for a build that has a reprint beside it. Damage and a lost file are still errors, and so
    is a leak, except among the cued handouts: the storytellers hold those, and the slip sorts them.
    """
    message = f"{folder} is out of date, and older than the reprint in {folder / PARTIAL}"
    hint = BUILD_AGAIN.within("before you print or send any file but the reprint's, ")
    yield about(str(folder), "replaced-by-partial", message, hint, "warning")
    built = {str(folder / file.path) for file in manifest.files}
    for one in found:
        code, was_built = one.diagnostic.code, one.file in built
        if code == "missing-file":
            is_a_difference = not was_built
        elif code == "leak":
            is_a_difference = one.file == str(folder / CUED.path)
        else:
            is_a_difference = was_built and code in (*_EXPLAINED_BY_AN_EDIT, "unexpected-file")
        if not is_a_difference:
            yield one


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
