"""Curls straight quotes, without changing the length of the text."""

import re

_QUOTE = re.compile(
    r"""(?=[="'\d])(?:                                 # a quick way past every other character
        (?P<typed>=(?:"[^"]*"|'[^']*')|\d'\d+")     # attribute="value" and 5'10" stay as they are
      | (?P<elision>(?<!\w)'(?=\d\ds?\b|(?:[Tt]is|[Tt]was|em|til|n')(?!\w)))
      | (?P<opening>(?<![^\s(\[{—–/“‘])["']+(?=\S))
      | ["'])""",
    re.VERBOSE,
)
_OPENING = str.maketrans("\"'", "“‘")
_CLOSING = str.maketrans("\"'", "”’")


def curl(text: str) -> str:
    return _QUOTE.sub(_curled, text) if "'" in text or '"' in text else text


def _curled(match: re.Match[str]) -> str:
    if match.lastgroup == "typed":
        return match[0]
    return match[0].translate(_OPENING if match.lastgroup == "opening" else _CLOSING)
