"""From an event's files to the `Event`, with every problem found on the way."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from printgen.diagnostics import Diagnostic, Location, Problems
from printgen.model import forms
from printgen.model.belongings import KINDS, Belongings
from printgen.model.details import is_readable_format, resolve_details, warn_of_players_on_site
from printgen.model.envelopes import resolve_envelopes
from printgen.model.event import Event, HouseRules, Numbering
from printgen.model.fighters import Fighters, number_packets
from printgen.model.form import AnyForm, Form, field_names, fill, lacks_space
from printgen.model.gather import Gathered, gather
from printgen.model.ids import id_of, identify
from printgen.model.orders import resolve_orders
from printgen.model.resolver import Resolver
from printgen.model.scenes import Scenes
from printgen.model.settings import resolve_settings
from printgen.sources.characters import one_line, tidy
from printgen.sources.nodes import NOWHERE, Pair, Record, Scalar
from printgen.sources.paths import real
from printgen.wording import Words, bundled_words


def read_event(
    path: Path,
    problems: Problems,
    words: Words | None = None,
    numbering: Numbering | None = None,
    skip: Sequence[Path] = (),
) -> Event | None:
    """The event in a file or folder, leaving the folders in `skip` unread.

    After errors it is a best effort, fit for finding more problems but not for printing. It is
    None only when nothing can be read, or there is too much.
    """
    found = Problems()
    event = filler = None
    with _collection_paused():
        if gathered := gather(path, skip, found):
            filler = _Filler(gathered, found)
            name = real(path).name if path.is_dir() else path.stem
            name = one_line(tidy(name, NOWHERE, Problems())) or "event"
            event = _resolve(filler, name, words or bundled_words(), numbering or Numbering())
    # Whatever else is wrong with an event in a newer format may be right in that format.
    for diagnostic in [d for d in found if d.code == "newer-format"] or found:
        if not (filler and filler.is_silenced(diagnostic)):
            problems.add(diagnostic)
    # Setting the pages of an event that is over the limit would take minutes.
    return None if any(d.code == "event-too-large" for d in found) else event


@contextmanager
def _collection_paused() -> Iterator[None]:
    """Reading makes many small objects and keeps them all, so looking for garbage is wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@dataclass
class _Filler:
    """Fills the forms of each section, and remembers which warnings they silence."""

    gathered: Gathered
    problems: Problems
    _silenced: dict[str, list[Form]] = field(default_factory=dict)
    _silent_lines: dict[str, set[tuple[str, str | None, int]]] = field(default_factory=dict)

    def entries(self, section: str, form: type[AnyForm]) -> list[AnyForm]:
        filled = [fill(form, node, self.problems) for node in self.gathered.sections[section]]
        kept = [entry for entry in filled if entry is not None]
        for entry in kept:
            self._note_silence(entry)
        if section not in ("cast", "moves") and not all(entry and id_of(entry) for entry in filled):
            self.gathered.is_complete = False
        return kept

    def mapping(self, section: str, form: type[AnyForm]) -> AnyForm:
        """One form from all the files that have the section."""
        nodes = self.gathered.sections[section]
        pairs: list[Pair] = []
        for node in nodes:
            if isinstance(node, Record):
                pairs += node.pairs
            elif isinstance(node, Scalar) and form.name_field:
                if not lacks_space(form, node, self.problems):
                    pairs.append(Pair(Scalar(form.name_field, node.location), node))
            else:
                message = f"`{section}` must hold fields, each on a line as `name: value`"
                hint = f"the fields are {', '.join(field_names(form))}"
                self.problems.error("wrong-shape", message, node.location, hint)
        first_file = Location(next(iter(self.gathered.folders), NOWHERE.file))
        record = Record(tuple(pairs), nodes[0].location if nodes else first_file)
        filled = fill(form, record, self.problems)
        assert filled is not None
        self._note_silence(filled)
        return filled

    def _note_silence(self, form: Form) -> None:
        for code in getattr(form, "silence", ()):
            self._silenced.setdefault(code, []).append(form)
        for name in (*KINDS, "items", "powers", "abilities"):
            for inner in form.__dict__.get(name, ()):
                if isinstance(inner, Form):
                    self._note_silence(inner)

    def is_silenced(self, diagnostic: Diagnostic) -> bool:
        code, at = diagnostic.code, diagnostic.location
        if code not in self._silent_lines:
            origins = [form.origin for form in self._silenced.get(code, ())]
            places = (p for origin in origins for p in (origin.location, *origin.places.values()))
            spans = {(p.file, p.sheet, p.line, max(p.line, p.last_line)) for p in places}
            self._silent_lines[code] = {
                (file, sheet, line)
                for file, sheet, first, last in spans
                for line in range(first, last + 1)
            }
        is_warning = diagnostic.severity == "warning"
        return is_warning and (at.file, at.sheet, at.line) in self._silent_lines[code]


def _resolve(filler: _Filler, name: str, words: Words, numbering: Numbering) -> Event | None:
    problems = filler.problems
    details = filler.mapping("event", forms.DetailsForm)
    if not is_readable_format(details, problems):
        return None
    persons: list[forms.PersonForm] = [
        *filler.entries("characters", forms.CharacterForm),
        *filler.entries("heroes", forms.HeroForm),
    ]
    assets = {section: filler.entries(section, forms.AssetForm) for section in KINDS}
    items = filler.entries("items", forms.ItemForm)
    envelopes = filler.entries("envelopes", forms.EnvelopeForm)
    ka = identify(filler.entries("ka", forms.KaForm), problems)
    order_forms = filler.entries("orders", forms.OrderForm)

    resolver = Resolver(filler.gathered, problems)
    people = identify(persons, problems)
    resolver.cast.enrol(people, filler.entries("cast", forms.CastForm))
    orders, order_directory = resolve_orders(order_forms, words, resolver)
    belongings = Belongings(assets, items, resolver)
    packets = number_packets(list(people), numbering.packets)
    fighters = Fighters(resolver, belongings, order_directory, packets)
    characters = [
        fighters.character(i, f) for i, f in people.items() if isinstance(f, forms.CharacterForm)
    ]
    heroes = [fighters.hero(i, f) for i, f in people.items() if isinstance(f, forms.HeroForm)]
    in_order = sorted([*characters, *heroes], key=lambda person: person.packet)
    scenes = Scenes(resolver, in_order, order_directory)
    handouts = identify(filler.entries("handouts", forms.HandoutForm), problems)
    clocks = identify(filler.entries("clocks", forms.ClockForm), problems)
    event = Event(
        details=resolve_details(details, name, resolver),
        characters=tuple(characters),
        heroes=tuple(heroes),
        assets=belongings.assets,
        items=belongings.items,
        envelopes=resolve_envelopes(
            envelopes, numbering.codes, order_directory, belongings, resolver
        ),
        ka=tuple(fighters.ka(*entry) for entry in ka.items()),
        orders=tuple(orders.values()),
        handouts=tuple(scenes.handout(*entry) for entry in handouts.items()),
        encounters=tuple(scenes.encounters(filler.entries("encounters", forms.EncounterForm), ka)),
        moves=tuple(scenes.moves(filler.entries("moves", forms.MoveForm))),
        clocks=tuple(scenes.clock(*entry) for entry in clocks.items()),
        rules=_house_rules(filler.mapping("rules", forms.RulesForm)),
        settings=resolve_settings(filler.mapping("print", forms.PrintForm)),
    )
    owners = (*persons, *envelopes, *ka.values())
    if not any(form.origin.failed & {*KINDS, "items"} for form in owners):
        belongings.warn_of_leftovers()
    warn_of_players_on_site(event, problems)
    return event


def _house_rules(form: forms.RulesForm) -> HouseRules:
    return HouseRules(
        location=form.origin.location,
        places=form.origin.places,
        attribute_points=form.attribute_points,
        spades_raise_bids=bool(form.spades_raise_bids),
        max_danger_dice=form.max_danger_dice,
    )
