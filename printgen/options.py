"""The options of one build, as given on the command line or from Python."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from printgen.diagnostics import Hint, Location, Problems
from printgen.model.event import Event, PrintSettings
from printgen.model.parsing.short_names import first_word, short_name_of
from printgen.model.sections.people import Person
from printgen.model.sections.print_settings import apply_flags, stem_of
from printgen.pieces.registry import FILES
from printgen.text.spelling import quoted, suggest

STEMS = ("start-here", *FILES, "players", "site")  # what `--only` takes
Names = str | Iterable[str] | None


@dataclass(frozen=True)
class Options:
    """What one build is asked for: which files, whose packets, which run and print flags."""

    only: frozenset[str] = frozenset()
    people: tuple[str, ...] = ()
    changed: bool = False
    flags: Mapping[str, object] = field(default_factory=dict)
    run: str = ""


def read_options(
    only: Names, people: Names, changed: bool, flags: Mapping[str, object], run: str | None = None
) -> Options:
    """Check and normalise a build's arguments, and return them as `Options`.

    Raises ValueError for a mistake that can be seen without reading the event.
    """
    stems = [stem_of(name) for name in _names(only)]
    for stem in stems:
        if stem not in STEMS:
            guess = suggest(stem, STEMS)
            advice = f"Did you mean {guess}?" if guess else f"Choose from: {', '.join(STEMS)}."
            raise ValueError(f"--only does not know {stem!r}. {advice}")
    for flag, given in (("--only", only), ("--for", people)):
        if given is not None and not _names(given):
            raise ValueError(f"{flag} needs at least one name.")
    if run is not None and not (isinstance(run, str) and run.strip()):
        raise ValueError("--run needs the name of a run.")
    given_flags = {name: value for name, value in flags.items() if value is not None}
    apply_flags(PrintSettings(), flags)
    return Options(frozenset(stems), tuple(_names(people)), changed, given_flags, run or "")


def check_omitted(settings: PrintSettings, problems: Problems) -> None:
    """Report each name in `omit` that is no file's."""
    for stem in (stem for stem in settings.omit if stem not in STEMS):
        hint = Hint(f"choose from: {', '.join(STEMS)}", suggestion=suggest(stem, STEMS) or "")
        message = f"`omit` has {quoted(stem)}, which is not one of the files"
        problems.error("bad-value", message, settings.place_of("omit"), hint)


def _names(given: Names) -> list[str]:
    """Return the names in one or several comma-separated strings."""
    listed = [given] if isinstance(given, str) else given or ()
    return [name.strip() for names in listed for name in names.split(",") if name.strip()]


def _names_of(person: Person) -> tuple[str, str, str, str]:
    """Return the four names by which `--for` finds a person, in the order they are tried.

    `Captain` finds Captain John Archer, and `John` does unless another name starts with it.
    """
    is_default = person.short_name == short_name_of(person.name)
    first = first_word(person.name) if is_default else person.short_name
    return person.id, person.name, first, person.short_name


def find_people(event: Event, names: Iterable[str], problems: Problems) -> frozenset[str]:
    """Return the ids of the people named in `--for`.

    Each may be given by id, name, former name, or a short name that only one person has. A name
    that is unknown, ambiguous or of someone absent is reported as an error.
    """
    found, place = set(), Location("--for")
    for name in names:
        ways = (
            [p for p in event.people.values() if _names_of(p)[way].casefold() == name.casefold()]
            for way in range(4)
        )
        former = [
            p for p in event.people.values() if name.casefold() in map(str.casefold, p.formerly)
        ]
        matches = next(filter(None, ways), [])
        if name not in event.people:
            matches += (person for person in former if person not in matches)
        if len(matches) > 1:
            hint = f"use an id: {', '.join(person.id for person in matches)}"
            problems.error("ambiguous-reference", f"`{name}` is more than one person", place, hint)
        elif not matches:
            guess = suggest(name, [n for p in event.people.values() for n in (p.id, p.short_name)])
            hint = f"did you mean `{guess}`?" if guess else "give a character's name or id"
            problems.error("unknown-reference", f"nobody is called `{name}`", place, hint)
        elif matches[0].absent:
            message = f"{matches[0].name} is absent, and so has no packet"
            problems.error("nothing-to-print", message, place, "take `absent` out of the cast")
        else:
            found.add(matches[0].id)
    return frozenset(found)
