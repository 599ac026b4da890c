"""Checks that no piece has a player's address, and that the brochure has no player's name."""

from collections.abc import Iterator, Sequence

from printgen.audit.areas import Area, File
from printgen.audit.findings import Excerpt, Finding, leaks, with_hint
from printgen.audit.wanted import START_HERE
from printgen.diagnostics import Hint
from printgen.model.authored import Authored
from printgen.model.event import Event
from printgen.model.published import PLAYER_NAMED, names_in, players_names
from printgen.pieces.kinds.brochure import KIND as BROCHURE


class PlayersDetails:
    """Finds players' addresses and names in the places that the search for leaks lets pass.

    Those are an address in an organiser's or storyteller's file, and a name in the brochure's
    public text.
    """

    def __init__(self, event: Event, texts: Sequence[Authored]) -> None:
        typed_out = " ".join(text.text for text in texts if text.field != "email").casefold()
        given = (text for text in texts if text.field == "email" and "@" in text.text)
        self._addresses = [text for text in given if text.text.casefold() not in typed_out]
        is_meant = any(PLAYER_NAMED in text.entry.silence for text in texts)
        # One word alone, such as May, is too often chance.
        names = {name for name in players_names(event) if " " in name and not is_meant}
        self._names = [text for text in texts if text.field == "player" and text.text in names]

    def astray(self, file: File, areas: Sequence[Area]) -> Iterator[Finding]:
        """Report the addresses or names that the file should not show."""
        if self._addresses and (file.path == START_HERE or file.path.startswith("storyteller/")):
            for area in areas:
                letters = "".join(area.text.split()).casefold()
                found = (one for one in self._addresses if one.text.casefold() in letters)
                yield from leaks(file.shown, (Excerpt(one, one.text, area.page) for one in found))
        if self._names and file.path == BROCHURE.file.path:
            hint = Hint(
                f"reword it; or if it is meant, add `silence: {PLAYER_NAMED}` to its entry",
                "reword it, or say under Write that it is deliberate",
            )
            sources = {one.text: one for one in self._names}
            for area in areas:
                named = names_in(" ".join(area.text.split()), set(sources))
                shown = (Excerpt(sources[name], name, area.page) for name in named)
                yield from (with_hint(finding, hint) for finding in leaks(file.shown, shown))
