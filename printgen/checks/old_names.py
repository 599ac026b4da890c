"""Reports a name that someone no longer has, but is still typed out."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from printgen.checks.silence import is_silenced
from printgen.diagnostics import Hint, Location, Problems
from printgen.diagnostics.fixes import UseMention
from printgen.model.authored import authored
from printgen.model.event import Event
from printgen.model.parsing.declarations import Readers
from printgen.model.typed_names import Named, TypedNames, old_names

_NOT_OF_THE_STORY = ("player", "player_pronouns", "email")
_BEHIND_THE_SCENES = (Readers.STORYTELLER, Readers.ORGANISER)
_MOST_PLACES = 50  # in one text


def check_old_names(event: Event, problems: Problems) -> None:
    people = event.people_and_npcs.values()
    names = old_names([Named(one.typed, one.name, one.short_name) for one in people if one.typed])
    # A casting's notes are joined to its character's, and may well say who they were.
    of_cast = {casting.place_of("notes") for casting in event.cast}
    for piece in authored(event) if names.meanings else ():
        is_of_story = piece.location not in of_cast and piece.field not in _NOT_OF_THE_STORY
        printed = len(list(names.find(piece.text)))
        if not printed or not is_of_story or is_silenced("old-name", piece):
            continue
        # Players would look for someone who is not there. Storytellers know of the change.
        is_for_players = piece.entry.readers_of(piece.declared) not in _BEHIND_THE_SCENES
        report = problems.error if is_for_players or piece.field == "parts" else problems.warn
        # Take the last matches: a contact's place starts at its person's name, which is not text.
        for name, place in list(_places(piece.location, names))[-printed:][:_MOST_PLACES]:
            person, mention = names.meanings[name]
            message = f"`{name}` is typed out here, but that character is now {person.name}"
            fix = UseMention(name, mention)
            hint = Hint(f"write `{mention}`", "", fix=fix, may_silence=True)
            report("old-name", message, place, hint)


def _places(at: Location, names: TypedNames) -> Iterator[tuple[str, Location]]:
    """Yield each name that the file's own text of a value has, with its place."""
    if at.cell is not None:
        for name, match in names.find(at.cell[: at.offset + at.length], at.offset):
            yield name, replace(at, offset=match.start(), length=len(match[0]))
        return
    lines = at.lines[at.line - 1 : max(at.line, at.last_line)]
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for name, match in names.find("\n".join(lines), at.column - 1):
        number = bisect_right(starts, match.start()) - 1
        column, length = match.start() - starts[number] + 1, len(match[0].partition("\n")[0])
        yield name, replace(at, line=at.line + number, column=column, length=length)
