"""Merges an event's own wording into the bundled phrases."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from printgen.diagnostics import Hint, Location, Problems
from printgen.inputs.nodes import Node, Scalar, is_blank
from printgen.model.parsing import kinds, shapes
from printgen.model.parsing.typed_entries import Reading, TypedEntry
from printgen.prose.wording import BLANK, Phrase, Words
from printgen.text.spelling import key_of, quoted
from printgen.theme.scripts import Covers, check_printable
from printgen.theme.settings_files import UNREAD, SettingsFile, hint_for, setting

_BRACED = re.compile(r"\{+([^{}\n]{0,40})\}+")
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,4}")
_ADDRESS = re.compile(r"https?://[!-~]{1,300}")
_PLURALS = ("none", "one", "other")
_MAIL = "mail."
_LONGEST = 20_000
_EVERY_PHRASE = Hint("`printgen layouts words` writes out every phrase, ready to edit", "remove it")


@dataclass(frozen=True, kw_only=True)
class WordsFile(SettingsFile):
    language: Node = setting(UNREAD, "What the words are written in, such as `de`")
    words: Node = setting(UNREAD, "Each phrase to reword, under its key")


class WordsMerger:
    """Checks the phrases that an event rewords, file by file, and puts them over the `base`."""

    def __init__(self, base: Words, covers: Covers, problems: Problems) -> None:
        self.problems = problems
        self._covers, self._base = covers, base.phrases
        self._keys = {_plain(key): key for key in self._base}
        self._headings = {
            key[: dot.start()] for key in self._keys for dot in re.finditer(r"\.", key)
        }
        self._own: dict[str, tuple[Phrase, Location]] = {}

    def words(self) -> Words:
        """Return the base wording, with the rewordings that have been read so far."""
        return Words({**self._base, **{key: own for key, (own, _) in self._own.items()}})

    def read(self, typed: TypedEntry) -> None:
        """Check one file's `language` and `words`, and keep the phrases that it changes."""
        given, reading = typed.values, Reading(self.problems, typed, "words")
        found = list(self._flattened(given["words"], "", reading)) if "words" in given else []
        found += [("language", given["language"])] if "language" in given else []
        for key, node in found:
            phrase = self._phrase(key, node, replace(reading, field=key))
            if phrase is None or _same(phrase, self._base[key]):
                continue
            earlier, place = self._own.setdefault(key, (phrase, node.location))
            if earlier != phrase:
                message = f"`{key}` is reworded twice: here and at {place}"
                self.problems.error("duplicate-key", message, node.location, "keep one of them")

    def _flattened(self, node: Node, prefix: str, reading: Reading) -> Iterator[tuple[str, Node]]:
        """Yield each phrase's dotted key and its node, and report keys that are unknown."""
        for key, value in kinds.named(UNREAD).read(node, reading):
            path = prefix + _plain(key.text)
            if path in self._keys:
                yield self._keys[path], value
            elif path in self._headings:
                yield from self._flattened(value, f"{path}.", replace(reading, field=path))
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

    def _phrase(self, key: str, node: Node, reading: Reading) -> Phrase | None:
        bundled = self._base[key]
        is_list = not isinstance(bundled, str)
        items = (shapes.items(node) if is_list else ()) or (node,)
        scalars = [scalar for item in items if (scalar := shapes.text(item, reading))]
        for blank_item in filter(is_blank, items):
            hint = "give it words, or delete the line"
            reading.error("bad-value", f"`{key}` is empty", blank_item.location, hint)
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
        spare |= _mail_blanks(key, self._base) - {"costume"}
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
            if key.startswith(_MAIL):  # it is never set in our fonts
                return known
            return check_printable(text, place, self._covers, self.problems) and known
        self.problems.error("bad-value", fault[0], place, fault[1])
        return False

    def _are_blanks_known(self, key: str, text: str, place: Location) -> bool:
        braced, unknown = _braced(key, self._base), unknown_blanks(key, text, Words(self._base))
        for typed in unknown[:10]:
            hint = hint_for(
                typed, braced, f"its blanks, never translated, are: {', '.join(braced) or 'none'}"
            )
            message = f"`{key}` has no blank {typed}"
            self.problems.error("unknown-blank", message, place.narrowed_to(typed), hint)
        return not unknown


def unknown_blanks(key: str, text: str, base: Words) -> list[str]:
    """Return each `{blank}` in a text that the phrase with this key may not use."""
    braced = _braced(key, base.phrases)
    return [found[0] for found in _BRACED.finditer(text) if found[0] not in braced]


def _braced(key: str, base: Mapping[str, Phrase]) -> list[str]:
    """Return the blanks that a phrase may use, each in its braces."""
    stem, _, last = key.rpartition(".")
    known = _blanks(base[key]) | _mail_blanks(key, base)
    if last in _PLURALS and f"{stem}.other" in base:
        known |= _blanks(base[f"{stem}.other"])
    return [f"{{{blank}}}" for blank in sorted(known)]


def _mail_blanks(key: str, base: Mapping[str, Phrase]) -> set[str]:
    """Return the blanks of all the mail phrases, if this is one, since each may use them all."""
    keys = [one for one in base if one.startswith(_MAIL)] if key.startswith(_MAIL) else []
    return {blank for one in keys for blank in _blanks(base[one])}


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
