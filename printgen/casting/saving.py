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
    """Write a casting and the mapped headings into the event, as one change.

    A player who keeps their part has only their blank details filled in. Raises `EditError`, having
    written nothing, if the cast cannot be changed.
    """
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
            values = _player_values(player or Player(""))
            # Large print was set for a player's sake, so it follows them to their new part.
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
    """Return the address and pronouns that a player gave on the form, where the cast differs."""
    casting = next((one for one in event.cast if one.character == part), None)
    given = {"email": player.email, "player_pronouns": player.pronouns}
    return {
        field: text
        for field, text in given.items()
        if player.location and text and text.casefold() != getattr(casting, field, "").casefold()
    }


def take_details(editor: Editor, event: Event, players: Mapping[str, Player]) -> None:
    """Write the `newer_details` of each part's player into the cast."""
    parts: dict[str, Values] = {
        part: {field: _player_values(player)[field] for field in newer_details(event, part, player)}
        for part, player in players.items()
    }
    editor.change("the details", lambda contents: _with_parts(contents, event, parts))


def give_pronouns(editor: Editor, event: Event, part: str, player: Player) -> None:
    """Give a character their player's pronouns, in the cast."""
    parts: dict[str, Values] = {part: {"pronouns": _player_values(player)["player_pronouns"]}}
    editor.change("the pronouns", lambda contents: _with_parts(contents, event, parts))


def _with_parts(contents: EventContents, event: Event, parts: dict[str, Values]) -> EventContents:
    """Return the contents with new values in each part's cast entry, adding one if need be.

    In a run, an entry that every run shares is left alone, and a copy of it is changed.
    """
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
    """Return whether a run is chosen, and this cast entry is one that every run shares."""
    return bool(event.run) and not entry.text("run")


def _not_yet_given(player: Player, entry: StoredEntry | None) -> Values:
    """Return the address and pronouns that a player gave, where their cast entry has none."""
    given = {key: text for key, text in _player_values(player).items() if text and key != "player"}
    return {key: text for key, text in given.items() if not (entry and entry.text(key))}


def _cast_entries(contents: EventContents, event: Event) -> dict[str, StoredEntry]:
    """Return the cast entries that count in the event's run, by the id of the character."""
    keys = "character", "run"
    typed = {tuple(map(entry.text, keys)): entry for entry in contents.of("cast")}
    named = {
        one.character: tuple(one.typed.text(key).text for key in keys)
        for one in event.cast
        if one.typed
    }
    return {part: typed[names] for part, names in named.items() if names in typed}


def _player_values(player: Player) -> Values:
    """Return a player's name, pronouns and address, escaped so that none is a `[[reference]]`."""
    typed = {"player": player.name, "player_pronouns": player.pronouns, "email": player.email}
    return {field: text.replace("[[", "\\[[") for field, text in typed.items()}
