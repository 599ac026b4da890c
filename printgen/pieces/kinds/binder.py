"""The storyteller's binder: everything needed to run the night."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from printgen.model.authored import belongings
from printgen.model.event import (
    Ability,
    Asset,
    Casting,
    Character,
    Clock,
    Details,
    Disguise,
    Encounter,
    Entry,
    Envelope,
    Event,
    Handout,
    Hero,
    Item,
    Move,
    Notebook,
    Order,
    Page,
    Person,
    Plot,
)
from printgen.model.parsing.declarations import fields_of
from printgen.model.sections.groups import EVERYONE
from printgen.pieces import binder_stories, numbers
from printgen.pieces.binder_index import index
from printgen.pieces.binder_views import (
    BalanceFinding,
    BinderView,
    Circulation,
    ClockView,
    KeyEntry,
    LogLine,
    MapNode,
    NoShowLine,
    Note,
    PlaceView,
    RosterEntry,
    SuitBar,
)
from printgen.pieces.declaration import Context, PieceKind, PieceSection
from printgen.pieces.fields import all_fields
from printgen.pieces.files import for_storytellers
from printgen.pieces.item_views import item_card
from printgen.pieces.kinds import cast_list, run_sheet
from printgen.pieces.kinds.envelope_label import says_when
from printgen.pieces.plot_views import PlotGrid, plot_grids
from printgen.pieces.subjects import Subject, is_at_one_table
from printgen.prose.tree import Paragraph, Prose
from printgen.prose.wording import Words

if TYPE_CHECKING:
    from printgen.balance import Analysis

_MAP_DEPTH = 3  # boxes across a page; a longer chain starts again below
_NOTED_ELSEWHERE = (Person, Casting, Envelope, Page, Clock, Plot)  # beside their own entry
_NOTES_ORDER = (Asset, Disguise, Item, Ability, Order, Encounter, Notebook, Handout, Move)


def subjects(event: Event) -> list[Subject[Details]]:
    """Return the binder's one subject, with the entries and fields that it prints.

    It has the text of an asset, power or item only if a person, envelope or room has the thing, and
    its name only if it is to be found in an envelope or room.
    """
    people = event.people.values()
    others = [entry for _, entry in _other_entries(event)]
    sealed = {id(item) for envelope in event.envelopes for item in envelope.items}
    sealed |= {id(asset) for envelope in event.envelopes for asset in envelope.assets}
    sealed |= {id(item) for place in event.locations for item in place.items}
    held = sealed | {id(thing) for person in people for thing in _things(person)}
    without: list[tuple[Entry, str]] = []
    for thing in others:
        if isinstance(thing, Asset | Ability | Item):
            without += [(thing, "name")] * (id(thing) not in sealed)
            without += [(thing, "text")] * (id(thing) not in held)
    if run_sheet.subjects(event):  # which then says where each fight is
        without += [(fight, "location") for fight in event.encounters]
    without += [(handout, "text") for handout in event.handouts if _is_sent_to_all(handout)]
    pages = [page for notebook in event.notebooks for page in notebook.pages]
    also = (*people, *event.envelopes, *pages, *event.clocks, *event.plots, *others)
    return [Subject(event.details, also=also, without=without)]


def view(subject: Subject[Details], context: Context) -> BinderView:
    event, words = context.event, context.words
    copies: dict[str, list[str]] = defaultdict(list)
    for copy in event.copies:
        copies[copy.original] += [copy.code] * bool(copy.copy_for)
    key = {
        envelope.id: _key_entry(event, envelope, copies[envelope.id], words)
        for envelope in event.seals
    }
    roster = [(p, _roster_entry(p, context)) for p in event.people.values()]
    analysis = _analysis(event)
    chart, findings, plots = _balance(event, analysis, words)
    binder = BinderView(
        event.details.notes,
        tuple(entry for person, entry in roster if isinstance(person, Character)),
        tuple(entry for person, entry in roster if isinstance(person, Hero)),
        tuple(key.values()),
        () if run_sheet.subjects(event) else _places(event, key),
        tuple(_map(context, key)),
        chart,
        tuple(finding for finding in findings if finding.key not in ("fights", "plots")),
        tuple(finding for finding in findings if finding.key == "fights"),
        tuple(
            ClockView(c.name, c.segments, c.filled, c.text, c.notes, all_fields(c))
            for c in event.clocks
        ),
        tuple(_handout(handout, event, words) for handout in event.handouts),
        tuple(Circulation(o.name, (), o.briefing) for o in event.orders if o.briefing),
        _cards(event),
        tuple(dict.fromkeys(Note(name, e.notes) for name, e in _other_entries(event) if e.notes)),
        plots,
        binder_stories.stories(context),
        log=tuple(LogLine(one.code, one.title, event.alike[one.id]) for one in event.copies),
        no_shows=_no_shows(event, analysis, words),
    )
    if is_at_one_table(event):
        return binder
    letters = {name: letter for letter, name in binder.sections}
    return replace(binder, index=index(event, letters, words))


def _roster_entry(person: Person, context: Context) -> RosterEntry:
    character = person if isinstance(person, Character) and context.event.is_invictus else None
    return RosterEntry(
        person.packet,
        context.public.profiles[person.id],
        numbers.suit_counts(character.hand if character else None),
        character.power().total if character else None,
        character.toughness.total if character else None,
        numbers.other_attacks(character.attributes, character.assets) if character else (),
        person.attributes + person.actions if isinstance(person, Hero) else (),
        person.goals,
        person.secrets,
        person.notes,
        tuple(envelope.code for envelope in context.held.get(person.id, ())),
        all_fields(person),
    )


def _names(event: Event, ids: tuple[str, ...], words: Words | None = None) -> tuple[str, ...]:
    """Return the names of these people or Orders. Any other id is "everyone", given `words`."""
    named = (event.people.get(id) or event.orders_by_id.get(id) for id in ids)
    return tuple(
        one.name if one else words.say("binder.everyone") if words else "" for one in named
    )


def _is_sent_to_all(handout: Handout) -> bool:
    """Return whether it is emailed to everyone, as a rulebook is. The binder then only names it."""
    return handout.when == "email" and EVERYONE in handout.to


def _handout(handout: Handout, event: Event, words: Words) -> Circulation:
    start = handout.start
    is_for_later = start.when == "after"
    return Circulation(
        handout.title,
        (words.say("wrap_up.readers"),) if is_for_later else _names(event, handout.to, words),
        Prose() if _is_sent_to_all(handout) else handout.text,
        rooms=start.rooms,
        inside=event.envelopes_by_id[start.inside].code if start.inside else "",
        by_email=start.when == "email",
    )


def _things(person: Person) -> list[Asset | Ability | Item]:
    return [*person.items, *getattr(person, "assets", ()), *getattr(person, "powers", ())]


def _cards(event: Event) -> tuple[Circulation, ...]:
    """List each card that has words to rule on, once, with all who hold it."""
    holders: dict[Circulation, dict[str, str]] = defaultdict(dict)
    for person in event.people.values():
        for thing in (thing for thing in _things(person) if thing.text):
            holders[_card(thing)][person.id] = person.name
    for place in event.locations:
        for item in place.items:
            holders[_card(item)][place.name] = place.name
    for _, entry in _other_entries(event):
        if isinstance(entry, Asset | Item) and ((card := _card(entry)).back or card.tags):
            holders.setdefault(card, {})
    cards = (replace(card, readers=tuple(who.values())) for card, who in holders.items())
    return tuple(sorted(cards, key=lambda card: card.title.casefold()))


def _card(thing: Asset | Ability | Item) -> Circulation:
    back = None if isinstance(thing, Ability) else thing.back or None
    tags = (thing.code,) * bool(thing.code) + thing.tags if isinstance(thing, Item) else ()
    return Circulation(thing.name, (), thing.text, back, tags)


def _key_entry(event: Event, envelope: Envelope, copies: list[str], words: Words) -> KeyEntry:
    holders = [event.people[id_] for id_ in envelope.holders]
    present = [holder for holder in holders if not holder.absent]
    outer = event.envelopes_by_id.get(envelope.inside or "")
    return KeyEntry(
        envelope.code,
        envelope.title,
        numbers.suit_counts(envelope.cost),
        envelope.collaborate,
        envelope.open_when,
        _names(event, envelope.only_orders + envelope.only_people),
        envelope.where,
        words.listing([holder.name for holder in present or holders]),
        bool(holders and not present),
        outer.code if outer else "",
        envelope.label,
        envelope.contents,
        envelope.consequence,
        tuple(map(item_card, envelope.items)),
        envelope.notes,
        all_fields(envelope),
        envelope.page,
        tuple(copies),
        envelope.count,
        tuple(map(numbers.unowned, envelope.assets)),
        tuple(handout.title for handout in event.handouts if handout.inside == envelope.id),
        says_when(envelope.open_when, words),
    )


def _places(event: Event, key: dict[str, KeyEntry]) -> tuple[PlaceView, ...]:
    """Group the fights and the loose envelopes by where they are to be set up.

    It is for an event with no run sheet. Held and nested envelopes are left out, since they are in
    place once the stuffing is done.
    """
    loose = [e for e in key.values() if not e.inside and (not e.holder or e.holder_absent)]
    ka_names = {ka.id: ka.name for ka in event.ka}
    names: dict[str, str] = {}
    here: dict[str, tuple[list[KeyEntry], list[str]]] = defaultdict(lambda: ([], []))
    for entry in loose:
        here[names.setdefault(entry.location.casefold(), entry.location)][0].append(entry)
    for fight in event.encounters:
        foes = ", ".join(ka_names.get(id, id) for id in fight.ka)
        title = f"{fight.name} ({foes})"
        here[names.setdefault(fight.where.casefold(), fight.where)][1].append(title)
    places = (
        PlaceView(name, tuple(found), tuple(fights)) for name, (found, fights) in here.items()
    )
    return tuple(sorted(places, key=lambda place: not place.name))


def _map(context: Context, key: dict[str, KeyEntry]) -> Iterator[MapNode]:
    """Yield a tree for each outermost envelope that holds others.

    A chain that is too deep for the page continues as a tree of its own.
    """
    within = defaultdict(list)
    for envelope in context.event.envelopes:
        within[envelope.inside].append(envelope)
    roots = [e for e in within.get(None, ()) if e.id in within]
    for root in roots:  # grows as chains outrun the page
        yield _map_node(root, 1, within, key, roots)


def _map_node(
    envelope: Envelope,
    depth: int,
    within: dict[str | None, list[Envelope]],
    key: dict[str, KeyEntry],
    roots: list[Envelope],
) -> MapNode:
    inner = within.get(envelope.id, ())
    if inner and depth == _MAP_DEPTH:
        roots.append(envelope)
        return MapNode(key[envelope.id], (), continues=True)
    nodes = tuple(_map_node(each, depth + 1, within, key, roots) for each in inner)
    return MapNode(key[envelope.id], nodes, continues=False)


def _analysis(event: Event) -> "Analysis":
    from printgen import balance  # it is slow to import

    return balance.analyse(event)


def _no_shows(event: Event, analysis: "Analysis", words: Words) -> tuple[NoShowLine, ...]:
    """Return a line for each person, or none if no absence would need anything done."""
    from printgen.balance.hand_ons import HandOns

    advisor, nothing = HandOns(event, analysis, words), (words.spans("no_show.nothing"),)
    advice = [(person, advisor.advice(person)) for person in event.people.values()]
    if len(advice) < 2 or all(lines == nothing for _, lines in advice):
        return ()
    return tuple(
        NoShowLine(person.packet, person.name, Prose(tuple(map(Paragraph, lines))))
        for person, lines in advice
    )


def _balance(
    event: Event, analysis: "Analysis", words: Words
) -> tuple[tuple[SuitBar, ...], list[BalanceFinding], tuple[PlotGrid, ...]]:
    """Return the chart of suits, the findings and the grids of plots."""
    from printgen import balance  # it is slow to import

    if not event.characters and not event.plots:
        return (), [], ()
    plots = plot_grids(event, analysis, words)
    if not event.characters or not event.is_invictus:
        return (), [], plots
    longest = max([1, *(max(suit.held, suit.asked) for suit in analysis.suits)])
    chart = tuple(
        SuitBar(
            suit.suit.value,
            suit.suit.symbol,
            suit.held,
            suit.asked,
            *(round(100 * count / longest, 1) for count in (suit.held, suit.asked)),
        )
        for suit in analysis.suits
    )
    findings = [
        BalanceFinding(s.key, s.title, s.prose) for s in balance.report(analysis, event, words)
    ]
    return chart, findings, plots


def _other_entries(event: Event) -> list[tuple[str | Prose, Entry]]:
    """Return each entry whose notes are for the binder and have no other page, with its name."""
    listed = [entry for _, entry in event.entries() if isinstance(entry, Entry)]
    held = [thing for entry in listed for _, thing in belongings(entry)]
    others = (
        entry
        for entry in (*listed, *held)
        if not isinstance(entry, _NOTED_ELSEWHERE)
        and KIND.name in fields_of(type(entry))["notes"].on
    )
    return [(getattr(one, one.name_field), one) for one in sorted(others, key=_place_in_notes)]


def _place_in_notes(entry: Entry) -> int:
    found = (place for place, kind in enumerate(_NOTES_ORDER) if isinstance(entry, kind))
    return next(found, len(_NOTES_ORDER))


def sections(binder: BinderView, words: Words) -> Iterator[PieceSection]:
    """Cut the binder into its lettered sections, each of which can be reprinted alone."""
    for letter, name in binder.sections:
        if name != "stories":
            yield PieceSection(letter, words.say(f"binder.{name}"), replace(binder, section=name))
            continue
        for some in binder.stories:  # they are many, so each is given only its own
            title = words.say("binder.stories_of", first=some.first, last=some.last)
            yield PieceSection(some.letter, title, BinderView(stories=(some,), section=name))


def whos_who(event: Event) -> list[Subject[Details]]:
    """Return the subject of the binder's copy of the who's who, if anyone is playing."""
    return [replace(cast_list.on_the_wall(event), id="binder")] if event.present else []


KIND = PieceKind(
    "binder",
    "Storyteller's binder",
    file=for_storytellers("binder", "Storyteller's binder", 110, two_sided=True),
    readers="storyteller",
    subjects=subjects,
    view=view,
    sections=sections,
    prints=("background", "contacts"),
    needs_sound_event=True,
)
# The players' names are here and not in the roster, so that a new player changes no section.
WHOS_WHO = replace(
    cast_list.KIND,
    file=KIND.file,
    readers="storyteller",
    subjects=whos_who,
    page="",
    place=50,
    needs_sound_event=True,
)
