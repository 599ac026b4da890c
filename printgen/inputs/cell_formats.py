"""Works out the text that a spreadsheet shows for a number, date or time, from its format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# What a format prints as it stands: quoted or escaped text, a currency, or a sign that is no code.
# Padding and colours match too, and print nothing.
_LITERAL = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|([^!-~]|[-+$():])'
    r"|[_*].|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?[0-9]+)\]",
    re.IGNORECASE,
)
_TEXT = "\ue000-\uf8ff"  # while a format is read, one of these stands for each literal
_NUMBER = re.compile(
    rf"(?P<before>[{_TEXT}]*)(?:(?P<plain>general|@)|#[{_TEXT}]\?+/(?P<fraction>\?+)"
    rf"|(?P<whole>[#0]+,[#0]{{3}}|[#0](?:[{_TEXT}]*[#0])*|)(?:\.(?P<decimals>0*#*))?)"
    rf"(?P<after>[{_TEXT}]*%?[{_TEXT}]*)"
)
_DATE_CODE = re.compile(r"am/pm|\[hh?\]|([a-z])\1*|[^.,/" + _TEXT + "]")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# These stand for the reader's own short date, which the file does not record.
_BY_LOCALE = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_DAY_ZERO = datetime(1899, 12, 31)


def plain_text(value: object) -> str:
    """Return the text of a value that has no number format."""
    if isinstance(value, str):
        return value
    return f"{value:.15g}".upper() if isinstance(value, float) else str(value).upper()


def shown_text(value: object, number_format: str) -> str | None:
    """Return the text that a cell shows, or None if its format is not of a common kind."""
    if isinstance(value, str) and "@" not in number_format and number_format.count(";") < 3:
        return value
    literals: dict[int, str] = {}

    def stand_in(match: re.Match[str]) -> str:
        code = 0xE000 + len(literals)
        literals[code] = "".join(match.groups(""))
        return chr(code) if literals[code] else ""

    codes = _LITERAL.sub(stand_in, _BY_LOCALE.get(number_format, number_format)[:255]).lower()
    if isinstance(value, str):  # the last section is for text, which it may add to, or hide
        *others, last = codes.split(";")
        if "@" not in last:
            return value if len(others) < 3 or last == "general" else None
        return value.join(
            part.translate(literals) for part in re.sub(f"[^@{_TEXT}]", "", last).split("@")
        )
    if isinstance(value, date | time | timedelta):
        text = _date_and_time(value, codes.partition(";")[0])
    elif isinstance(value, int | float) and not isinstance(value, bool):
        text = _signed_number(value, codes.split(";"))
    else:
        return plain_text(value)
    return (text or "").translate(literals).strip() or None


def _signed_number(value: float, sections: list[str]) -> str | None:
    """Format a number by the section of its format that applies to it.

    A format has a section for positive numbers, and may have one for negative ones and one for
    zero.
    """
    if value >= 0 and (limit := re.match(r"\[<=([0-9]+)\]", sections[0])):  # as a telephone number
        is_short = value <= int(limit[1])
        return _number(value, sections[0][limit.end() :] if is_short else ";".join(sections[1:]))
    if any("[" in section for section in sections):
        return None
    if value == 0 and len(sections) > 2:
        return _number(0, sections[2] if "/" in sections[2] else sections[2].replace("?", ""))
    if value < 0 and len(sections) > 1 and sections[1] != "@":
        return _number(-value, sections[1])
    text = _number(abs(value), sections[0])
    return f"-{text}" if value < 0 and text and re.search("[1-9]", text) else text


def _number(value: float, section: str) -> str | None:
    if not (parts := _NUMBER.fullmatch(section)):
        return None
    exact = Decimal(plain_text(value)) * (100 if "%" in section else 1)
    if parts["plain"]:
        text = plain_text(float(exact) if "%" in section else value)
    elif parts["fraction"]:
        nearest = Fraction(exact).limit_denominator(10 ** len(parts["fraction"]) - 1)
        text = " ".join(str(part) for part in divmod(nearest, 1) if part) or "0"
    elif parts["whole"] or parts["decimals"]:
        places = parts["decimals"] or ""
        rounded = exact.quantize(Decimal(10) ** -len(places), ROUND_HALF_UP, Context(prec=999))
        whole, _, decimals = f"{rounded:f}".partition(".")
        decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
        text = _whole_part(whole, parts["whole"]) + (f".{decimals}" if decimals else "") or "0"
    else:
        text = ""
    return f"{parts['before']}{text}{parts['after']}"


def _whole_part(digits: str, places: str) -> str:
    digits = digits.lstrip("0").zfill(places.count("0"))
    if "," in places:
        return re.sub(r"\B(?=(...)+$)", ",", digits)
    left = list(digits)  # they fill their places from the right, as in 000-0000
    shown = [(left.pop() if left else "") if place in "#0" else place for place in places[::-1]]
    return "".join(left + shown[::-1])


def _date_and_time(value: date | time | timedelta, section: str) -> str | None:
    if isinstance(value, timedelta):
        moment = _DAY_ZERO + value
    elif isinstance(value, time):
        moment = datetime.combine(_DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    # Round to the nearest second.
    moment += timedelta(milliseconds=500)
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in section else moment.hour
    hours = (moment - _DAY_ZERO) // timedelta(hours=1)
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    shown = {"mmm": month[:3], "mmmm": month, "ddd": day[:3], "dddd": day}
    shown |= {"yy": str(moment.year)[-2:], "yyyy": str(moment.year), "[h]": str(hours)}
    shown |= {"am/pm": "AM" if moment.hour < 12 else "PM", "[hh]": f"{hours:02}"}
    numbers = moment.day, moment.month, hour, moment.minute, moment.second
    for code, number in zip("dmhns", numbers, strict=True):
        shown |= {code: str(number), code * 2: f"{number:02}"}
    if "n" in section:
        return None
    # `m` is the month, but after hours or before seconds it is minutes, for which `n` stands here.
    minutes = r"(h\]?[^a-z]*)(mm?)(?!m)|(?<!m)(mm?)(?=[^a-z]*s)"
    section = re.sub(minutes, lambda match: match[0].replace("m", "n"), section)
    if not all(match[0] in shown for match in _DATE_CODE.finditer(section)):
        return None
    return _DATE_CODE.sub(lambda match: shown[match[0]], section)
