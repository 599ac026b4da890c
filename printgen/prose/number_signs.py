"""Tells a sign before a number, as in `- 2 to Hope`, from a bullet or a quote's mark."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

_NUMBER = r"[ \u00a0]++[$£€]?[0-9]{1,3}(?:[.,][0-9]+)?(?:d[0-9]+|%)?(?![\w:/)]|[.,][0-9]|\. )"
_SUIT = r"(?:Physicality|Influence|Thought|Hope|Health|Luck)\b|[♣♥♦♠]"
_MARKED = re.compile(r"[ \t]*+([-–+*](?=\s)|>|#(?= ))")
_SIGNED = re.compile(
    rf"[ \t]*+(?:[-–+]{_NUMBER}|[>#]{_NUMBER}(?= [a-z]| ?{_SUIT})|>=? ?[0-9]+ *$|>=|>[0-9])"
)
# A list may count things, `- 2 torches`, but these words follow only a bonus or a penalty.
_MODIFIER = re.compile(rf"{_NUMBER} ?(?:(?:to|from|on|per|when|while|if)\b(?! [0-9])|(?i:{_SUIT}))")
# A sign inside an item or a quote, a face such as >:( and a # that ends a heading.
_INNER = re.compile(
    rf"^([ \t]*+(?:[-*•]|[0-9]{{1,2}}[.)])[ \t]++)([-+>])(?={_NUMBER})"
    rf"|^([ \t]*+> *+)(\+(?={_NUMBER})|-(?={_MODIFIER.pattern}))"
    r"|^([ \t]*+)(>)(?=[:;_.]?<|[:;][-()])"
    r"|^(#(?!#) [^#\n]*+)(#)(?<=[0-9] #)$",
    re.MULTILINE,
)


def signed_lines(lines: Sequence[str]) -> set[int]:
    """Return the indexes of the lines whose first mark is a number's sign, and not Markdown."""
    marks = {n: match[1] for n, line in enumerate(lines) if (match := _MARKED.match(line))}
    numeric = {n for n in marks if _SIGNED.match(lines[n])}
    counts = Counter(marks.values())

    def is_sign(n: int) -> bool:
        if marks[n] == ">":  # unless it is one line of a verse
            return all(marks.get(near) != ">" or near in numeric for near in (n - 1, n + 1))
        is_modifier = bool(_MODIFIER.match(lines[n].lstrip(), 1))
        return marks[n] == "+" or counts[marks[n]] == 1 or is_modifier

    return set(filter(is_sign, numeric))


def with_signs_kept(text: str, literal: Callable[[str], str]) -> str:
    """Replace each sign with what `literal` returns for it, so that Markdown does not read it.

    A line that starts with a sign starts a new paragraph, as it would have done with a bullet. A
    plus does so only below another marked line.
    """
    text = _INNER.sub(lambda match: match[0][:-1] + literal(match[0][-1]), text)
    typed = text.split("\n")
    lines = list(typed)
    for n in signed_lines(typed):
        line = typed[n].lstrip()
        indent = typed[n][: -len(line)]
        # A wrapped sentence may break before a plus.
        is_apart = line[0] != "+" or (n > 0 and _MARKED.match(typed[n - 1]))
        lines[n] = ("\n" if is_apart else "") + indent + literal(line[0]) + line[1:]
    return "\n".join(lines)
