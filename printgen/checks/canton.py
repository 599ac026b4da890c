"""Warnings for what the card game's rules frown on, but which can still be printed."""

from collections.abc import Iterator

from printgen.checks.silence import warn_unless_silenced
from printgen.diagnostics import Problems
from printgen.model.event import Character, Envelope, Event, Sign
from printgen.rules.cards import SUIT_SIZE, Suit


def check_canton(event: Event, problems: Problems) -> None:
    """Warn where offices, attributes, costs or a KA's cards depart from the card game's rules."""
    _synod(event, problems)
    _magnate(event, problems)
    _attribute_points(event, problems)
    _house_rule_costs(event, problems)
    _ka_cards(event, problems)


def _holders(event: Event, office: str) -> Iterator[Character]:
    """Yield the characters who hold an office and are present.

    An absent character has left the office empty, so that a stand-in may take it.
    """
    return (each for each in event.characters if office in each.office and not each.absent)


def _synod(event: Event, problems: Problems) -> None:
    """Warn of a Synod member who is in no major Order, or who shares their Order's seat."""
    seated: dict[str, Character] = {}
    for character in _holders(event, "synod"):
        order = event.orders_by_id.get(character.order or "")
        if order is None or not order.major:
            belonging = f"{order.name} is a minor Order" if order else "belongs to no Order"
            warn_unless_silenced(
                problems,
                "synod-without-seat",
                f"{character.name} sits on the Synod, but {belonging}",
                character.place_of("office"),
                "the Synod has one seat for each of the five major Orders, and no others",
                character,
            )
        elif (first := seated.setdefault(order.id, character)) is not character:
            warn_unless_silenced(
                problems,
                "synod-seat-shared",
                f"{first.name} and {character.name} both hold the Synod seat of {order.name}",
                character.place_of("office"),
                "each major Order has one seat, so take `synod` from one of them",
                character,
                first,
            )


def _magnate(event: Event, problems: Problems) -> None:
    """Warn if more than one character is the Magnate."""
    magnates = list(_holders(event, "magnate"))
    for character in magnates[1:]:
        warn_unless_silenced(
            problems,
            "two-magnates",
            f"{magnates[0].name} and {character.name} are both the Magnate",
            character.place_of("office"),
            "a Canton has one Magnate, so take `magnate` from one of them",
            character,
            magnates[0],
        )


def _attribute_points(event: Event, problems: Problems) -> None:
    """Warn of a character whose attributes do not add up to `attribute_points`."""
    points = event.rules.attribute_points
    for character in event.characters:
        total = character.attributes.total
        if points is not None and total != points:
            warn_unless_silenced(
                problems,
                "attribute-points",
                f"{character.name}'s attributes add up to {total}, "
                f"but `attribute_points` is {points}",
                character.place_of("physicality"),
                f"take away {total - points}" if total > points else f"add {points - total}",
                character,
            )


def _house_rule_costs(event: Event, problems: Problems) -> None:
    """Warn of an envelope or sign that costs hearts or spades."""
    challenges: tuple[Envelope | Sign, ...] = (*event.seals, *event.signs)
    for one in challenges:
        if one.cost and (one.cost.hearts or one.cost.spades):
            warn_unless_silenced(
                problems,
                "house-rule-cost",
                f"{one.title} costs {one.cost}, but by the rules a static challenge "
                "costs only clubs or diamonds",
                one.place_of("cost"),
                "it is printed as written, as a house rule",
                one,
            )


def _ka_cards(event: Event, problems: Problems) -> None:
    """Warn of a KA with more cards of a suit than one deck has."""
    for ka in event.ka:
        for suit in Suit:
            if ka.cards[suit] > SUIT_SIZE:
                warn_unless_silenced(
                    problems,
                    "ka-over-a-deck",
                    f"{ka.name} has {ka.cards[suit]} {suit}, but a deck has only {SUIT_SIZE}",
                    ka.places.get("cards") or ka.place_of(suit.attribute),
                    "bring another deck, or tick the cards off on its stat block",
                    ka,
                )
