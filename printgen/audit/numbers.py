"""The numbers that each kind of piece shows, worked out from the event and the rules."""

import re
from collections.abc import Iterator, Sequence

from printgen.audit.number_matching import HAND, NUMBER, ShownNumber, compact, legible
from printgen.model.event import Asset, Character, Envelope, Hero, Ka, Page, Sign
from printgen.prose.wording import Words
from printgen.rules import cards
from printgen.rules.cards import Cards, Suit

_SIGNED = r"([+−]<\d+>)"
_SUM = r"(?:<\d+>(?:[+−]<\d+>)+)?"  # the working beside a total
_RANGE = r"<(\d+)>–<(\d+)>"
_NUMBER_BLANK = "zqx"  # letters that stand for a number while a phrase is made compact
_ROSTER_COLUMNS = "hand, Power and Toughness"
_FEWEST_RUNGS = 4  # on a bundled ladder


class Figures:
    """Lists the numbers that a piece should show, with the patterns that find them.

    `own` is for an event's own layout, which may put the numbers in another order, or leave them
    out.
    """

    def __init__(self, words: Words, own: bool) -> None:
        self._words, self._own = words, own

    def on(self, kind: str, entry: object) -> Iterator[ShownNumber]:
        """Yield the numbers that the piece of this kind for `entry` should show."""
        match kind, entry:
            case "character-sheet", Character() as character:
                yield self._attributes(character.attributes)
                yield self._hand(character.hand, "sheet.hand")
                yield from self._fight(character)
                yield from self._bonus_list(character.assets)
            case "combat-card", Character() as character:
                yield from self._fight(character)
            case "asset-card", Asset() as asset:
                yield from self._bonus_card(asset)
            case "hero-sheet", Hero() as hero:
                for name, dice in (*hero.attributes, *hero.actions):
                    called = f"the dice for {name}"
                    yield ShownNumber(called, str(dice), (NUMBER,), compact(name), by_name=True)
            case "envelope-label" | "stapled-cover", Envelope() | Page() as envelope:
                yield from self._cost(envelope.cost or Cards())
            case "room-sign" | "hidden-sign", Sign() as sign:
                yield from self._cost(sign.cost or Cards())
            case "ka", Ka() as ka:
                yield from self._fight(ka)
                yield from self._bonus_list(ka.assets)
                yield self._hand(ka.cards, "ka.hand")
                total = (NUMBER + self._say("ka.cards"),) * (not self._own)
                yield ShownNumber("the number of cards", str(ka.cards.total), total)

    def in_roster(self, person: Character | Hero) -> Iterator[ShownNumber]:
        """Yield the numbers that end a person's row of the binder's roster."""
        if isinstance(person, Character):
            (pattern, values), called = _fighters_row(person), _ROSTER_COLUMNS
        else:
            ratings = (*person.attributes, *person.actions)
            pattern = "".join(re.escape(compact(name)) + NUMBER for name, _ in ratings)
            values, called = [str(dice) for _, dice in ratings], "dice"
        if values:
            patterns = (pattern if self._own else f"{pattern}[^<]*$",)
            yield ShownNumber(
                f"{person.name}'s {called}", ", ".join(values), patterns, by_name=True
            )

    def in_fight(self, fighter: Character | Ka) -> ShownNumber:
        """Describe the numbers that follow a fighter's name on a fight's page."""
        pattern, values = _fighters_row(fighter)
        called, name = f"{fighter.name}'s {_ROSTER_COLUMNS}", compact(fighter.name)
        return ShownNumber(called, ", ".join(values), (pattern,), name, by_name=True)

    def listed_cost(self, envelope: Envelope, required: bool) -> ShownNumber:
        """Describe an envelope's cost in the binder: after its code, and beside its title."""
        title = re.escape(compact(envelope.title))
        return ShownNumber(
            f"{envelope.code}'s cost",
            _shown(envelope.cost or Cards()),
            (title + HAND, HAND + title),
            compact(envelope.code),
            required=required,
            by_name=True,
        )

    def _say(self, key: str, number: str = NUMBER, **blanks: str) -> str:
        """Turn a phrase into a pattern. `number` is put for each blank that is given as `#`."""
        filled = {name: _NUMBER_BLANK if text == "#" else text for name, text in blanks.items()}
        return re.escape(compact(self._words.say(key, **filled))).replace(_NUMBER_BLANK, number)

    def _attributes(self, attributes: Cards) -> ShownNumber:
        suits = [
            (suit.symbol, self._say(f"attribute.{suit.value}")) for suit, _ in attributes.items()
        ]
        forms = ["{suit}?{n}{suit}*{name}", "{name}{suit}?{n}{suit}*"][: 1 + self._own]
        patterns = tuple(
            "".join(f.format(suit=s, name=name, n=NUMBER) for s, name in suits) for f in forms
        )
        value = ", ".join(str(count) for _, count in attributes.items())
        return ShownNumber("the attributes", value, patterns * bool(suits), required=bool(suits))

    def _hand(self, hand: Cards, heading: str) -> ShownNumber:
        patterns = (self._say(heading) + HAND,)
        return ShownNumber("the hand", _shown(hand), patterns, required=bool(hand.total))

    def _fight(self, fighter: Character | Ka) -> Iterator[ShownNumber]:
        _, power, toughness = _ratings(fighter)
        first, second, total = self._say("fight.power"), self._say("fight.toughness"), r"(−?<\d+>)"
        patterns = (
            f"{total}{first}{_SUM}{total}{second}",
            f"{first}{_SUM}{total}{_SUM}{second}{_SUM}{total}",
        )[: 1 + self._own]
        yield ShownNumber("Power and Toughness", f"{_minus(power)}, {toughness}", patterns)
        for suit, attack in _other_attacks(fighter):
            name = self._words.say(f"attribute.{suit.value}")
            phrase = self._say("fight.other_attack", attribute=name, symbol=suit.symbol)
            yield ShownNumber(
                f"Power with {name}",
                _minus(attack),
                (total + phrase, phrase + total)[: 1 + self._own],
            )
        yield self._ladder(toughness)
        yield ShownNumber(
            "the ladder's step", str(toughness), (self._say("fight.further", step="#"),)
        )

    def _ladder(self, toughness: int) -> ShownNumber:
        """Describe the wound ladder, whose rungs run down a table, or across one or more."""
        none, right = self._say("fight.none"), f"steps of {toughness}"
        headings = (self._say(f"fight.{key}") for key in ("discard", "power_at_you", "power_at_it"))
        cell = "|".join(filter(None, (r"<\d+>–<\d+>|<\d+>♣", none, *headings)))

        def read(match: re.Match[str]) -> str:
            ranges = [(int(low), int(high)) for low, high in re.findall(_RANGE, match[0])]
            wounds = [int(count) for count in re.findall(r"<(\d+)>♣", match[0])]
            rungs = cards.ladder(toughness, max(len(ranges), 0 if self._own else _FEWEST_RUNGS))
            are_wounds_right = wounds == [rung.wounds for rung in rungs[1:]] or (
                self._own and not wounds
            )
            if ranges == [(rung.low, rung.high) for rung in rungs] and are_wounds_right:
                return right
            return " ".join(map(legible, re.findall(r"<\d+>(?:–<\d+>|♣)", match[0])))

        pattern = rf"<0>–<\d+>(?:{cell})+"
        if self._own:  # only what is plainly a ladder
            pattern = rf"<0>–<\d+>(?:{none})?<\d+>–<\d+>(?:{cell})*"
        return ShownNumber("the ladder", right, (pattern,), read=read)

    def _bonus_list(self, assets: Sequence[Asset]) -> Iterator[ShownNumber]:
        for asset in assets:
            if bonuses := _bonuses(asset):
                pattern = "".join(self._bonus(rating, asset.attribute) for rating in bonuses)
                called, value = f"the bonus of {asset.name}", ", ".join(bonuses.values())
                yield ShownNumber(called, value, (pattern,), compact(asset.name), by_name=True)

    def _bonus(self, rating: str, suit: Suit) -> str:
        """Return the pattern of one bonus in a list, which may be said not to stack."""
        if self._own:
            return f"[^<]*?{_SIGNED}"
        name = "suited" if rating == "power" and suit != Suit.CLUBS else rating
        bonus = self._say(f"fight.{name}_bonus", _SIGNED, bonus="#", symbol=suit.symbol)
        before, _, after = self._say("fight.does_not_stack", "\0", bonus="#").partition("\0")
        return f"(?:{before})?{bonus}(?:{after})?"

    def _bonus_card(self, asset: Asset) -> Iterator[ShownNumber]:
        if bonuses := _bonuses(asset):
            names = [self._say(f"fight.{rating}") for rating in bonuses]
            patterns = (
                "".join(_SIGNED + name for name in names),
                "".join(name + _SIGNED for name in names),
            )[: 1 + self._own]
            yield ShownNumber("the bonus", ", ".join(bonuses.values()), patterns)

    def _cost(self, cost: Cards) -> Iterator[ShownNumber]:
        if not self._own:
            yield ShownNumber("the cost", _shown(cost), (HAND,), required=bool(cost.total))
            return
        for suit, count in cost.items():
            patterns = (
                NUMBER + suit.symbol,
                suit.symbol + NUMBER,
                f"(?<![>{suit.symbol}]){suit.symbol}{{{count}}}(?![<{suit.symbol}])",
            )

            def read(match: re.Match[str], count: int = count) -> str:
                return legible(match[1]) if match.lastindex else str(count)  # or one pip for each

            yield ShownNumber(
                f"the cost in {suit.symbol}", str(count), patterns, vital=True, read=read
            )


def _ratings(fighter: Character | Ka) -> tuple[Cards, int, int]:
    """Return a fighter's hand, Power and Toughness."""
    if isinstance(fighter, Character):
        return fighter.hand, fighter.power().total, fighter.toughness.total
    return fighter.cards, fighter.power, fighter.toughness


def _fighters_row(fighter: Character | Ka) -> tuple[str, list[str]]:
    """Return the pattern and the values of a table's hand, Powers and Toughness."""
    hand, power, toughness = _ratings(fighter)
    numbers = [power, *(attack for _, attack in _other_attacks(fighter)), toughness]
    return HAND + r"[^<]*?(−?<\d+>)" * len(numbers), [_shown(hand), *map(_minus, numbers)]


def _other_attacks(fighter: Character | Ka) -> Iterator[tuple[Suit, int]]:
    """Yield the suit and Power of each attack, other than clubs, to which some asset adds."""
    bonuses = [asset.bonus for asset in fighter.assets]
    for suit in Suit:
        rating = cards.power(fighter.attributes or Cards(), bonuses, suit)
        if suit != Suit.CLUBS and rating.counted:
            yield suit, rating.total


def _bonuses(asset: Asset) -> dict[str, str]:
    ratings = {"power": asset.power, "toughness": asset.toughness}
    return {name: f"{bonus:+}".replace("-", "−") for name, bonus in ratings.items() if bonus}


def _shown(hand: Cards) -> str:
    return " ".join(f"{count}{suit.symbol}" for suit, count in hand.items())


def _minus(number: int) -> str:
    return str(number).replace("-", "−")
