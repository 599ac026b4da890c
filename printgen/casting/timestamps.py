"""Reads the times at which a form's answers were sent, in any order of day and month."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from printgen.casting.vocabulary import plain

Reading = list[datetime | None]  # one way to read a column: a time for each row that has one

_CLOCK = re.compile(
    r"(?<![\d:./-])T?(\d{1,2})[:.h](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)?(?![\d/]|[.:]\d)"
    r"(?:Z|\s*([+-]\d\d):?(\d\d)$)?"
)
_ZONE = re.compile(r"\b(?:GMT|UTC) ?(?:([+-]\d\d?)(?::?(\d\d))?)?|\b[A-Z]{1,4}[TZ]\b")
_MORNING = {"am", "vorm", "fm", "ap", "dop", "de", "πμ", "sa", "午前", "上午", "오전", "ص"}
_AFTERNOON = {"pm", "nachm", "em", "ip", "odp", "du", "μμ", "ch", "午後", "下午", "오후", "م"}
_FILLERS = {"", "t", "at", "um", "uhr", "a", "kl", "klo", "г", "h"}
# How each month's name starts, in English, German, French, Spanish, Italian, Dutch and Nordic.
_MONTHS = (
    *("jan|ene|gen", "fe[bv]", "ma[ae]?r|mrt", "a[pvb]r", "ma[yijg]|mei", "jun|juin|giu"),
    *("jul|juil|lug", "aug|ago|aou", "se[pt]", "o[ckt]t", "nov", "d[ei]c|de[zs]"),
)
_DAY_ZERO = datetime(1899, 12, 30)  # of a spreadsheet that shows a time as a number
_LONGEST = 60


def has_clock(text: str) -> bool:
    """Return whether a text is a date with a time of day."""
    return bool(times_in(text)) and bool(_find_clock(text))


def times_in(text: str) -> dict[str, datetime]:
    """Return each time that a text could mean, by the order of its date, such as `dmy`.

    There is none if it has a word beside the hour that might move it by half a day.
    """
    if len(text) > _LONGEST or not re.search(r"\d", text):
        return {}
    clock = _find_clock(text)
    date, after = (text[: clock.start()], text[clock.end() :]) if clock else (text, "")
    if clock and not re.search(r"\d", date):  # the time comes first
        words, date = re.split(r"(?=\d)|$", after, maxsplit=1)
        after = words
    since = _since_midnight(clock, date, after) if clock else timedelta()
    if since is None:
        return {}
    return {order: day + since for order, day in _days(date).items()}


def _find_clock(text: str) -> re.Match[str] | None:
    """Return the time of day in a text. A date with full stops looks like one, so take the last."""
    found = [*_CLOCK.finditer(re.sub(r"(?<=\d)T(?=\d)", " ", text))]
    is_date = len(found) == 1 and len(re.findall(r"\d+", text)) <= 3
    return None if is_date or not found else next((m for m in found if ":" in m[0]), found[-1])


def _since_midnight(clock: re.Match[str], before: str, after: str) -> timedelta | None:
    hour, minute, second = (int(number or 0) for number in clock.groups()[:3])
    zone = _ZONE.search(after)
    hours, minutes = zone.groups() if zone else clock.groups()[3:]
    ahead = timedelta(hours=int(hours or 0), minutes=int(f"{(hours or '+')[0]}{minutes or 0}"))
    beside = re.split(r"[\d年月日년월일]", before)[-1], _ZONE.sub("", after)
    words = {re.sub(r"[\W_]", "", one).casefold() for one in beside}
    if words & (_MORNING | _AFTERNOON):
        hour = hour % 12 + 12 * bool(words & _AFTERNOON)
    elif hour <= 12 and not {plain(word) for word in words} <= _FILLERS:
        return None
    return timedelta(hours=hour, minutes=minute, seconds=second) - ahead


def _days(text: str) -> dict[str, datetime]:
    """Return each day that a date could mean, by its order."""
    numbers = re.findall(r"\d+", text)
    named = [n for w in plain(text).split("_") for n, m in enumerate(_MONTHS, 1) if re.match(m, w)]
    if len(numbers) == 2 and named:
        day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        numbers = [year.rjust(4, "0"), str(named[-1]), day]
    if len(numbers) != 3 or max(map(len, numbers)) > 4:
        return {}
    # Nobody who puts the month first writes full stops.
    orders = ["ymd"] if len(numbers[0]) == 4 else ["dmy", "mdy"][: 1 if "." in text[:3] else 2]
    days = {}
    for order in orders:
        y, m, d = (int(numbers[order.index(letter)]) for letter in "ymd")
        try:
            days[order] = datetime(y + 2000 * (y < 100), m, d)
        except ValueError:
            continue
    # A date that starts with its year fits a column in either order.
    return dict.fromkeys(("dmy", "mdy"), days["ymd"]) if "ymd" in days else days


def read_times(cells: Sequence[str]) -> list[Reading]:
    """Return each way to read a column of times: two, if day and month cannot be told apart.

    A form lists its answers in order, forwards or backwards, so a reading that does too is the one.
    """
    if all(re.fullmatch(r"[0-9]{5}([.,][0-9]+)?|", cell) for cell in cells):
        days = (float(cell.replace(",", ".") or 0) for cell in cells)
        return [[_DAY_ZERO + timedelta(day) if day else None for day in days]]
    found = [times_in(cell) for cell in cells]
    readings = [[times.get(order) for times in found] for order in ("dmy", "mdy")]
    fewest = min(reading.count(None) for reading in readings)
    readings = [reading for reading in readings if reading.count(None) == fewest]
    return [reading for reading in readings if _is_in_order(reading)] or readings


def _is_in_order(reading: Reading) -> bool:
    steps = {later > one for one, later in pairwise(filter(None, reading)) if later != one}
    return len(steps) <= 1


def in_order_of_time(reading: Reading) -> list[int]:
    """Return the indexes of the rows, earliest first, and then those with no time."""
    times = {index: time for index, time in enumerate(reading) if time}
    indexes = list(times)
    if indexes and times[indexes[0]] > times[indexes[-1]]:
        indexes.reverse()  # the table runs newest first, so those of one minute do too
    untimed = (index for index, time in enumerate(reading) if not time)
    return [*sorted(indexes, key=times.__getitem__), *untimed]
