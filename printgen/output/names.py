"""File names that are legal and distinct on Windows, macOS and Linux alike."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import count

LONGEST_STEM = 80  # in bytes; Windows allows 260 characters for a whole path
_MARK_LENGTH = 8
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def file_stems(ids: Iterable[str]) -> dict[str, str]:
    """Return a distinct file name, less its extension, for each id: the id itself if it will do."""
    unique = list(dict.fromkeys(ids))
    legal = [name for name in unique if _is_legal(name)]
    sharers = Counter(folded(name) for name in legal)
    stems = {name: name for name in legal if sharers[folded(name)] == 1 or name == folded(name)}
    taken = {folded(stem) for stem in stems.values()}
    for name in sorted(set(unique) - stems.keys()):
        candidates = (_marked(name, attempt) for attempt in count())
        stems[name] = next(stem for stem in candidates if folded(stem) not in taken)
        taken.add(folded(stems[name]))
    return {name: stems[name] for name in unique}


def player_paths(people: Iterable[str]) -> dict[str, str]:
    """Return where each player's own PDF goes in the output folder, by their id."""
    return {person: f"players/{stem}.pdf" for person, stem in file_stems(people).items()}


def folded(name: str) -> str:
    """Return a key that is the same for any two file names that some disk takes for one."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).upper().casefold())


def _is_legal(name: str) -> bool:
    return (
        all(_is_allowed(letter) for letter in name)
        and 0 < len(name.encode("utf-8")) <= LONGEST_STEM
        and name == name.strip(". ")
        and not DEVICE.match(name)
    )


def _is_allowed(letter: str) -> bool:
    return letter.isprintable() and letter not in '<>:"/\\|?*'


def _marked(name: str, attempt: int) -> str:
    """Make a legal stem from what can be kept of the name, and a hash.

    The hash depends only on the name and the attempt, so other ids do not change it.
    """
    plain = "".join(letter if _is_allowed(letter) and letter != "." else " " for letter in name)
    room = LONGEST_STEM - _MARK_LENGTH - 1
    kept = "-".join(plain.split()).encode("utf-8")[:room].decode("utf-8", "ignore")
    digest = hashlib.sha256(f"{attempt} {name}".encode("utf-8", "surrogatepass")).hexdigest()
    return f"{kept.strip('-')}-{digest[:_MARK_LENGTH]}".lstrip("-")
