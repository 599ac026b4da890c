"""Words each player's email, and says who cannot have one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import blake2s

from printgen.diagnostics import Problems
from printgen.inputs.addresses import address_in
from printgen.model.event import Event, Person
from printgen.prose.tree import ItemList, ProseBlock, Table, passages
from printgen.prose.wording import Words
from printgen.text.spelling import quoted

PHRASES = ("subject", "message", "when", "where", "costume", "closing")  # under `mail`


@dataclass(frozen=True)
class Letter:
    """The email for one character's player, with its address if there is a usable one."""

    person: Person
    typed_address: str
    address: str  # empty if none was given, or it is bad
    subject: str
    message: str
    costume: str
    held: str = ""  # why it must not go yet

    @property
    def digest(self) -> str:
        """A digest that changes with its address or its words."""
        said = ascii((self.address, self.subject, self.message))
        return blake2s(said.encode(), digest_size=8).hexdigest()

    @property
    def fault(self) -> str:
        """Why this letter can have no draft, or an empty string if it can."""
        if self.address or self.held:
            return self.held
        if self.typed_address:
            return f"{quoted(self.typed_address)} is not one email address"
        return "no email address" if self.person.player else "nobody plays them yet"


def letters(
    event: Event, words: Words, problems: Problems, held: Mapping[str, str] = {}
) -> list[Letter]:
    """Return a letter for everyone who is not absent, in packet order.

    `held` says why some must not go yet, by character. Warns of a bad address, and of one that
    different players share.
    """
    cast, first = {one.character: one for one in event.cast}, dict[str, Person]()
    found = []
    for person in event.present:
        casting = cast.get(person.id)
        letter = _letter(person, casting.email if casting else "", event, words)
        found.append(replace(letter, held=held.get(person.id, "")))
        if not casting or not casting.email:
            continue
        place, other = casting.place_of("email"), first.setdefault(letter.address.lower(), person)
        if letter.fault:
            message = f"{letter.fault}, so there is no draft for {person.name}"
            problems.warn("bad-email", message, place, "write just one, such as jo@example.org")
        elif other.player != person.player:
            message = f"{person.name} and {other.name} have different players, but one address"
            hint = "check it, since whoever reads that mail gets the secrets of both"
            problems.warn("shared-email", message, place, hint)
    return found


def _letter(person: Person, typed: str, event: Event, words: Words) -> Letter:
    details, costume = event.details, "\n".join(_lines(person.costume.blocks))
    blanks = {
        "player": person.player or person.short_name,
        "character": person.name,
        "title": details.title,
        "date": details.date,
        "venue": details.venue,
        "costume": costume,
    }
    say = {key: words.say(f"mail.{key}", **blanks).strip() for key in PHRASES}
    practical = (details.date and say["when"], details.venue and say["where"])
    parts = say["message"], "\n".join(filter(None, practical)), costume and say["costume"]
    message = "\n\n".join(filter(None, (*parts, say["closing"])))
    subject = " ".join(say["subject"].split())
    return Letter(person, typed, address_in(typed), subject, message, costume)


def _lines(blocks: Iterable[ProseBlock]) -> Iterator[str]:
    """Yield prose as lines of plain text, keeping the markers of lists and the rows of tables."""
    for block in blocks:
        if isinstance(block, ItemList):
            for item in block.items:
                yield f"{item.marker or '•'} " + "\n  ".join(_lines(item.blocks))
        elif isinstance(block, Table):
            cells = (("".join(span.text for span in cell) for cell in row) for row in block.rows)
            yield from map(" · ".join, cells)
        else:
            yield from filter(None, passages([block]))
