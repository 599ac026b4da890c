"""A casting that is being arranged by hand. Only what differs from the event's `cast` is kept."""

from dataclasses import dataclass, field, replace

from printgen.casting.proposal import Proposal, propose
from printgen.casting.wishes import Player, Wishes
from printgen.diagnostics import Problems
from printgen.model.event import Event


@dataclass
class Board:
    """The state of a casting board: its moves, pins and drop-outs.

    Players are known by their `key`, and parts by their id.
    """

    file_name: str = ""  # of the sign-ups
    mapped: dict[str, list[str]] | None = None  # None until the columns have been matched
    moved: dict[str, str] = field(default_factory=dict)  # each part's player, or "" for nobody
    pins: dict[str, bool] = field(default_factory=dict)  # a saved player is pinned by default
    dropped_out: list[str] = field(default_factory=list)
    is_proved: bool = True
    parts: list[str] = field(default_factory=list)  # of the event, when the board last changed

    def proposal(self, event: Event, wishes: Wishes) -> Proposal:
        """Return the casting on the board: the event's cast, with the moves applied."""
        players, parts = {p.key: p for p in wishes.players}, {one.id for one in event.present}
        cast = {part: player for part, player in wishes.kept.items() if part not in self.moved}
        for part, key in self.moved.items():
            # The event or the table may have changed since the move.
            if part in parts and key in players and players[key] not in cast.values():
                cast[part] = players[key]
        left_out = [players[key] for key in self.dropped_out if key in players]
        return Proposal(event, wishes, cast, left_out, self.is_proved)

    def is_pinned(self, now: Proposal, part: str) -> bool:
        """Return whether `solve` must leave a part with its present player."""
        return part in now.cast and self.pins.get(part, now.wishes.kept.get(part) is now.cast[part])

    def solve(self, now: Proposal, problems: Problems) -> None:
        """Recast every part that is not pinned, in the best way.

        If there is none, change nothing.
        """
        pinned = {part: now.cast[part] for part in now.cast if self.is_pinned(now, part)}
        if best := propose(replace(now, cast=pinned), problems):
            self.pins = {part: part in pinned for part in best.cast}
            self.is_proved = best.is_proved
            self._arrange(best)

    def move(self, now: Proposal, player: Player, part: str | None) -> None:
        """Give a player a part and pin it, or with no `part` make the player wait.

        Whoever had that part takes the player's old one, or waits if there is none.
        """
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
        """Take a player out of their part, and off the waiting list."""
        self.move(now, player, None)
        self.dropped_out.append(player.key)

    def _arrange(self, wanted: Proposal) -> None:
        """Store a casting as the moves by which it differs from the event's cast."""
        self.moved = {
            part: player.key if player else ""
            for part in wanted.links
            if (player := wanted.cast.get(part)) is not wanted.wishes.kept.get(part)
        }
