"""The slow, plain way: try every card from every hand. It shares no code with the engine."""

from functools import cache

SPADES = 3


def counts(cards):
    return (cards.clubs, cards.hearts, cards.diamonds, cards.spades)


def affordable(hands, challenges):
    """`challenges` are (cost, the numbers of those who may pay, solo)."""
    owed = [
        [suit for suit, count in enumerate(counts(cost)) for _ in range(count)]
        for cost, _, _ in challenges
    ]

    @cache
    def search(left, number, paid, payer):
        if number == len(challenges):
            return True
        if paid == len(owed[number]):
            return search(left, number + 1, 0, None)
        _, payers, solo = challenges[number]
        for person in payers if payer is None else [payer]:
            for suit in {owed[number][paid], SPADES}:
                if left[at := 4 * person + suit]:
                    after = (*left[:at], left[at] - 1, *left[at + 1 :])
                    if search(after, number, paid + 1, person if solo else None):
                        return True
        return False

    return search(tuple(count for hand in hands for count in counts(hand)), 0, 0, None)
