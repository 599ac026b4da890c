"""Reports players' names in the site and the brochure, which anyone at all may read."""

import re
from collections.abc import Iterator

from printgen.diagnostics import Hint, Location, Problems
from printgen.model.event import Event

PLAYER_NAMED = "player-named"


def has_brochure(event: Event) -> bool:
    """Return whether there are parts to choose from: any with a teaser, or characters described."""
    return any(one.teaser or (one.advertised and event.characters) for one in event.present)


def players_names(event: Event) -> set[str]:
    """Return the players' names, except very short ones and any that a character also has."""
    people = event.people.values()
    players = {person.player for person in people if len(person.player) > 2}
    return players - {name for person in people for name in (person.name, person.short_name)}


def names_in(text: str, names: set[str]) -> list[str]:
    """Return those of the names that the text has as whole words, sorted."""
    present = sorted(name for name in names if name in text)
    return [name for name in present if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)]


def report_named_players(event: Event, problems: Problems) -> None:
    """Report a player's name that is typed out in text for the site or the brochure.

    A full name is an error. One word, such as Will, identifies nobody and may be there by chance.
    A reference to a player is dealt with earlier, as it is resolved.
    """
    players = players_names(event)
    for text, location, where in _published(event) if players else ():
        for player in names_in(text, players):
            message = f"{player} is a player's name, and this text goes {where}"
            hint = Hint("reword it", may_silence=True)
            report = problems.error if " " in player else problems.warn
            report(PLAYER_NAMED, message, location.narrowed_to(player), hint)


def _published(event: Event) -> Iterator[tuple[str, Location, str]]:
    """Yield each text to search, with its place and the words that say where it is published."""
    details, site, brochure = event.details, "on the public site", "in the public brochure"
    if event.is_invictus or has_brochure(event):
        for name in ("title", "subtitle"):
            where = site if event.is_invictus else brochure
            yield getattr(details, name), details.place_of(name), where
    yield from ((m.text.text, m.place_of("text"), site) for m in event.moves if not m.secret)
    if has_brochure(event):
        yield details.advertised.text, details.place_of("introduction"), brochure
        yield details.venue, details.place_of("venue"), brochure
        yield from ((run.venue, run.place_of("venue"), brochure) for run in event.runs)
        for person in event.present:
            field = "teaser" if person.teaser else "concept"
            yield person.advertised.text, person.place_of(field), brochure
