"""Writes a casting into the event's `cast`, and the mapped headings into `signups`."""

from collections.abc import Mapping

from printgen.casting.columns import Mapped
from printgen.casting.proposal import Proposal
from printgen.casting.wishes import Player
from printgen.editing import changes
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from printgen.editing.forms import Value, forms
from printgen.model.event import Event, Hero

Values = dict[str, Value]
_NOT_COPIED = ("id", "name", "short_name", "pronouns")  # a run has the last three anyway


def save(editor: Editor, proposal: Proposal, mapped: Mapped) -> None:
    """Whoever is kept has only their blanks filled. Raises `EditError`, having written nothing."""
    event, kept = proposal.event, proposal.wishes.kept

    def changed(contents: EventContents) -> EventContents:
        entries = _cast_entries(contents, event)
        edits: dict[str, Values] = {"signups": {k: list(v) for k, v in mapped.items()}}
        parts = {}
        for part in proposal.links:
            player, entry, person = proposal.cast.get(part), entries.get(part), event.people[part]
            if player is kept.get(part):
                is_own = not entry or not (entry.is_read_only or _is_shared(entry, event))
                if player and is_own and (blanks := _not_yet_given(player, entry)):
                    parts[part] = blanks
                continue
            if not player and person.typed and person.typed.text("player"):
                if event.run:
                    message = f"{person.name} has a `player` of their own, which every run shares."
                    raise EditError(message, "Take it out of the character, and cast each run.")
                section = "heroes" if isinstance(person, Hero) else "characters"
                edits |= {e.key: {"player": ""} for e in contents.of(section) if e.id == part}
            values = _own_words(player or Player(""))
            # What was set for the sake of a player goes with them.
            if part in kept or player in kept.values():
                left = next((entries.get(p) for p in kept if kept[p] is player), None)
                values["large_print"] = left.text("large_print") if left else ""
            if entry and entry.text("pronouns") == entry.text("player_pronouns"):
                # A run keeps the shared entry's pronouns unless it gives others.
                is_kept = _is_shared(entry, event) and entry.text("pronouns")
                values["pronouns"] = (
                    (person.typed.text("pronouns").text or "they/them")
                    if is_kept and person.typed
                    else ""
                )
            if entry or player:
                parts[part] = values
        return _with_parts(changes.with_edits(contents, edits), event, parts)

    editor.change("the casting", changed)


def newer_details(event: Event, part: str, player: Player) -> dict[str, str]:
    """The address and pronouns that a part's saved player gave on the form, if the cast differs."""
    casting = next((one for one in event.cast if one.character == part), None)
    given = {"email": player.email, "player_pronouns": player.pronouns}
    return {
        field: text
        for field, text in given.items()
        if player.location and text and text.casefold() != getattr(casting, field, "").casefold()
    }


def take_details(editor: Editor, event: Event, players: Mapping[str, Player]) -> None:
    """Those parts take their players' `newer_details`."""
    parts: dict[str, Values] = {
        part: {field: _own_words(player)[field] for field in newer_details(event, part, player)}
        for part, player in players.items()
    }
    editor.change("the details", lambda contents: _with_parts(contents, event, parts))


def give_pronouns(editor: Editor, event: Event, part: str, player: Player) -> None:
    """The character takes the player's."""
    parts: dict[str, Values] = {part: {"pronouns": _own_words(player)["player_pronouns"]}}
    editor.change("the pronouns", lambda contents: _with_parts(contents, event, parts))


def _with_parts(contents: EventContents, event: Event, parts: dict[str, Values]) -> EventContents:
    """In a run, an entry that every run shares is left alone, and a copy of it is changed."""
    entries, edits, added = _cast_entries(contents, event), {}, []
    for part, values in parts.items():
        entry = entries.get(part)
        if not entry or _is_shared(entry, event):
            shared = (
                {k: v for k, v in entry.values.items() if k not in _NOT_COPIED} if entry else {}
            )
            added.append(shared | {"character": part, "run": event.details.run} | values)
        elif entry.is_read_only:
            name = event.people[part].name
            message = f"{name} has a row in {entry.file}, which is never rewritten."
            raise EditError(message, "Type the player in there, or delete the row.")
        else:
            edits[entry.key] = values
    contents, form = changes.with_edits(contents, edits), forms()["cast"]
    return changes.with_many_new(contents, form, added) if added else contents


def _is_shared(entry: StoredEntry, event: Event) -> bool:
    return bool(event.run) and not entry.text("run")


def _not_yet_given(player: Player, entry: StoredEntry | None) -> Values:
    """The address and pronouns that someone who was cast beforehand gave on the form."""
    given = {key: text for key, text in _own_words(player).items() if text and key != "player"}
    return {key: text for key, text in given.items() if not (entry and entry.text(key))}


def _cast_entries(contents: EventContents, event: Event) -> dict[str, StoredEntry]:
    """Those that count in the event's run, by the id of the character."""
    keys = "character", "run"
    typed = {tuple(map(entry.text, keys)): entry for entry in contents.of("cast")}
    named = {
        one.character: tuple(one.typed.text(key).text for key in keys)
        for one in event.cast
        if one.typed
    }
    return {part: typed[names] for part, names in named.items() if names in typed}


def _own_words(player: Player) -> Values:
    """They are never a `[[reference]]`."""
    typed = {"player": player.name, "player_pronouns": player.pronouns, "email": player.email}
    return {field: text.replace("[[", "\\[[") for field, text in typed.items()}
