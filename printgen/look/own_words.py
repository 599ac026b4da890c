"""An event's own wording, in place of the bundled phrases."""

import re
from collections.abc import Iterator, Mapping

from printgen.diagnostics import Location, Problems
from printgen.look.reader import Reader, hint_for
from printgen.look.scripts import Covers, check_printable
from printgen.sources import Node, Scalar
from printgen.sources.spelling import key_of, quoted
from printgen.wording import BLANK, Phrase, Words, bundled_words

_BRACED = re.compile(r"\{+([^{}\n]{0,40})\}+")
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,4}")
_ADDRESS = re.compile(r"https?://[!-~]{1,300}")
_PLURALS = ("none", "one", "other")
_LONGEST = 20_000
_EVERY_PHRASE = "`printgen layouts words` writes out every phrase, ready to edit"


class WordsReader(Reader):
    def __init__(self, covers: Covers, problems: Problems) -> None:
        super().__init__(problems)
        self._covers, self._base = covers, bundled_words().phrases
        self._keys = {_plain(key): key for key in self._base}
        self._headings = {
            key[: dot.start()] for key in self._keys for dot in re.finditer(r"\.", key)
        }
        self._own: dict[str, tuple[Phrase, Location]] = {}

    def words(self) -> Words:
        return Words({**self._base, **{key: own for key, (own, _) in self._own.items()}})

    def read(self, given: Mapping[str, Node]) -> None:
        """One file's `language` and `words`."""
        found = list(self._flattened(given.get("words"), ""))
        found += [("language", given["language"])] if "language" in given else []
        for key, node in found:
            phrase = self._phrase(key, node)
            if phrase is None or _same(phrase, self._base[key]):
                continue
            earlier, place = self._own.setdefault(key, (phrase, node.location))
            if earlier != phrase:
                message = f"`{key}` is reworded twice: here and at {place}"
                self.problems.error("duplicate-key", message, node.location, "keep one of them")

    def _flattened(self, node: Node | None, prefix: str) -> Iterator[tuple[str, Node]]:
        for key, value in self.pairs(node):
            path = prefix + _plain(key.text)
            if path in self._keys:
                yield self._keys[path], value
            elif path in self._headings:
                yield from self._flattened(value, f"{path}.")
            else:
                below = (
                    k.split(".", prefix.count("."))[-1]
                    for p, k in self._keys.items()
                    if p.startswith(prefix)
                )
                depth = key.text.count(".") + 1
                known = dict.fromkeys(".".join(name.split(".")[:depth]) for name in below)
                message = f"there is no phrase {quoted(prefix + key.text)}"
                hint = hint_for(key.text, known, _EVERY_PHRASE)
                self.problems.error("unknown-phrase", message, key.location, hint)

    def _phrase(self, key: str, node: Node) -> Phrase | None:
        bundled = self._base[key]
        is_list = not isinstance(bundled, str)
        items = (self.items(node) if is_list else ()) or (node,)
        scalars = [scalar for scalar in map(self.text, items) if scalar is not None]
        if len(scalars) < len(items):
            return None
        texts = tuple(s.text.replace("\t", " ").replace("\u2028", "\n") for s in scalars)
        if _same(texts, bundled):
            return bundled
        sound = [self._is_sound(key, text, s) for text, s in zip(texts, scalars, strict=True)]
        if not all(sound):
            return None
        # `1 card` has no need of its count.
        spare = {"count"} if key.endswith((".one", ".none")) else set()
        for blank in sorted(_blanks(bundled) - _blanks(texts) - spare):
            message = f"this wording of `{key}` leaves out {{{blank}}}, so that will not be printed"
            self.problems.warn("dropped-blank", message, node.location, _in_english(bundled))
        if key == "language":
            return texts[0].replace("_", "-")
        return texts if is_list else texts[0]

    def _is_sound(self, key: str, text: str, scalar: Scalar) -> bool:
        bundled, place = self._base[key], scalar.location
        if key == "language" and not _LANGUAGE.fullmatch(text):
            fault = f"{quoted(text)} is not a language code", "write one such as de, pt-BR or ja"
        elif _ADDRESS.fullmatch(str(bundled)) and not _ADDRESS.fullmatch(text):
            fault = f"`{key}` must be a short web address", _in_english(bundled)
        elif len(text) > _LONGEST:
            fault = f"a phrase has at most {_LONGEST:,} letters", "put long text in a handout"
        else:
            known = self._are_blanks_known(key, text, place)
            return check_printable(text, place, self._covers, self.problems) and known
        self.problems.error("bad-value", fault[0], place, fault[1])
        return False

    def _are_blanks_known(self, key: str, text: str, place: Location) -> bool:
        stem, _, last = key.rpartition(".")
        known = _blanks(self._base[key])
        if last in _PLURALS and f"{stem}.other" in self._base:
            known |= _blanks(self._base[f"{stem}.other"])
        braced = [f"{{{blank}}}" for blank in sorted(known)]
        unknown = [found[0] for found in _BRACED.finditer(text) if found[0] not in braced]
        for typed in unknown[:10]:
            hint = hint_for(
                typed, braced, f"its blanks, never translated, are: {', '.join(braced) or 'none'}"
            )
            message = f"`{key}` has no blank {typed}"
            self.problems.error("unknown-blank", message, place.narrowed_to(typed), hint)
        return not unknown


def _plain(key: str) -> str:
    return ".".join(map(key_of, key.split(".")))


def _items(phrase: Phrase) -> tuple[str, ...]:
    return (phrase,) if isinstance(phrase, str) else phrase


def _same(one: Phrase, other: Phrase) -> bool:
    return [item.strip() for item in _items(one)] == [item.strip() for item in _items(other)]


def _blanks(phrase: Phrase) -> set[str]:
    return set(BLANK.findall(" ".join(_items(phrase))))


def _in_english(phrase: Phrase) -> str:
    return f"the bundled wording is {quoted(' '.join(_items(phrase)))}"
