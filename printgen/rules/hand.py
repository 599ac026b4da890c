"""Suits, piles of cards, and the two things that a player does with them: draw and discard."""

from dataclasses import dataclass
from enum import StrEnum

SUIT_SIZE = 13


class Suit(StrEnum):
    CLUBS = "clubs"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    SPADES = "spades"

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def attribute(self) -> str:
        """The attribute that deals this suit, as it is named in an event."""
        return _ATTRIBUTES[self]


SUITS = tuple(Suit)
_SYMBOLS = dict(zip(SUITS, "♣♥♦♠", strict=True))
_ATTRIBUTES = dict(zip(SUITS, ("physicality", "influence", "thought", "hope"), strict=True))


@dataclass(frozen=True, slots=True)
class Cards:
    """A number for each suit: a hand, a cost, or the four attributes. Rank never matters."""

    clubs: int = 0
    hearts: int = 0
    diamonds: int = 0
    spades: int = 0

    @classmethod
    def of(cls, suit: Suit, count: int) -> "Cards":
        return cls(**{str(suit): count})

    def __getitem__(self, suit: Suit) -> int:
        if suit not in _SYMBOLS:
            raise KeyError(suit)
        count: int = getattr(self, suit)
        return count

    @property
    def total(self) -> int:
        return self.clubs + self.hearts + self.diamonds + self.spades

    def items(self) -> tuple[tuple[Suit, int], ...]:
        """Return each suit that has any cards, with its count."""
        counts = (self.clubs, self.hearts, self.diamonds, self.spades)
        return tuple((suit, count) for suit, count in zip(SUITS, counts, strict=True) if count)

    def __add__(self, other: "Cards") -> "Cards":
        return Cards(
            self.clubs + other.clubs,
            self.hearts + other.hearts,
            self.diamonds + other.diamonds,
            self.spades + other.spades,
        )

    def __sub__(self, other: "Cards") -> "Cards":
        """Subtract suit by suit. Spades stand in for nothing here: see `discard`."""
        left = (
            self.clubs - other.clubs,
            self.hearts - other.hearts,
            self.diamonds - other.diamonds,
            self.spades - other.spades,
        )
        if min(left) < 0:
            raise ValueError(f"cannot take {other} from {str(self) or 'no cards'}")
        return Cards(*left)

    def __str__(self) -> str:
        return " ".join(f"{count}{suit.symbol}" for suit, count in self.items())


@dataclass(frozen=True, slots=True)
class Discard:
    """What a discard leaves. Whoever is incapacitated has paid their whole hand."""

    hand: Cards
    paid: Cards
    incapacitated: bool = False


def starting_hand(attributes: Cards) -> Cards:
    """Deal one card for each point of each attribute. Only a KA may start above `SUIT_SIZE`."""
    return attributes


def draw(hand: Cards, suit: Suit, count: int = 1) -> Cards:
    """Return the hand after drawing. Once it has the whole suit, a draw brings nothing."""
    _require_count(count)
    return hand + Cards.of(suit, min(count, max(0, SUIT_SIZE - hand[suit])))


def reach(hand: Cards, suit: Suit) -> int:
    """Return the most that a hand can pay in one suit, spades included."""
    return hand.spades if suit == Suit.SPADES else hand[suit] + hand.spades


def shortfall(hand: Cards, cost: Cards) -> int:
    """Return how many more spades the hand would need to pay the whole cost; 0 if it can."""
    return max(0, _spades_needed(hand, cost) - hand.spades)


def can_pay(hand: Cards, cost: Cards) -> bool:
    return _spades_needed(hand, cost) <= hand.spades


def payment(hand: Cards, cost: Cards) -> Cards | None:
    """Return the cards that pay a cost with the fewest spades, or None if the hand cannot."""
    spades = _spades_needed(hand, cost)
    if spades > hand.spades:
        return None
    return Cards(
        min(hand.clubs, cost.clubs),
        min(hand.hearts, cost.hearts),
        min(hand.diamonds, cost.diamonds),
        spades,
    )


def discard(hand: Cards, suit: Suit, count: int = 1, *, spades: int = 0) -> Discard:
    """Discard `count` cards of a suit from a hand, which cannot refuse.

    `spades` is how many the player chooses to give in the suit's place. More go if the suit runs
    out, and if the two together fall short the character is incapacitated.
    """
    _require_count(count)
    if not 0 <= spades <= min(count, hand.spades):
        raise ValueError(f"cannot choose {spades} spades for {count} with {hand.spades} in hand")
    paid = payment(hand, Cards.of(suit, count - spades) + Cards(spades=spades))
    if paid is None:
        return Discard(Cards(), hand, incapacitated=True)
    return Discard(hand - paid, paid)


def _spades_needed(hand: Cards, cost: Cards) -> int:
    return (
        cost.spades
        + max(0, cost.clubs - hand.clubs)
        + max(0, cost.hearts - hand.hearts)
        + max(0, cost.diamonds - hand.diamonds)
    )


def _require_count(count: int) -> None:
    if count < 0:
        raise ValueError(f"a number of cards cannot be negative, but this is {count}")
