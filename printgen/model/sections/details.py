"""The `event` section: the title, the date and the introduction."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from printgen.inputs.nodes import Scalar
from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Readers, declare, derived
from printgen.model.parsing.ids import slug
from printgen.model.parsing.kinds import LINE, NAMES, PROSE, choice, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.section import Noted, Section
from printgen.prose.tree import Prose
from printgen.text.odd_characters import one_line
from printgen.text.spelling import quoted

FORMAT = 2
PUBLIC = Readers.PUBLIC
_INDEX_PAGE = re.compile(r"([^/]/)index\.(?:html?|php)/*$", re.IGNORECASE)
_OTHER_PAGE = re.compile(r"\.(?:html?|php|aspx?)/*$", re.IGNORECASE)


def _address(site: Scalar, _: TypedEntry, resolver: Resolver) -> str:
    """Return the web address of the site's folder, and report one that is unfit for QR codes."""
    address = one_line(site.text)
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        is_web &= parts.username is None
    except ValueError:
        is_web = False
    if not address or (is_web and len(address) <= 200 and not re.search(r'[\s<>"\\?#]', address)):
        folder = _INDEX_PAGE.sub(r"\1", address)
        if _OTHER_PAGE.search(urlsplit(folder).path):
            message = f"{quoted(address)} looks like a page, so the QR codes would lead nowhere"
            hint = "give the address of the folder that holds the site's index.html"
            resolver.problems.warn("bad-site", message, site.location, hint)
        return folder
    message = f"{quoted(address)} is not the web address of a folder"
    hint = "write a short address with no ? or #, such as https://example.org/vigil/"
    resolver.problems.error("bad-site", message, site.location, hint)
    return ""


_ON_SITE = replace(LINE, resolve=lambda text, _, resolver: resolver.line(text, "site"))
DATE = replace(LINE, schema={"not": {"type": ["array", "object"]}})


@dataclass(frozen=True, kw_only=True)
class Details(Noted):
    """The `event` section, resolved: what is true of the event as a whole."""

    noun, name_field, main_field = "event", "title", "introduction"

    id: str = derived("", exported=True)  # names the output folder
    run: str = derived("", exported=True)  # the id of the run that was asked for
    advertised: Prose = derived(Prose())  # the introduction, naming no player
    title: str = declare(
        _ON_SITE,
        PUBLIC,
        "Names the output folder too. By default, the name of the file or folder",
        on="start-here primer binder site",
    )
    subtitle: str = declare(_ON_SITE, PUBLIC, "A line under the title", on="primer binder")
    date: str = declare(DATE, PUBLIC, "When it is played, printed as typed", on="primer binder")
    venue: str = declare(LINE, PUBLIC, "Where it is played", on="primer binder")
    canton: str = declare(
        LINE, PUBLIC, "The Canton in which it is set", on="primer binder", invictus=True
    )
    introduction: Prose = declare(PROSE, PUBLIC, "What every player reads first", on="primer")
    aftermath: Prose = declare(
        PROSE, Readers.STORYTELLER, "What really happened, for the wrap-up", on="wrap-up"
    )
    site: str = declare(
        replace(LINE, resolve=_address),
        PUBLIC,
        "The `https://` or `http://` address where you will publish `site/`",
        on="",
        invictus=True,
    )
    system: Literal["invictus", "none"] = declare(
        choice("invictus", "none"),
        PUBLIC,
        "The game's rules. With `none`, no rules are printed and a character needs only a name",
        default="invictus",
    )
    format: int = declare(
        replace(whole(1), limits=None),
        Readers.ORGANISER,
        f"The version of this format. New events have {FORMAT}",
        default=1,
    )
    ignore: tuple[str, ...] = declare(
        replace(NAMES, read=shapes.texts),
        Readers.ORGANISER,
        "Files, worksheets and columns that are not to be read, such as `plan.xlsx/Cast/Email`",
    )

    @classmethod
    def resolved(cls, typed: TypedEntry, resolver: Resolver, **given: Any) -> Self:
        unnamed = resolver.files.name
        details = super().resolved(
            typed,
            resolver,
            id=slug(one_line(typed.text("title").text) or unnamed),
            places={"title": typed.location} | typed.places,  # a title is printed even if not typed
        )
        advertised = resolver.advertised(typed.text("introduction"), details.introduction)
        return replace(details, title=details.title or unnamed, advertised=advertised)


SECTION = Section("event", Details, "The event's title, date and introduction", is_list=False)
