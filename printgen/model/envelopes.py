"""Envelopes: their codes, who may try them, and which is inside which."""

import re
from collections.abc import Mapping, Sequence
from itertools import count

from printgen.diagnostics import Problems
from printgen.model.belongings import Belongings
from printgen.model.event import Envelope
from printgen.model.form import lacks_column
from printgen.model.forms import EnvelopeForm
from printgen.model.ids import Directory, identify
from printgen.model.resolver import Resolver
from printgen.sources import limits
from printgen.sources.spelling import key_of, quoted


def resolve_envelopes(
    written: Sequence[EnvelopeForm],
    frozen: Mapping[str, str],
    orders: Directory,
    belongings: Belongings,
    resolver: Resolver,
) -> tuple[Envelope, ...]:
    problems, finder, people = resolver.problems, resolver.finder, resolver.cast.directory
    forms = identify(written, problems)
    directory = Directory("envelope", "use an envelope's id or title, or a `code` that you gave it")
    for identifier, form in forms.items():
        directory.add(identifier, (form.title.text,), (form.code.text,))
    outer = {identifier: finder.one(form.inside, directory) for identifier, form in forms.items()}
    _break_loops(outer, forms, problems)
    codes = _codes(forms, frozen, resolver)
    envelopes = []
    for identifier, form in forms.items():
        _check(form, problems)
        is_open = [key_of(name.text) for name in form.only] == ["everyone"]
        only = list(finder.each(() if is_open else form.only, people, orders))
        holder = finder.one(form.holder, people)
        envelopes.append(
            Envelope(
                **resolver.entry(identifier, form),
                title=resolver.line(form.title),
                code=codes[identifier],
                cost=form.cost,
                label=resolver.prose(form.label),
                collaborate=bool(form.collaborate),
                open_when=resolver.line(form.open_when),
                contents=resolver.prose(form.contents),
                consequence=resolver.prose(form.consequence),
                items=belongings.items_of(form.items),
                holder=None if outer[identifier] else holder,
                inside=outer[identifier],
                where=resolver.line(form.location),
                only_people=tuple(dict.fromkeys(found for d, found in only if d is people)),
                only_orders=tuple(dict.fromkeys(found for d, found in only if d is orders)),
            )
        )
    return tuple(envelopes)


def _check(form: EnvelopeForm, problems: Problems) -> None:
    origin = form.origin
    can_open = form.cost or form.open_when or origin.failed & {"cost", "open_when"}
    if not can_open and not lacks_column(form, ("cost", "open_when"), problems):
        message = f"{origin.subject} has neither a `cost` nor an `open_when`"
        hint = "say what opens it, such as `cost: 8♦` or `open_when: At midnight`"
        problems.error("missing-field", message, origin.location, hint)
    if form.holder and form.inside:
        message = f"{origin.subject} cannot start both in a packet and inside another envelope"
        hint = "give the `holder` to the outer envelope"
        problems.error("held-and-inside", message, form.holder.location, hint)


def _break_loops(
    outer: dict[str, str | None], forms: Mapping[str, EnvelopeForm], problems: Problems
) -> None:
    depths: dict[str, int] = {}
    for start in outer:
        chain: dict[str, None] = {}
        current: str | None = start
        while current is not None and current not in depths and current not in chain:
            chain[current] = None
            current = outer[current]
        path = list(chain)
        if current in chain:
            loop = path[path.index(current) :]
            shown = [forms[name].origin.subject for name in (*loop[:10], current)]
            message = f"envelopes are inside each other in a loop: {' is inside '.join(shown)}"
            hint = "take `inside` off the outermost one"
            problems.error("envelope-loop", message, forms[path[-1]].inside.location, hint)
            outer[path[-1]] = None
        for name in reversed(path):
            depths[name] = depths.get(outer[name] or "", 0) + 1
            if depths[name] > limits.NESTING:
                message = f"envelopes are over the limit of {limits.NESTING} levels of nesting"
                hint = "start a new chain of envelopes here"
                problems.error("too-deep", message, forms[name].inside.location, hint)
                outer[name], depths[name] = None, 1


def _codes(
    forms: Mapping[str, EnvelopeForm], frozen: Mapping[str, str], resolver: Resolver
) -> dict[str, str]:
    codes: dict[str, str] = {}
    holders: dict[str, str] = {}
    for identifier, form in forms.items():
        if code := resolver.line(form.code):
            first = holders.setdefault(code.casefold(), identifier)
            if first == identifier:
                codes[identifier] = code
                continue
            earlier = forms[first].code.location
            message = f"two envelopes have the code {quoted(code)}: here and at {earlier}"
            hint = "change one, or leave it out to have one chosen"
            resolver.problems.error("duplicate-code", message, form.code.location, hint)
    for identifier, code in frozen.items():
        if identifier in forms and identifier not in codes:
            first = holders.setdefault(code.casefold(), identifier)
            if first == identifier:
                codes[identifier] = code
            else:
                other = forms[identifier].origin.subject
                message = f"{quoted(code)} is printed on {other}, which now gets a new code"
                hint = "reprint both envelopes, or choose another code for this one"
                location = forms[first].origin.place_of("code")
                resolver.problems.warn("code-reused", message, location, hint)
    printed = (re.fullmatch("[Ee]([0-9]{1,9})", code) for code in frozen.values())
    numbers = count(max((int(match[1]) for match in printed if match), default=0) + 1)
    fresh = (f"E{number}" for number in numbers if f"e{number}" not in holders)
    return {identifier: codes.get(identifier) or next(fresh) for identifier in forms}
