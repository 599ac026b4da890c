"""Works out who should play whom, by the rules in docs/reference/casting.md."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printgen import limits
from printgen.casting.players import Player
from printgen.casting.proposal import Proposal
from printgen.casting.search import best_casting, most_left_empty, smallest_clash
from printgen.casting.seats import seated
from printgen.casting.wishes import Wishes
from printgen.diagnostics import Hint, Problems
from printgen.model.event import Event
from printgen.prose.wording import bundled_words
from printgen.text.spelling import quoted


def propose(pinned: Proposal, problems: Problems) -> Proposal | None:
    """Return the best casting that keeps the parts already cast in `pinned`.

    If a veto is not understood, vetoes leave no casting, or there are too many parts, report an
    error and return None.
    """
    parts = list(pinned.links)
    if len(parts) > limits.PARTS_TO_CAST:
        message = f"casting is for events of up to {limits.PARTS_TO_CAST:,} characters"
        problems.error("too-many-entries", message, pinned.event.details.location, "cast by hand")
        return None
    if pinned.unclear:
        _report_unclear(pinned, problems)
        return None
    free = {number: part for number, part in enumerate(parts) if part not in pinned.cast}
    newcomers = _newcomers(pinned, len(free))
    costs = _costs(newcomers, free, pinned.wishes)
    numbers = {part: number for number, part in enumerate(parts)}
    players = [*newcomers, *pinned.cast.values()]
    optional = {number: 0 for number, part in free.items() if pinned.event.people[part].optional}
    is_spare = optional and len(newcomers) < len(free)
    # A stand-in who accepts only optional parts keeps one of them empty.
    stand_ins = [optional] * (most_left_empty(costs, len(parts), optional) if is_spare else 0)
    found = best_casting(
        [*costs, *({numbers[part]: 0} for part in pinned.cast), *stand_ins],
        [{numbers[other] for other in pinned.links[part] if other != part} for part in parts],
        _pairs_to_keep_apart(players),
    )
    if found is None:
        clash = [newcomers[n] for n in smallest_clash(costs, len(parts))]
        _report_clash(clash, list(free.values()), pinned.event, problems)
        return None
    cast = {parts[part]: player for player, part in zip(players, found.parts, strict=False)}
    return replace(pinned, cast=cast, is_proved=found.is_proved)


def _newcomers(pinned: Proposal, free: int) -> list[Player]:
    """Choose who gets the free parts: first those who have none in another run."""
    run, waiting = pinned.event.details.run, pinned.waiting
    places = {run: free} | {other.id: other.free for other in pinned.other_runs}
    partless = {*waiting}.difference(pinned.elsewhere, pinned.told_to_wait)
    first = seated([one for one in pinned.wishes.players if one in partless], run, places)
    again = (player for player in waiting if player in pinned.elsewhere and pinned.is_free(player))
    return [*first, *again][:free]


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


def _report_unclear(pinned: Proposal, problems: Problems) -> None:
    """Report each veto that is not understood, with its player and what it may mean."""
    advice = (
        "write in the cell just the themes or characters that are meant, or `none`; "
        "or match the words to them in the app, under Players"
    )
    for player in pinned.unclear:
        for veto in player.unclear:
            names = (pinned.event.people[id_].name for id_ in veto.meaning.characters)
            meant = bundled_words().listing([*map(quoted, (*veto.meaning.themes, *names))])
            message = f"{player.name}'s veto {quoted(veto.words)} is not understood"
            hint = Hint(f"did you mean {meant}? " * bool(meant) + advice, "say what it rules out")
            problems.error("unknown-answer", message, veto.location, hint)


def _report_clash(clash: list[Player], free: list[str], event: Event, problems: Problems) -> None:
    """Report a group of players whose vetoes leave too few parts for them all."""
    left = [part for part in free if any(part not in player.vetoes for player in clash)]
    listing = bundled_words().listing
    names = listing([player.name for player in clash])
    message = f"{names} has vetoed every part that is free"
    if left:
        parts = listing([event.people[part].name for part in left])
        message = f"the vetoes of {names} leave only {parts} for the {len(clash)} of them"
    hint = Hint(
        "ask one of them to lift a veto, or take one out of the table",
        "ask one of them to lift a veto; or pick one up, have them wait, and solve again",
    )
    problems.error("no-casting", message, clash[0].location or event.details.location, hint)
