"""Quick warnings that an event will not play. `printgen balance` makes the slower searches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from printgen.balance.cast import Holdings
from printgen.balance.encounters import needs_more_than
from printgen.balance.routes import Obstacle, Route, find_routes
from printgen.balance.sign_costs import can_pay
from printgen.checks.silence import warn_unless_silenced
from printgen.diagnostics import Problems
from printgen.model.event import Character, Envelope, Event, Person
from printgen.prose.wording import bundled_words
from printgen.rules.ledger import People, StepBudget, members

_UNOPENABLE = "unopenable-envelope"
_MOST_NAMED = 5


def check_playable(event: Event, problems: Problems) -> None:
    """Warn of challenges that the cast cannot beat, gaps in its ties, and what absences cost."""
    cast = Holdings(event)
    # With no steps to spend, only the quick tests are made.
    routes = find_routes(event, cast, cast.present, StepBudget(0))
    lost = _lost_without(event, cast, routes, cast.everyone, cast.present)
    # An event with nobody in it yet has no cast to measure its envelopes and KA against.
    if event.people:
        explained = {envelope.id for envelopes in lost.values() for envelope in envelopes}
        _unopenable_envelopes(event, routes, explained, problems)
        _unpayable_signs(event, cast, problems)
    if event.characters:
        _unwoundable_ka(event, cast, problems)
    _one_way_contacts(event, problems)
    _in_no_plot(event, problems)
    _plain_disguises(event, problems)
    _needed_though_optional(event, cast, problems)
    if cast.present != cast.everyone:
        _absences(event, routes, lost, problems)


def _unopenable_envelopes(
    event: Event, routes: Mapping[str, Route], explained: set[str], problems: Problems
) -> None:
    """Warn of each envelope that nobody can open, except those `explained` by an absence."""
    for id_, route in routes.items():
        if route.obstacle and id_ not in explained:
            envelope = event.envelopes_by_id[id_]
            cause = event.envelopes_by_id[route.obstacle.at]
            field, reason, hint = _reason(envelope, cause, route.obstacle, event)
            message = f"Nobody can open {_describe_envelope(envelope, event)}: {reason}"
            place = envelope.place_of(field)
            warn_unless_silenced(problems, _UNOPENABLE, message, place, hint, envelope, cause)


def _describe_envelope(envelope: Envelope, event: Event) -> str:
    """Return an envelope's title for a message, with its page and whose copy it is."""
    whose = f"{event.people[envelope.copy_for].name}'s copy of " if envelope.copy_for else ""
    return whose + f"page {envelope.page} of " * bool(envelope.page) + envelope.title


def _reason(
    envelope: Envelope, cause: Envelope, obstacle: Obstacle, event: Event
) -> tuple[str, str, str]:
    """Return why an envelope stays shut: the field at fault, what is wrong, and what to do."""
    holder = event.people.get(envelope.holder or "")
    restricted = envelope.only_people or envelope.only_orders
    short = f"{obstacle.short} card{'s' * (obstacle.short != 1)} short of {envelope.cost}"
    match obstacle.kind:
        case "holder":
            return "holder", "its holder is absent", "give it another `holder`"
        case "nobody" if envelope.cost and not event.characters:
            return "cost", "Heroes have no cards to pay with", "give it `open_when` and no `cost`"
        case "nobody":
            return "only", "nobody at the game may try it", "let a character try it, in `only`"
        case "outer" if envelope.page and cause.page:
            return "cost", f"it comes after page {cause.page}, which stays shut", "mend that first"
        case "chain" if envelope.after:
            reason = f"the pages before it leave too few cards for its {envelope.cost}"
            return "cost", reason, "lower its cost or theirs"
        case "outer":
            return (
                "inside",
                f"it lies within {cause.title}, which stays shut",
                "mend that one first",
            )
        case "chain":
            reason = f"the envelopes around it leave too few cards for its {envelope.cost}"
            return "cost", reason, "lower its cost or theirs"
        case "solo":
            reason = f"it must be opened alone, and nobody who may try can pay {envelope.cost}"
            return "cost", reason, "lower the cost, or turn `collaborate` on"
    if isinstance(holder, Character) and not restricted:
        reason = f"{holder.name}, who holds it, is {short}, spades included"
        helpers = "" if envelope.page else ", or list in `only` everyone who may help to pay"
        return "cost", reason, f"lower the cost{helpers}"
    who = "those in `only` are" if restricted else "the whole cast is"
    hint = "lower the cost, or add to `only`" if restricted else "lower the cost"
    return "cost", f"{who} {short}, spades included", hint


def _unpayable_signs(event: Event, cast: Holdings, problems: Problems) -> None:
    for sign in event.signs:
        if sign.cost and not can_pay(cast, sign.cost):
            message = f"Nobody can pay for {sign.title}: the whole cast is short of {sign.cost}"
            hint = "lower the cost" if event.characters else "Heroes have no cards, so take it off"
            place = sign.place_of("cost")
            warn_unless_silenced(problems, "unpayable-sign", message, place, hint, sign)


def _unwoundable_ka(event: Event, cast: Holdings, problems: Problems) -> None:
    """Warn of a KA too tough for the whole cast, or for the hunters of one of its encounters."""
    powers = {cast.ids[person]: hunter.power for person, hunter in cast.hunters.items()}
    all_together = sum(powers.values())
    hint = "a wound takes more Power than the Toughness, so lower it or add to the hunters' Power"
    for ka in event.ka:
        if all_together <= ka.toughness:
            message = (
                f"Nobody can wound {ka.name}: its Toughness is {ka.toughness}, and the whole "
                f"cast's Power is {all_together}"
            )
            place = ka.place_of("toughness")
            warn_unless_silenced(problems, "unwoundable-ka", message, place, hint, ka)
    ka_by_id = {ka.id: ka for ka in event.ka}
    for encounter in event.encounters:
        power = sum(powers.get(id_, 0) for id_ in set(encounter.hunters))
        for ka in (ka_by_id[id_] for id_ in dict.fromkeys(encounter.ka)):
            if power <= ka.toughness < all_together:
                message = (
                    f"The hunters in {encounter.name} cannot wound {ka.name}: its Toughness is "
                    f"{ka.toughness}, and their Power together is {power}"
                )
                place = encounter.place_of("hunters")
                warn_unless_silenced(
                    problems, "unwoundable-ka", message, place, hint, encounter, ka
                )


def _one_way_contacts(event: Event, problems: Problems) -> None:
    known = {(person.id, each.person) for person in event.present for each in person.contacts}
    for person in event.present:
        for contact in person.contacts:
            other = event.people.get(contact.person)
            if other and not other.absent and (other.id, person.id) not in known:
                warn_unless_silenced(
                    problems,
                    "one-way-contact",
                    f"{person.name} has {other.name} as a contact, but not the other way round",
                    contact.location,
                    f"add {person.name} to the contacts of {other.name}",
                    person,
                    other,
                )


def _in_no_plot(event: Event, problems: Problems) -> None:
    """Warn of each player's character who is in no plot and not optional, unless none is in any."""
    if not any(id_ in event.parts for id_ in event.people):
        return
    for person in (one for one in event.present if one.id not in event.parts and not one.optional):
        message, hint = f"{person.name} is in no plot", "add them to the `parts` of a plot"
        warn_unless_silenced(problems, "no-plot", message, person.place_of("name"), hint, person)


def _plain_disguises(event: Event, problems: Problems) -> None:
    """Warn of a disguise whose badge lacks what every true one shows, or shows what none does."""
    have_orders = all(isinstance(one, Character) and one.order for one in event.present)
    described = {bool(person.badge) for person in event.present}
    for disguise in (one for person in event.present for one in person.disguises):
        faults = []
        if have_orders and not disguise.order:
            faults.append(("every true badge shows an Order", "give the disguise an `order`"))
        if disguise.badge and True not in described:
            faults.append(("no true badge has a description", "give the characters a `badge` too"))
        elif not disguise.badge and False not in described:
            faults.append(("every true badge has a description", "give the disguise a `badge`"))
        for fault, hint in faults:
            message = f"{fault}, so that of {disguise.name} will stand out"
            place = disguise.place_of("name")
            warn_unless_silenced(problems, "disguise-stands-out", message, place, hint, disguise)


def _lost_without(
    event: Event, cast: Holdings, routes: Mapping[str, Route], more: People, fewer: People
) -> dict[str, list[Envelope]]:
    """Return the envelopes that `more` people could open and `fewer` cannot, by each one needed.

    `routes` are those of the `fewer`.
    """
    absent = more & ~fewer
    if not absent or not any(route.obstacle for route in routes.values()):
        return {}
    lost: dict[str, list[Envelope]] = defaultdict(list)
    # The people on whom opening each envelope depends, as a bit mask.
    involved: dict[str | None, People] = {}
    for id_, route in find_routes(event, cast, more, StepBudget(0)).items():
        envelope = event.envelopes_by_id[id_]
        cost, payers, solo = route.challenge
        holder = cast.named([envelope.holder])
        own = cast.dealt.able(cost, payers) if solo else payers
        involved[id_] = own | holder | involved.get(envelope.waits_for, 0)
        obstacle = routes[id_].obstacle
        if obstacle and not route.obstacle:
            if obstacle.kind == "outer":
                involved[id_] = involved[obstacle.at]
            elif obstacle.kind != "chain":
                involved[id_] = holder if obstacle.kind == "holder" else own
            for person in islice(members(involved[id_] & absent), _MOST_NAMED):
                lost[cast.ids[person]].append(envelope)
    return lost


def _needed_though_optional(event: Event, cast: Holdings, problems: Problems) -> None:
    """Warn of each plot, envelope and fight that fails if the optional parts go unplayed."""
    if not (optional := [person for person in event.present if person.optional]):
        return
    certain = cast.present & ~cast.named(person.id for person in optional)
    routes = find_routes(event, cast, certain, StepBudget(0))
    lost = _lost_without(event, cast, routes, cast.present, certain)
    opened = {event.envelopes_by_id[id_].original for id_, r in routes.items() if not r.obstacle}
    thin = [
        plot
        for plot in event.plots
        if (cast.named(part.person for part in plot.parts) & certain).bit_count() < 2
    ]
    fights = [one for one in event.encounters if needs_more_than(certain, one, event, cast)]
    for person in optional:
        shut = (one.title for one in lost.get(person.id, ()) if one.original not in opened)
        plots = [plot.name for plot in thin if any(p.person == person.id for p in plot.parts)]
        needs = [*_named("plot", plots), *_named("envelope", [*dict.fromkeys(shut)])]
        needs += _named("fight", [one.name for one in fights if person.id in one.hunters])
        if needs:
            message = f"{person.name} is optional, but is needed by {'; '.join(needs)}"
            place, hint = person.place_of("optional"), "give that to others, or turn `optional` off"
            warn_unless_silenced(problems, "optional-needed", message, place, hint, person)


def _absences(
    event: Event,
    routes: Mapping[str, Route],
    lost: Mapping[str, list[Envelope]],
    problems: Problems,
) -> None:
    """Warn of what the game loses with each absent person."""
    still_here = _PresentCast(event, routes)
    for person in event.people.values():
        if not person.absent:
            continue
        shut = lost.get(person.id, ())
        titles = {one.original: one.title for one in shut if not one.page}
        notebooks = dict.fromkeys(one.title for one in shut if one.page)
        losses = [*_named("envelope", [*titles.values()]), *_named("notebook", [*notebooks])]
        sealed = {one.original for one in shut}
        papers = [handout.title for handout in event.handouts if handout.inside in sealed]
        losses += _named("handout", papers)
        losses += still_here.losses(person)
        if losses:
            warn_unless_silenced(
                problems,
                "absent-loses",
                f"With {person.name} absent, the game loses {'; '.join(losses)}",
                person.place_of("absent"),
                "pass on to another player whatever the plot needs",
                person,
            )


class _PresentCast:
    """What the people who are present have between them."""

    def __init__(self, event: Event, routes: Mapping[str, Route]) -> None:
        present = event.present
        characters = [person for person in present if isinstance(person, Character)]
        opened = [event.envelopes_by_id[id_] for id_, r in routes.items() if not r.obstacle]
        self._event = event
        self._items = {item.name.casefold() for person in present for item in person.items}
        self._items |= {item.name.casefold() for envelope in opened for item in envelope.items}
        self._items |= {item.name.casefold() for place in event.locations for item in place.items}
        self._secrets = {secret.text for person in present for secret in person.secrets}
        self._orders = {character.order for character in characters}
        self._seats = {character.order for character in characters if "synod" in character.office}
        self._magnate = any("magnate" in character.office for character in characters)
        self._known_by: dict[str, list[str]] = defaultdict(list)
        for person in present:
            for contact in person.contacts:
                self._known_by[contact.person].append(person.name)
        self._unread: dict[str, list[str]] = defaultdict(list)
        here = {person.id for person in present}
        for handout in event.handouts:
            if here.isdisjoint(handout.readers) and not handout.where:
                for reader in handout.readers:
                    self._unread[reader].append(handout.title)

    def losses(self, person: Person) -> Iterator[str]:
        """Yield a phrase for each thing that goes missing with an absent person."""
        items = [item.name for item in person.items if item.name.casefold() not in self._items]
        yield from _named("item", items)
        yield from _named("handout", self._unread[person.id])
        if plots := [plot.name for plot, _ in self._event.parts.get(person.id, ())]:
            yield f"a part in {_listed(plots)}"
        if secrets := sum(secret.text not in self._secrets for secret in person.secrets):
            yield "a secret" if secrets == 1 else f"{secrets} secrets"
        if isinstance(person, Character):
            order = self._event.orders_by_id.get(person.order or "")
            if order and "synod" in person.office and order.id not in self._seats:
                yield f"the Synod seat of {order.name}"
            if "magnate" in person.office and not self._magnate:
                yield "its Magnate"
            if order and order.briefing and order.id not in self._orders:
                yield f"the briefing of {order.name}"
        if known_by := self._known_by[person.id]:
            yield f"a contact of {_listed(known_by)}"


def _named(kind: str, names: Sequence[str]) -> list[str]:
    """Return a list of one phrase, such as `the items A and B`, or an empty one for no names."""
    return [f"the {kind}{'s' * (len(names) > 1)} {_listed(names)}"] if names else []


def _listed(names: Sequence[str]) -> str:
    """Join names into a phrase, ending a long list with how many more there are."""
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    return bundled_words().listing(list(names))
