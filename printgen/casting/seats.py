"""Chooses who is cast in a run, so that as many people as possible play in one run or another."""

from collections.abc import Mapping, Sequence

from printgen.casting.players import Player


def seated(waiting: Sequence[Player], run: str, free: Mapping[str, int]) -> list[Player]:
    """Return those of `waiting` who should have the free parts of `run`.

    `free` has each run's number of free parts. Players are taken in order, and nobody loses their
    place to a later one. But one who can come to another run goes there, if that makes room.
    """
    places: dict[str, list[Player]] = {one: [] for one in (run, *free)}

    def seat(player: Player, tried: set[str]) -> bool:
        runs = [one for one in places if one not in tried and player.can_come(one)]
        tried.update(runs)
        if (roomy := next((one for one in runs if len(places[one]) < free[one]), None)) is not None:
            places[roomy].append(player)
            return True
        for one in runs:
            if moved := next((other for other in places[one][::-1] if seat(other, tried)), None):
                places[one] = [*(other for other in places[one] if other is not moved), player]
                return True
        return False

    full: set[str] = set()  # a run in which one player found no room has none for a later one
    for player in waiting:
        if not seat(player, tried := set(full)):
            full = tried
    here = set(places[run])
    return [player for player in waiting if player in here]
