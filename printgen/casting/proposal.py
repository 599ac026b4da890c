"""A casting, the best or not, which can explain itself and list the wishes that it breaks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from printgen.casting.other_runs import OtherRun
from printgen.casting.players import BY_NAME, Player
from printgen.casting.wishes import Wishes
from printgen.model.event import Event
from printgen.prose.wording import bundled_words
from printgen.text.spelling import quoted


@dataclass(frozen=True)
class Acceptance:
    """Leave for one player to have one part, in spite of these vetoes and no others."""

    player: str
    part: str
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Proposal:
    """Who has each part of one run, and who waits."""

    event: Event
    wishes: Wishes
    cast: Mapping[str, Player]  # by character
    other_runs: Sequence[OtherRun] = ()
    accepted: Sequence[Acceptance] = ()
    left_out: Collection[Player] = ()  # those who have dropped out
    told_to_wait: Collection[Player] = ()
    is_proved: bool = True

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

    @cached_property
    def elsewhere(self) -> dict[Player, str]:
        """Those who have had a part in another run, each with a few words on that."""
        found: dict[Player, str] = {}
        for run in self.other_runs:
            for keys, words in ((run.playing, "plays in"), (run.dropped_out, "dropped out of")):
                players = filter(None, map(self.wishes.roll.find_same, keys))
                found |= dict.fromkeys(players, f"{words} the {run.name} run")
        return found

    @cached_property
    def waiting(self) -> list[Player]:
        """Those who have no part and have not dropped out, in the order in which they get one."""
        placed = {*self.cast.values(), *self.left_out}
        waiting = (player for player in self.wishes.players if player not in placed)
        return sorted(waiting, key=lambda one: (not self.is_free(one), one in self.elsewhere))

    def is_free(self, player: Player) -> bool:
        """Return whether a player may be given a part in this run."""
        return player.can_come(self.event.details.run) and player not in self.told_to_wait

    def remark_on(self, player: Player) -> str:
        """Say in a few words why a player comes after others, if they do."""
        if not player.can_come(self.event.details.run):
            return "cannot come to this run"
        return "pinned to wait" if player in self.told_to_wait else self.elsewhere.get(player, "")

    @property
    def uncast(self) -> list[str]:
        return [part for part in self.links if part not in self.cast]

    @property
    def unsaved(self) -> list[str]:
        """The parts whose player is not the one in the event's cast."""
        return [p for p in self.links if self.cast.get(p) is not self.wishes.kept.get(p)]

    @property
    def unclear(self) -> list[Player]:
        """Those for whom casting waits, since a veto of theirs is not understood."""
        return [one for one in self.wishes.players if one.unclear and one not in self.left_out]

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
        if player in self.elsewhere:
            said.append(f"{player.name} {self.elsewhere[player]}.")
        return " ".join(said)

    def _why_not(self, player: Player, part: str) -> str:
        """Say why a player does not have a part, in words that follow the character's name."""
        holder = self.cast.get(part)
        if part not in self.links:
            return "is not in this run"
        if part in player.vetoes:
            return f"is ruled out by their veto of {self._vetoed(player, part)}"
        if holder and self.wishes.kept.get(part) is holder:
            return f"was already {holder.name}'s"
        if near := self.conflicting_parts(player, part):
            return f"would bring them together with {self.cast[near[0]].name}"
        if holder is None:
            return "is optional, so is cast last" if self.event.people[part].optional else "is free"
        rank = holder.choices.get(part)
        return f"goes to {holder.name}" + (f", whose {ordinal(rank)} choice it is" if rank else "")

    def _vetoed(self, player: Player, part: str) -> str:
        """Name the themes, or the character, by which a player has ruled out a part."""
        name = self.event.people[part].name
        return bundled_words().listing([name if r == BY_NAME else r for r in player.vetoes[part]])

    def conflicting_parts(self, player: Player, part: str) -> list[str]:
        """Return the parts linked to `part` whose players must be kept apart from `player`."""
        held = ((other, self.cast.get(other)) for other in self.links[part])
        return [other for other, p in held if p and (p in player.avoid or player in p.avoid)]

    def broken_veto(self, part: str) -> str:
        """Return a sentence on the veto that a part's player has against it, or nothing."""
        player = self.cast[part]
        return (
            f"{player.name} vetoed {self._vetoed(player, part)}." if part in player.vetoes else ""
        )

    def unaccepted_veto(self, part: str) -> str:
        """Return the `broken_veto` of a part, unless it has been accepted for this player."""
        player, find = self.cast[part], self.wishes.roll.find
        own = (one for one in self.accepted if one.part == part and find(one.player) is player)
        accepted = {reason for one in own for reason in one.reasons}
        return "" if accepted.issuperset(player.vetoes.get(part, ())) else self.broken_veto(part)

    def objection(self, part: str) -> str:
        """Return a sentence on why a part must not yet be its player's, or nothing."""
        if part not in self.cast:
            return ""
        player = self.cast[part]
        unclear = (
            f"{player.name}'s veto {quoted(v.words)} is not settled." for v in player.unclear
        )
        return self.unaccepted_veto(part) or next(unclear, "")

    def other_broken_wishes(self, part: str) -> list[str]:
        """Return a sentence on each wish of a part's player that is not kept, vetoes aside."""
        player, people = self.cast[part], self.event.people
        is_away = not player.can_come(self.event.details.run)
        return [f"{player.name} cannot come to this run."] * is_away + [
            f"{player.name} asked to be kept apart from {self.cast[other].name}, but "
            f"{people[part].name} and {people[other].name} {self.links[part][other]}."
            for other in self.conflicting_parts(player, part)
            if self.cast[other] in player.avoid
        ]

    def replacements(self, part: str) -> list[Player]:
        """Return the waiting players who can have a free part, the best suited first."""
        near = [self.cast[other] for other in self.links[part] if other in self.cast]

        def score(player: Player) -> tuple[bool, int, float, int]:
            return (
                player in self.elsewhere,
                sum(other in player.avoid or player in other.avoid for other in near),
                player.choices.get(part, float("inf")),
                -len(self.wishes.liked(player, part)),
            )

        willing = (one for one in self.waiting if part not in one.vetoes and not one.unclear)
        return sorted(filter(self.is_free, willing), key=score)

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
