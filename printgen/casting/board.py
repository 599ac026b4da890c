"""A casting that is being arranged by hand. Only what differs from the event's `cast` is kept."""

from dataclasses import dataclass, field, replace

from printgen.casting.proposal import Proposal, propose
from printgen.casting.wishes import Player, Wishes
from printgen.diagnostics import Problems
from printgen.model.event import Event


@dataclass
class Board:
    """Players are known by their `key`, and parts by their id."""

    file_name: str = ""  # of the sign-ups
    mapped: dict[str, list[str]] | None = None  # None until the columns have been matched
    moved: dict[str, str] = field(default_factory=dict)  # each part's player, or "" for nobody
    pins: dict[str, bool] = field(default_factory=dict)  # whoever is saved is pinned unless told
    dropped_out: list[str] = field(default_factory=list)
    is_proved: bool = True
    parts: list[str] = field(default_factory=list)  # of the event, when the board last changed

    def proposal(self, event: Event, wishes: Wishes) -> Proposal:
        players, parts = {p.key: p for p in wishes.players}, {one.id for one in event.present}
        cast = {part: player for part, player in wishes.kept.items() if part not in self.moved}
        for part, key in self.moved.items():
            # The event or the table may have changed since the move.
            if part in parts and key in players and players[key] not in cast.values():
                cast[part] = players[key]
        left_out = [players[key] for key in self.dropped_out if key in players]
        return Proposal(event, wishes, cast, left_out, self.is_proved)

    def is_pinned(self, now: Proposal, part: str) -> bool:
        return part in now.cast and self.pins.get(part, now.wishes.kept.get(part) is now.cast[part])

    def solve(self, now: Proposal, problems: Problems) -> None:
        pinned = {part: now.cast[part] for part in now.cast if self.is_pinned(now, part)}
        if best := propose(replace(now, cast=pinned), problems):
            self.pins = {part: part in pinned for part in best.cast}
            self.is_proved = best.is_proved
            self._arrange(best)

    def move(self, now: Proposal, player: Player, part: str | None) -> None:
        """Whoever has the part takes the player's, or waits. With no part, the player waits."""
        cast = {own: one for own, one in now.cast.items() if one is not player}
        left = next((own for own in now.cast if own not in cast), None)
        if left:
            self.pins[left] = False
        if part:
            if left and part in cast:
                cast[left] = cast[part]
            cast[part], self.pins[part] = player, True
        self.dropped_out = [key for key in self.dropped_out if key != player.key]
        self._arrange(replace(now, cast=cast))

    def drop_out(self, now: Proposal, player: Player) -> None:
        self.move(now, player, None)
        self.dropped_out.append(player.key)

    def _arrange(self, wanted: Proposal) -> None:
        self.moved = {
            part: player.key if player else ""
            for part in wanted.links
            if (player := wanted.cast.get(part)) is not wanted.wishes.kept.get(part)
        }
