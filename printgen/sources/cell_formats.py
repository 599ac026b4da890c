"""The text that a spreadsheet shows for a number, a date or a time, by its number format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|AM/PM|A/P|E[+-]0+|y+|m+|d+|h+|s+|.', re.IGNORECASE
)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# These stand for the reader's own short date, which the file does not record.
_BY_LOCALE = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_DAY_ZERO = datetime(1899, 12, 31)
_DIGITS = ("0", "#", "?")


def shown_text(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(_BY_LOCALE.get(number_format, number_format)[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, date | time | timedelta):
        return _moment(value, sections[0]).strip()
    if not isinstance(value, int | float):
        return str(value)
    index = 1 if value < 0 else 2 if value == 0 else 0
    if 0 < index < len(sections):
        return _number(abs(value), sections[index]).strip() or _general(value)
    return ("-" if value < 0 else "") + _number(abs(value), sections[0]).strip()


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in '"\\':
        return token[1:-1] if token[0] == '"' else token[1]
    return "" if len(token) > 1 and token[0] in "[_*" else token


def _general(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.15g}".upper()


def _number(value: float, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        parts = (_general(value) if t.lower() in ("general", "@") else _literal(t) for t in tokens)
        return "".join(parts) or _general(value)
    if "/" in tokens and "?" in tokens:
        whole, part = divmod(Fraction(value).limit_denominator(999), 1)
        return " ".join(str(piece) for piece in (whole, part) if piece) or "0"
    pattern = tokens[places[0] : places[-1] + 1]
    before, after = tokens[: places[0]], tokens[places[-1] + 1 :]
    point = pattern.index(".") if "." in pattern else len(pattern)
    decimals = [token for token in pattern[point:] if token in _DIGITS]
    if any(token[:2].upper() in ("E+", "E-") for token in after):
        return f"{value:.{len(decimals)}E}"
    exact = Decimal(_general(value)) * 100 ** tokens.count("%")
    rounded = exact.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=999))
    whole_digits, _, fraction = f"{rounded:f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    text = _whole_part(whole_digits.lstrip("0"), pattern[:point])
    text += f".{fraction}" if fraction else ""
    return "".join(map(_literal, before)) + (text or "0") + "".join(map(_literal, after))


def _whole_part(digits: str, pattern: list[str]) -> str:
    digits = digits.zfill(pattern.count("0"))
    if "," in pattern:
        return f"{int(digits):,}" if digits else ""
    # Digits fill their places from the right, as in 000-0000.
    left = list(digits)
    shown = [
        (left.pop() if left else "") if token in _DIGITS else _literal(token)
        for token in reversed(pattern)
    ]
    return "".join(left) + "".join(reversed(shown))


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    if isinstance(value, timedelta):
        moment = _DAY_ZERO + value
    elif isinstance(value, time):
        moment = datetime.combine(_DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    moment = (moment + timedelta(milliseconds=500)).replace(microsecond=0)
    codes = [token.lower() for token in tokens]
    seconds = int((moment - _DAY_ZERO).total_seconds())
    hour = (moment.hour - 1) % 12 + 1 if {"am/pm", "a/p"} & set(codes) else moment.hour
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    numbers |= {"[h]": seconds // 3600, "[m]": seconds // 60, "[s]": seconds}
    shown = {code: str(number) for code, number in numbers.items()}
    shown |= {re.sub("([a-z])", r"\1\1", code): f"{n:02}" for code, n in numbers.items()}
    shown |= {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    shown |= {"yy": f"{moment.year % 100:02}", "yyyy": str(moment.year), "yyy": str(moment.year)}
    shown |= {"am/pm": "AM" if moment.hour < 12 else "PM", "a/p": "AP"[moment.hour >= 12]}
    units = [(index, code.strip("[")[0]) for index, code in enumerate(codes) if code in shown]
    parts = [shown.get(code, _literal(token)) for code, token in zip(codes, tokens, strict=True)]
    for place, (index, _) in enumerate(units):
        # `m` is minutes after hours or before seconds, and otherwise the month.
        beside = (place and units[place - 1][1] == "h") or "s" in dict(units[place:][1:2]).values()
        if codes[index] in ("m", "mm") and beside:
            parts[index] = str(moment.minute).zfill(len(codes[index]))
    return "".join(parts)
