"""The `event` section: the title, the date and the introduction."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from printgen.model.parsing import shapes
from printgen.model.parsing.declarations import Readers, declare, derived
from printgen.model.parsing.ids import slug
from printgen.model.parsing.kinds import LINE, NAMES, PROSE, choice, whole
from printgen.model.parsing.resolver import Resolver
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.model.sections.section import Noted, Section
from printgen.model.site_address import local_address, local_name, web_address
from printgen.prose.tree import Prose
from printgen.text.odd_characters import one_line

FORMAT = 2
PUBLIC = Readers.PUBLIC
_ON_SITE = replace(LINE, resolve=lambda text, _, resolver: resolver.line(text, "site"))
DATE = replace(LINE, schema={"not": {"type": ["array", "object"]}})


@dataclass(frozen=True, kw_only=True)
class Details(Noted):
    """The `event` section, resolved: what is true of the event as a whole."""

    noun, name_field, main_field = "event", "title", "introduction"

    id: str = derived("", exported=True)  # names the output folder
    run: str = derived("", exported=True)  # the id of the run that was asked for
    local_name: str = derived(local_name("", ""))  # by which phones find `printgen tonight`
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
        replace(LINE, resolve=lambda text, _, resolver: web_address(text, resolver.problems)),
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
        name = local_name(details.id, resolver.numbering.local_name)
        title = details.title or unnamed
        return replace(details, title=title, advertised=advertised, local_name=name)

    @property
    def printed_site(self) -> str:
        """The address to which the QR codes lead: `site`, or else the one on the local network."""
        return self.site or local_address(self.local_name)


SECTION = Section("event", Details, "The event's title, date and introduction", is_list=False)
