"""Proposes who should play whom, by the rules in docs/casting.md, and explains why."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Any

from printgen import limits
from printgen.casting.search import best_casting, smallest_clash
from printgen.casting.wishes import Player, Wishes
from printgen.diagnostics import Problems
from printgen.model.event import Event
from printgen.prose.wording import bundled_words


@dataclass(frozen=True)
class Proposal:
    """A casting, the best or not, which can explain itself and list the wishes that it breaks."""

    event: Event
    wishes: Wishes
    cast: Mapping[str, Player]  # by character
    left_out: Collection[Player] = ()  # those who have dropped out
    is_proved: bool = True

    @cached_property
    def _parts(self) -> dict[Player, list[str]]:
        parts: dict[Player, list[str]] = {}
        for part, player in self.cast.items():
            parts.setdefault(player, []).append(part)
        return parts

    @cached_property
    def links(self) -> dict[str, dict[str, str]]:
        """For each part, the parts that it is tied to, and how: by a plot or as contacts."""
        links: dict[str, dict[str, str]] = {person.id: {} for person in self.event.present}
        for plot in self.event.plots:
            within = [part.person for part in plot.parts if part.person in links]
            for one, other in permutations(within, 2):
                links[one][other] = "share a plot"
        for person in self.event.present:
            for other in (c.person for c in person.contacts if c.person in links):
                links[person.id][other] = links[other][person.id] = "are contacts"
        return links

    @property
    def waiting(self) -> list[Player]:
        """Those who signed up, have no part and have not dropped out, in row order."""
        signed_up = (player for player in self.wishes.players if player.location)
        return [p for p in signed_up if p not in self._parts and p not in self.left_out]

    @property
    def uncast(self) -> list[str]:
        return [part for part in self.links if part not in self.cast]

    def why(self, part: str) -> str:
        """Explain how a part suits its player, and why they did not get their better choices."""
        player, people = self.cast[part], self.event.people
        rank = player.choices.get(part)
        said = ["Already in the cast."] if self.wishes.kept.get(part) is player else []
        if rank:
            said.append(f"Their {ordinal(rank)} choice.")
        elif player.location:
            said.append("None of their choices." if player.choices else "They chose nobody.")
        if liked := self.wishes.liked(player, part):
            said.append(f"They like {', '.join(liked)}.")
        better = [other for other, own in player.choices.items() if own < (rank or own + 1)]
        for other in sorted(better, key=player.choices.__getitem__)[:3]:
            said.append(f"{people[other].name} {self._why_not(player, other)}.")
        return " ".join(said)

    def _why_not(self, player: Player, part: str) -> str:
        """Say why a player does not have a part, in words that follow the character's name."""
        holder = self.cast.get(part)
        if part not in self.links:
            return "is not in this run"
        if part in player.vetoes:
            return f"is ruled out by their veto of {player.vetoes[part]}"
        if holder and self.wishes.kept.get(part) is holder:
            return f"was already {holder.name}'s"
        if near := self.conflicting_parts(player, part):
            return f"would bring them together with {self.cast[near[0]].name}"
        if holder is None:
            return "is free"
        rank = holder.choices.get(part)
        return f"goes to {holder.name}" + (f", whose {ordinal(rank)} choice it is" if rank else "")

    def conflicting_parts(self, player: Player, part: str) -> list[str]:
        """Return the parts linked to `part` whose players must be kept apart from `player`."""
        held = ((other, self.cast.get(other)) for other in self.links[part])
        return [other for other, p in held if p and (p in player.avoid or player in p.avoid)]

    def broken(self, part: str) -> list[str]:
        """Return a sentence on each broken veto, or wish to be apart, of a part's player."""
        player, people = self.cast[part], self.event.people
        said = [f"{player.name} vetoed {player.vetoes[part]}."] if part in player.vetoes else []
        return said + [
            f"{player.name} asked to be kept apart from {self.cast[other].name}, but "
            f"{people[part].name} and {people[other].name} {self.links[part][other]}."
            for other in self.conflicting_parts(player, part)
            if self.cast[other] in player.avoid
        ]

    def replacements(self, part: str) -> list[Player]:
        """Return the waiting players who have not vetoed a free part, the best suited first."""

        def score(player: Player) -> tuple[int, float, int]:
            rank = player.choices.get(part, float("inf"))
            return (
                len(self.conflicting_parts(player, part)),
                rank,
                -len(self.wishes.liked(player, part)),
            )

        return sorted((player for player in self.waiting if part not in player.vetoes), key=score)

    def as_json(self) -> dict[str, Any]:
        cast = [
            {"character": part, "player": player.name, "choice": player.choices.get(part)}
            for part in self.links
            if (player := self.cast.get(part))
        ]
        return {"cast": cast, "waiting": [p.name for p in self.waiting], "uncast": self.uncast}


def ordinal(rank: int) -> str:
    endings = {} if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{rank}{endings.get(rank % 10, 'th')}"


def propose(pinned: Proposal, problems: Problems) -> Proposal | None:
    """Return the best casting that keeps the parts already cast in `pinned`.

    If vetoes leave none, or there are too many parts, report an error and return None.
    """
    parts = list(pinned.links)
    if len(parts) > limits.PARTS_TO_CAST:
        message = f"casting is for events of up to {limits.PARTS_TO_CAST:,} characters"
        problems.error("too-many-entries", message, pinned.event.details.location, "cast by hand")
        return None
    free = {number: part for number, part in enumerate(parts) if part not in pinned.cast}
    newcomers = pinned.waiting[: len(free)]
    costs = _costs(newcomers, free, pinned.wishes)
    numbers = {part: number for number, part in enumerate(parts)}
    players = [*newcomers, *pinned.cast.values()]
    found = best_casting(
        [*costs, *({numbers[part]: 0} for part in pinned.cast)],
        [{numbers[other] for other in pinned.links[part] if other != part} for part in parts],
        _pairs_to_keep_apart(players),
    )
    if found is None:
        clash = [newcomers[n] for n in smallest_clash(costs, len(parts))]
        _report_clash(clash, list(free.values()), pinned.event, problems)
        return None
    cast = {parts[part]: player for player, part in zip(players, found.parts, strict=True)}
    return replace(pinned, cast=cast, is_proved=found.is_proved)


def _costs(
    players: Sequence[Player], parts: Mapping[int, str], wishes: Wishes
) -> list[dict[int, int]]:
    """Return each player's cost for each part that they have not vetoed, by the part's number.

    The weights put the aims in strict order: no number of likes outweighs one rank, and no sum of
    ranks outweighs one player getting none of their choices.
    """
    for_a_rank = sum(len(player.likes) for player in players) + 1
    for_none = sum(max(player.choices.values(), default=0) for player in players) + 1
    return [
        {
            number: player.choices.get(part, for_none) * for_a_rank
            + len(player.likes)
            - len(wishes.liked(player, part))
            for number, part in parts.items()
            if part not in player.vetoes
        }
        for player in players
    ]


def _pairs_to_keep_apart(players: Sequence[Player]) -> list[tuple[int, int]]:
    """Return the pairs of players, by index, of whom either asked to avoid the other."""
    return [
        (first, second)
        for second, other in enumerate(players)
        for first, one in enumerate(players[:second])
        if one in other.avoid or other in one.avoid
    ]


def _report_clash(clash: list[Player], free: list[str], event: Event, problems: Problems) -> None:
    """Report a group of players whose vetoes leave too few parts for them all."""
    left = [part for part in free if any(part not in player.vetoes for player in clash)]
    listing = bundled_words().listing
    names = listing([player.name for player in clash])
    message = f"{names} has vetoed every part that is free"
    if left:
        parts = listing([event.people[part].name for part in left])
        message = f"the vetoes of {names} leave only {parts} for the {len(clash)} of them"
    hint = "ask one of them to lift a veto, or move one to the foot of the table to wait"
    assert clash[0].location
    problems.error("no-casting", message, clash[0].location, hint)
