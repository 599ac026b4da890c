"""Words what a screen reader says for a suit, a figure or a link, in the event's wording."""

import re

from printgen.drawing.roles import Role
from printgen.prose.wording import Words

SUITS = {"♣": "clubs", "♥": "hearts", "♦": "diamonds", "♠": "spades"}


class Speech:
    def __init__(self, words: Words) -> None:
        self._words = words
        ones = "|".join(map(re.escape, words.phrase("spoken.before_one_card", {})))
        self._suit = re.compile(rf"(?:(\d+|\b(?:{ones}))\s?)?(([♣♥♦♠])\3*)", re.IGNORECASE)

    def of_text(self, text: str) -> str:
        """Return the text with its suit symbols spelt out: `8♦` becomes `8 diamonds`."""
        return self._suit.sub(self._said, text)

    def of_role(self, role: Role) -> str:
        """Return what is said for a figure: its `alt`, or else its counts."""
        counts = (self._words.say(f"spoken.{SUITS.get(k, k)}", count=n) for k, n in role.counts)
        return self.of_text(role.alt) or ", ".join(counts)

    def of_link(self, address: str) -> str:
        return self._words.say("spoken.link", address=address)

    def _said(self, found: re.Match[str]) -> str:
        count, symbols, symbol = found.groups("")
        if len(symbols) > 1:
            return f"{count} {self._counted(str(len(symbols)), symbol)} "
        said, text = self._counted(count, symbol), found.string
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        return " " * before.isalnum() + said + " " * (after.isalnum() or after in SUITS)

    def _counted(self, count: str, symbol: str) -> str:
        is_one = count == "1" or (count and not count.isdigit())
        key = f"spoken.{SUITS[symbol]}.{'one' if is_one else 'other'}"
        return self._words.say(key, count=count).strip()
