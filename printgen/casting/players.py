"""The people who are to be cast, and how one is known again in a later table."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from printgen.casting.signup_order import have_one_first_name
from printgen.casting.vetoes import Veto
from printgen.diagnostics import Location
from printgen.text.spelling import key_of

BY_NAME = ""  # in place of a theme: the character is vetoed by name


@dataclass(eq=False)
class Player:
    """Someone to be cast, with their wishes. Players are compared by identity."""

    name: str
    email: str = ""
    pronouns: str = ""
    location: Location | None = None  # None for someone who did not sign up
    choices: dict[str, int] = field(default_factory=dict)  # each character's rank, from 1
    likes: list[str] = field(default_factory=list)
    said: list[Veto] = field(default_factory=list)
    vetoes: dict[str, list[str]] = field(default_factory=dict)  # each character, and by what theme
    avoid: "list[Player]" = field(default_factory=list)
    runs: set[str] | None = None  # those that they can come to, if they said

    @property
    def key(self) -> str:
        return key_for(self.name, self.email)

    @property
    def unclear(self) -> list[Veto]:
        """Their vetoes that a person has yet to settle."""
        return [veto for veto in self.said if not veto.is_clear]

    def can_come(self, run: str) -> bool:
        return not run or self.runs is None or run in self.runs


def key_for(name: str, email: str) -> str:
    """Return the identifier under which a board stores a player."""
    return f"{key_of(name) or name.replace(' ', '_')} {email.casefold()}"


class Roll:
    """Finds players by their keys, even if a later table has corrected the name or the address."""

    def __init__(self, players: Iterable[Player]) -> None:
        self._by_name: dict[str, list[Player]] = {}
        self._by_email: dict[str, list[Player]] = {}
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        name, _, email = player.key.partition(" ")
        self._by_name.setdefault(name, []).append(player)
        if email:
            self._by_email.setdefault(email, []).append(player)

    def find(self, key: str) -> Player | None:
        """Return the player with that key, or else the only one whom it nearly fits."""
        name, _, email = key.partition(" ")
        named = self._by_name.get(name, [])
        found = [player for player in named if player.key == key][:1]
        addressed = self._by_email.get(email, [])
        found = found or [p for p in addressed if have_one_first_name(p.name, name)] or named
        return found[0] if len(found) == 1 else None

    def find_same(self, key: str) -> Player | None:
        """Return the player whom a key from another table fits, unless their addresses differ."""
        found, email = self.find(key), key.partition(" ")[2]
        return None if found and email and found.email.casefold() not in ("", email) else found

    def find_cast(self, name: str, email: str) -> Player | None:
        """Return the likeliest player for a name and address in the cast, which may be typed."""
        key = key_for(name, email)
        like = self._by_name.get(key.partition(" ")[0]) or self._by_email.get(email.casefold())
        return self.find(key) or (like[0] if like else None)
