"""Tries every casting that could keep all pairs apart, where there may be only one.

The parts that each player can still have are bits of one integer, with 64 to a player, so that one
`&` seats a player and takes from everyone else what that rules out.
"""

from collections.abc import Sequence
from operator import mul
from struct import Struct

MOST_PARTS = 63  # a player's last bit catches a carry
_WORK_OF_A_CHOICE = 6  # in seatings


class Backtracking:
    """A depth-first search. Each argument has sets of bits, for each player or for each part.

    `allowed` has a player's parts, `foes` their foes, and `far` the parts not linked to a part.
    """

    def __init__(self, allowed: Sequence[int], foes: Sequence[int], far: Sequence[int]) -> None:
        players, every = range(len(allowed)), (1 << MOST_PARTS) - 1
        self._fields, self._pressures = (Struct(f"<{len(allowed)}{kind}") for kind in "QH")
        self._start, self._ones = self._packed(allowed), self._packed([1] * len(allowed))
        self._foes = [sum(1 << 16 * n for n in players if own >> n & 1) for own in foes]
        self._scarcity = [0, *(1000 // count for count in range(1, MOST_PARTS + 1))]
        # The least tied parts come first, since a player with many foes most often has one.
        parts = sorted(range(len(far)), key=lambda part: -far[part].bit_count())
        self._seatings: list[dict[int, int]] = [{} for _ in players]
        for player, part in ((player, part) for player in players for part in parts):
            left = [far[part] if foes[player] >> n & 1 else every ^ 1 << part for n in players]
            left[player] = 0
            self._seatings[player][1 << part] = self._packed(left)

    def search(self, work: int) -> list[int] | None:
        """Return each player's part, or None if there is no way or `work` is spent first."""
        ones, seatings, found = self._ones, self._seatings, [0] * len(self._seatings)
        carries, every = ones << MOST_PARTS, (1 << MOST_PARTS) - 1
        full = carries - ones  # adding it makes a carry for each player who has any part left

        def seat_all(room: int, waiting: int) -> bool:
            nonlocal work
            if not waiting:
                return True
            but_one = room & ((room | carries) - ones)
            if forced := waiting ^ (but_one + full) & waiting:
                player = forced.bit_length() // 64 - 1
                ways = [room >> 64 * player & every]
            else:
                player, work = self._hardest(room), work - _WORK_OF_A_CHOICE
                own = room >> 64 * player & every
                ways = [bit for bit in seatings[player] if own & bit]
            waiting ^= 1 << 64 * player + MOST_PARTS
            work -= len(ways)
            for bit in ways:
                left = room & seatings[player][bit]
                if (left + full) & carries == waiting and work > 0 and seat_all(left, waiting):
                    found[player] = bit.bit_length() - 1
                    return True
            return False

        is_possible = (self._start + full) & carries == carries
        return found if is_possible and seat_all(self._start, carries) else None

    def _hardest(self, room: int) -> int:
        """Return the waiting player who is shortest of room, and whose foes are too."""
        rooms = self._fields.unpack(room.to_bytes(self._fields.size, "little"))
        scarcity = [self._scarcity[own.bit_count()] for own in rooms]
        summed = sum(map(mul, scarcity, self._foes)).to_bytes(self._pressures.size, "little")
        hardness = list(map(mul, scarcity, self._pressures.unpack(summed)))
        if not (most := max(hardness)):  # no two who wait are foes
            return scarcity.index(max(scarcity))
        return hardness.index(most)

    def _packed(self, sets: Sequence[int]) -> int:
        return int.from_bytes(self._fields.pack(*sets), "little")
