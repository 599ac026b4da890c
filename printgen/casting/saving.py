"""Writes a casting into the event's `cast`, and the mapped headings into `signups`."""

from collections.abc import Collection, Mapping

from printgen.casting.columns import Mapped
from printgen.casting.players import Player
from printgen.casting.proposal import Proposal
from printgen.editing import changes
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.editor import Editor
from printgen.editing.errors import EditError
from printgen.editing.forms import Value, forms
from printgen.model.event import Event, Hero, Person

Values = dict[str, Value]
_NOT_COPIED = ("id", "name", "short_name", "pronouns")  # a run has the last three anyway


def save(editor: Editor, proposal: Proposal, mapped: Mapped, lent: Collection[str] = ()) -> None:
    """Write a casting and the mapped headings into the event, as one change.

    A player who keeps their part has only their blank details filled in. The parts in `lent` have
    their player's pronouns, and lose them with that player. Raises `EditError`, having written
    nothing, if the cast cannot be changed or a change would go against a veto.
    """
    event, kept = proposal.event, proposal.wishes.kept
    if objections := [said for said in map(proposal.objection, proposal.unsaved) if said]:
        raise EditError(" ".join(objections), "Answer that on the board, or cast them otherwise.")

    def changed(contents: EventContents) -> EventContents:
        entries = cast_entries(contents, event)
        edits: dict[str, Values] = {"signups": {k: list(v) for k, v in mapped.items()}}
        parts = {}
        for part in proposal.links:
            player, entry, person = proposal.cast.get(part), entries.get(part), event.people[part]
            if player is kept.get(part):
                is_own = not entry or (entry.is_ordinary and not _is_shared(entry, event))
                if player and is_own and (blanks := _not_yet_given(player, entry)):
                    parts[part] = blanks
                continue
            if not player and (own := own_player_edits(contents, person)):
                if event.run:
                    message = f"{person.name} has a `player` of their own, which every run shares."
                    raise EditError(message, "Take it out of the character, and cast each run.")
                edits |= own
            values = _player_values(player or Player(""))
            # Large print was set for a player's sake, so it follows them to their new part.
            if part in kept or player in kept.values():
                left = next((entries.get(p) for p in kept if kept[p] is player), None)
                values["large_print"] = left.text("large_print") if left else ""
            if entry and part in lent and _has_only_lent_pronouns(entry):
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


def _has_only_lent_pronouns(entry: StoredEntry) -> bool:
    """Return whether a character still has their player's pronouns, and no new name to suit."""
    is_renamed = entry.text("name") or entry.text("short_name")
    return not is_renamed and entry.text("pronouns") == entry.text("player_pronouns")


def own_player_edits(contents: EventContents, person: Person) -> dict[str, Values]:
    """Return the edit that takes a `player` out of a character's own entry, if it has one."""
    section = "heroes" if isinstance(person, Hero) else "characters"
    own = (entry for entry in contents.of(section) if entry.id == person.id)
    return {entry.key: {"player": ""} for entry in own if entry.text("player")}


def newer_details(event: Event, part: str, player: Player) -> dict[str, str]:
    """Return the address and pronouns that a player gave on the form, where the cast differs."""
    casting = next((one for one in event.cast if one.character == part), None)
    given = {"email": player.email, "player_pronouns": player.pronouns}
    return {
        field: text
        for field, text in given.items()
        if player.location and text and text.casefold() != getattr(casting, field, "").casefold()
    }


def with_newer_details(now: Proposal) -> dict[str, Player]:
    """Return the saved players, by part, whose address or pronouns differ from the cast's."""
    saved = ((part, one) for part, one in now.cast.items() if one is now.wishes.kept.get(part))
    return {part: one for part, one in saved if newer_details(now.event, part, one)}


def take_details(editor: Editor, event: Event, players: Mapping[str, Player]) -> None:
    """Write the `newer_details` of each part's player into the cast."""
    parts: dict[str, Values] = {
        part: {field: _player_values(player)[field] for field in newer_details(event, part, player)}
        for part, player in players.items()
    }
    editor.change("the details", lambda contents: _with_parts(contents, event, parts))


def give_address(editor: Editor, event: Event, part: str, address: str) -> None:
    """Write the address of a part's player into the cast."""
    parts: dict[str, Values] = {part: {"email": _player_values(Player("", address))["email"]}}
    editor.change("the address", lambda contents: _with_parts(contents, event, parts))


def give_pronouns(editor: Editor, event: Event, part: str, player: Player) -> None:
    """Give a character their player's pronouns, in the cast."""
    parts: dict[str, Values] = {part: {"pronouns": _player_values(player)["player_pronouns"]}}
    editor.change("the pronouns", lambda contents: _with_parts(contents, event, parts))


def _with_parts(contents: EventContents, event: Event, parts: dict[str, Values]) -> EventContents:
    """Return the contents with new values in each part's cast entry, adding one if need be.

    In a run, an entry that every run shares is left alone, and a copy of it is changed.
    """
    entries, edits, added = cast_entries(contents, event), {}, []
    for part, values in parts.items():
        entry = entries.get(part)
        if not entry or _is_shared(entry, event):
            shared = (
                {k: v for k, v in entry.values.items() if k not in _NOT_COPIED} if entry else {}
            )
            added.append(shared | {"character": part, "run": event.details.run} | values)
        elif not entry.is_ordinary:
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


def cast_entries(contents: EventContents, event: Event) -> dict[str, StoredEntry]:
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
