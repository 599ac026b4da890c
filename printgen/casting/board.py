"""A casting that is being arranged by hand. Only what differs from the event's `cast` is kept."""

from dataclasses import dataclass, field, replace

from printgen.casting.players import Player
from printgen.casting.proposal import Acceptance, Proposal
from printgen.casting.solving import propose
from printgen.casting.vetoes import Settlement
from printgen.diagnostics import Problems


@dataclass
class Board:
    """The state of a casting board: its moves, pins and drop-outs, and what was said of vetoes.

    Players are known by their `key`, and parts by their id. This is a stored format.
    """

    file_name: str = ""  # of the sign-ups
    mapped: dict[str, list[str]] | None = None  # None until the columns have been matched
    moved: dict[str, str] = field(default_factory=dict)  # each part's player, or "" for nobody
    pins: dict[str, bool] = field(default_factory=dict)  # a saved player is pinned by default
    dropped_out: list[str] = field(default_factory=list)
    told_to_wait: list[str] = field(default_factory=list)
    is_proved: bool = True
    has_new_columns: bool = False  # since they were last matched
    is_to_be_solved: bool = False  # as soon as every veto is understood
    is_from_command: bool = False  # the table came from `printgen cast`, and not from the app
    added: list[tuple[str, str, str]] = field(default_factory=list)  # name, address and pronouns
    settled: dict[str, Settlement] = field(default_factory=dict)  # by the player's words
    accepted: list[Acceptance] = field(default_factory=list)
    lent_pronouns: list[str] = field(default_factory=list)  # the parts that have their player's
    is_for_every_run: bool = False  # the organiser has said so of the cast that has no run

    def laid_over(self, saved: Proposal) -> Proposal:
        """Return the casting on the board: the `saved` one, with the moves applied."""
        find = saved.wishes.roll.find
        left_out = list(dict.fromkeys(filter(None, map(find, self.dropped_out))))
        cast = {part: player for part, player in saved.cast.items() if part not in self.moved}
        for part, key in self.moved.items():
            # The event or the table may have changed since the move.
            if part in saved.links and (player := find(key)) and player not in cast.values():
                cast[part] = player
        return replace(
            saved,
            cast={part: player for part, player in cast.items() if player not in left_out},
            left_out=left_out,
            told_to_wait=list(filter(None, map(find, self.told_to_wait))),
            is_proved=self.is_proved,
        )

    def is_pinned(self, now: Proposal, part: str) -> bool:
        """Return whether `solve` must leave a part with its present player."""
        return part in now.cast and self.pins.get(part, now.wishes.kept.get(part) is now.cast[part])

    def unpin_all(self, now: Proposal) -> None:
        self.pins, self.told_to_wait = dict.fromkeys(now.cast, False), []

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
        left = next((own for own in now.cast if own not in cast and own != part), None)
        if left:
            self.pins[left] = False
        if part:
            if left and part in cast:
                cast[left] = cast[part]
            cast[part], self.pins[part] = player, True
        # Someone who comes back from dropping out waits like anyone else.
        is_told = not part and player not in now.left_out
        for keys in (self.dropped_out, self.told_to_wait):
            keys[:] = [key for key in keys if now.wishes.roll.find(key) is not player]
        self.told_to_wait += [player.key] * is_told
        self._arrange(replace(now, cast=cast))

    def drop_out(self, now: Proposal, player: Player) -> None:
        """Take a player out of their part, and off the waiting list."""
        self.move(now, player, None)
        self.dropped_out.append(player.key)

    def add(self, player: Player) -> None:
        """Remember a player who is in no table, so that they can wait for a part."""
        if (own := (player.name, player.email, player.pronouns)) not in self.added:
            self.added.append(own)

    def accept(self, now: Proposal, part: str) -> None:
        """Let the player of a part have it, in spite of their vetoes as those now stand."""
        if now.unaccepted_veto(part):
            player = now.cast[part]
            self.accepted.append(Acceptance(player.key, part, tuple(player.vetoes[part])))

    def go_back(self, now: Proposal) -> None:
        """Undo whatever differs from the event's cast."""
        find, saved = now.wishes.roll.find, now.wishes.kept.values()
        for keys in (self.dropped_out, self.told_to_wait):
            keys[:] = [key for key in keys if find(key) not in saved]
        self.note_saved()

    def note_saved(self) -> None:
        self.moved, self.pins, self.is_proved, self.is_to_be_solved = {}, {}, True, False

    def _arrange(self, wanted: Proposal) -> None:
        """Store a casting as the moves by which it differs from the event's cast."""
        cast = wanted.cast
        self.moved = {part: cast[part].key if part in cast else "" for part in wanted.unsaved}
        for player in wanted.wishes.kept.values():
            if not player.location and player not in cast.values():
                self.add(player)
