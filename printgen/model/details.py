"""The `event` section, and what it must keep off the public site."""

import re
from urllib.parse import urlsplit

from printgen.diagnostics import Problems
from printgen.model.event import Details, Event
from printgen.model.forms import DetailsForm
from printgen.model.ids import slug
from printgen.model.resolver import Resolver
from printgen.sources.characters import one_line
from printgen.sources.nodes import Scalar
from printgen.sources.spelling import quoted

FORMAT = 1


def resolve_details(form: DetailsForm, file_name: str, resolver: Resolver) -> Details:
    return Details(
        **resolver.entry(slug(one_line(form.title.text) or file_name), form),
        title=resolver.line(form.title, "site") or file_name,
        subtitle=resolver.line(form.subtitle, "site"),
        date=resolver.line(form.date),
        venue=resolver.line(form.venue),
        canton=resolver.line(form.canton),
        introduction=resolver.prose(form.introduction),
        site=_site(form.site, resolver.problems),
    )


def is_readable_format(form: DetailsForm, problems: Problems) -> bool:
    if (form.format or FORMAT) <= FORMAT:
        return True
    message = f"this event is in format {form.format}, and this printgen reads format {FORMAT}"
    hint = "install a newer printgen"
    problems.error("newer-format", message, form.origin.place_of("format"), hint)
    return False


def _site(site: Scalar, problems: Problems) -> str:
    address = one_line(site.text)
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        is_web &= parts.username is None
    except ValueError:
        is_web = False
    if not address or (is_web and len(address) <= 200 and not re.search(r'[\s<>"\\?#]', address)):
        return address
    message = f"{quoted(address)} is not the web address of a folder"
    hint = "write a short address with no ? or #, such as https://example.org/vigil/"
    problems.error("bad-site", message, site.location, hint)
    return ""


def warn_of_players_on_site(event: Event, problems: Problems) -> None:
    """A reference to a player is refused as it is read. This finds a name that was typed out."""
    people = event.people.values()
    players = {person.player for person in people if len(person.player) > 2}
    players -= {name for person in people for name in (person.name, person.short_name)}
    details = event.details
    texts = [(getattr(details, name), details.place_of(name)) for name in ("title", "subtitle")]
    texts += [(move.text.text, move.place_of("text")) for move in event.moves if not move.secret]
    everything = "\n".join(text for text, _ in texts)
    for player in sorted(player for player in players if player in everything):
        for text, location in texts:
            if player in text and re.search(rf"(?<!\w){re.escape(player)}(?!\w)", text):
                message = f"{player} is a player's name, and this text goes on the public site"
                hint = "reword it; or if it is only chance, add `silence: player-named`"
                problems.warn("player-named", message, location.narrowed_to(player), hint)
