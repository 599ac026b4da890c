"""Compares the timestamps of a form's answers, whose order of day and month is not known."""

import re

_STAMP = re.compile(
    r"([0-9]{1,4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,4})"
    r"(?:[ T,]+([0-9]{1,2})[:.]([0-9]{2})(?:[:.]([0-9]{2}))?\s*([ap]m)?)?"
)


def is_before(one: str, other: str) -> bool:
    """Return whether timestamp `one` is certainly earlier than `other`.

    It must be so whether the day or the month is written first, wherever both make sense.
    """
    first, second = _readings(one), _readings(other)
    verdicts = [first[order] < second[order] for order in first.keys() & second.keys()]
    return bool(verdicts) and all(verdicts)


def _readings(text: str) -> dict[str, tuple[int, ...]]:
    """Return each way to read a timestamp, as a tuple that sorts, by its order such as `dmy`."""
    if not (match := _STAMP.match(text.lower())):
        return {}
    a, b, c, hour, minute, second = (int(number or 0) for number in match.groups()[:6])
    if match[7]:
        hour = hour % 12 + 12 * (match[7] == "pm")
    dates = {"ymd": (a, b, c)} if a > 31 else {"dmy": (c, b, a), "mdy": (c, a, b)}
    return {order: (*date, hour, minute, second) for order, date in dates.items() if date[1] <= 12}
