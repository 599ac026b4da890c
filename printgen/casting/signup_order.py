"""Puts sign-ups in the order in which they were sent, and keeps each person's latest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.casting.columns import Column
from printgen.casting.timestamps import Reading, in_order_of_time, read_times
from printgen.diagnostics import Location, Problems
from printgen.inputs.nodes import Scalar
from printgen.text.spelling import key_of, quoted, words_of

_WRITE_THE_TIME = "write the times as 2027-03-14 15:30"


class Answer(NamedTuple):
    column: Column
    cell: Scalar


@dataclass(eq=False)
class Signup:
    name: str
    email: str
    pronouns: str
    answers: dict[str, list[Answer]]  # the cells that are filled in, by field
    location: Location
    sent: str = ""  # its timestamp


def latest_in_order(
    rows: Sequence[Signup], times: Location | None, problems: Problems
) -> list[Signup]:
    """Return one sign-up for each person: their latest, in the position of their first.

    `times` is the heading of the timestamps. Without them, the rows' own order counts.
    """
    readings = read_times([row.sent for row in rows]) if times else []
    order = _order(rows, readings, times, problems) if times else range(len(rows))
    chosen: list[int] = []  # each person's row
    by_name: dict[str, int] = {}
    by_email: dict[str, int] = {}
    for number in order:
        signup = rows[number]
        name, email = key_of(signup.name) or signup.name, signup.email.casefold()
        like = [n for n in (by_email.get(email), by_name.get(name)) if n is not None]
        index = next((n for n in like if _is_same(rows[chosen[n]], signup)), len(chosen))
        if index < len(chosen):
            pairs = ((reading[chosen[index]], reading[number]) for reading in readings)
            is_sure = all(one and later and one < later for one, later in pairs)
            _supersede(rows[chosen[index]], signup, is_sure, problems)
        elif like:
            shared = "address" if email in by_email else "name"
            message = f"this row has the {shared} of row {rows[chosen[like[0]]].location.line}, "
            message += "but is taken for someone else"
            hint = "if it is one person, delete the row that should not count"
            problems.warn("second-answer", message, signup.location, hint)
        chosen[index : index + 1] = [number]
        by_name[name] = index
        by_email |= {email: index} if email else {}
    return [rows[number] for number in chosen]


def _order(
    rows: Sequence[Signup], readings: Sequence[Reading], times: Location, problems: Problems
) -> Sequence[int]:
    """Return the rows' indexes in order of time, or with a warning as they are, if in doubt."""
    unread = (row for row, time in zip(rows, readings[0], strict=True) if row.sent and not time)
    orders = [in_order_of_time(reading) for reading in readings]
    if row := next(unread, None):
        doubt = f"{quoted(row.sent)}, in row {row.location.line}, cannot be read as a time"
    elif orders[0] != orders[-1]:
        doubt = "these dates could have the day or the month first"
    else:
        return orders[0]
    message = f"{doubt}, so players are taken in the order of the rows"
    problems.warn("unclear-times", message, times, _WRITE_THE_TIME)
    return range(len(rows))


def _supersede(first: Signup, second: Signup, is_sure: bool, problems: Problems) -> None:
    """Let a second answer count in place of the first, whose vetoes stay if it may be the later."""
    row = first.location.line
    message = f"{second.name} answered again, so this row counts, in the place of row {row}"
    hint = "if these are two people, give them different names and addresses"
    second.email = second.email or first.email
    if not is_sure:
        second.answers["vetoes"] += first.answers["vetoes"]
        message += "; the times do not show which is the later, so the vetoes of both hold"
        hint = "delete the row that should not count"
    problems.warn("second-answer", message, second.location, hint)


def _is_same(first: Signup, second: Signup) -> bool:
    """Return whether two sign-ups that share a name or an address are from one person.

    Two Sams with different addresses are not, and nor are a couple with different first names.
    """
    if first.email and second.email and first.email.casefold() != second.email.casefold():
        return False
    return have_one_first_name(first.name, second.name)


def have_one_first_name(*names: str) -> bool:
    """Return whether one of two first names starts the other, as with Sam and Samantha."""
    one, other = ((words_of(name.casefold()) or [name])[0] for name in names)
    return one.startswith(other) or other.startswith(one)
