"""An event's entries as the Write screen shows them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from printgen.app.problems import Quote
from printgen.app.write.field_headings import field_headings
from printgen.app.write.mention_words import (
    MentionWords,
    WordOffer,
    with_mentions_read,
    word_offers,
    words_of,
)
from printgen.app.write.typed_values import trees_of
from printgen.balance.json_report import CardCounts, cards_as_json
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.editor import Editor, Saved
from printgen.editing.forms import Value
from printgen.editing.meanings import shown_values
from printgen.editing.names import Mention, Names
from printgen.editing.typed_names import typed_out
from printgen.editing.values import blank, silent_reading, texts_in
from printgen.inputs.nodes import NOWHERE, Scalar
from printgen.inputs.values import BadValueError, parse_cards
from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.pronouns import parse_pronouns
from printgen.model.parsing.short_names import short_name_of
from printgen.model.sections.orders import MAJOR
from printgen.model.sections.people import PEOPLE
from printgen.model.systems import INVICTUS_SECTIONS
from printgen.model.typed_names import full_names
from printgen.prose.wording import bundled_words
from printgen.rules.cards import Suit
from printgen.text.odd_characters import one_line

_RECAST = ("player", "name", "short_name", "pronouns")


class EntryName(TypedDict):
    key: str
    section: str
    name: str


class Summary(EntryName):
    id: str
    file: str
    files: list[str]  # with those that fill it in
    documents: list[str]  # those of its files that only another program can change
    read_only: bool  # while one of its files has a slip in it
    cost: CardCounts | None
    aside: str  # what tells it from a namesake, or a schedule entry's time


class TypedOutView(TypedDict):
    """People's names that are not mentions, and the field's value if they were."""

    quotes: list[Quote]
    value: Value


class Recasting(TypedDict):
    """What the cast says in place of one of a person's own fields, and the key of that entry."""

    key: str
    value: str


class HeadingView(TypedDict):
    """A heading that names the field `to`, where the words under it could be moved."""

    field: str
    words: str
    to: str
    start: int


class EntryView(Summary):
    values: dict[str, Value]
    trees: dict[str, Value]  # the values that have prose in them, with a tree for each text
    mentions: dict[str, MentionWords]  # by what is between their brackets
    headings: list[HeadingView]
    linked: dict[str, str]  # the document or spreadsheet that gives each field
    unknown: list[tuple[str, str]]
    resolved: dict[str, str]  # the id or the choice that each typed name means
    cards: dict[str, CardCounts]
    typed_out: dict[str, TypedOutView]
    recast: dict[str, Recasting]
    casting: str  # the key of the cast's entry that counts for this person in this run, or empty


class TargetView(TypedDict):
    """Something that a reference can name, with the words that a mention of it prints."""

    id: str
    name: str
    aside: str
    short_name: NotRequired[str]
    pronouns: NotRequired[list[str]]
    is_shadowed: NotRequired[bool]  # if a mention of its id would mean something else


class Outline(TypedDict):
    entries: list[Summary]
    targets: dict[str, list[TargetView]]
    offers: dict[str, list[WordOffer]]  # by pronouns, with a stroke between each two
    invictus: bool
    major: tuple[str, ...]  # the ids of the Orders that are there with no entry
    unoffered: tuple[str, ...]  # the sections that the event's system has no use for
    uncast: list[str]  # the keys of the people who have no entry in the cast
    broken: list[str]
    is_missing: bool  # whether the event has gone from its place
    undo: str | None
    redo: str | None


class SavedView(TypedDict):
    entry: EntryView | None
    note: str
    # What was sent for each field that was saved together with someone else's changes to it.
    unmerged: NotRequired[dict[str, Value]]


class FieldChange(TypedDict):
    field: str
    then: Value
    now: Value


class EntryChange(EntryName):
    change: Literal["added", "deleted", "changed"]
    fields: list[FieldChange]


def outline(editor: Editor) -> Outline:
    """Return a summary of every entry, what references can name, and the next undo and redo."""
    contents, say = editor.contents(), bundled_words().say
    is_invictus, done, undone = contents.names.is_invictus, editor.steps.done, editor.steps.undone
    summaries = [summary(one, contents.names) for one in contents.entries.values()]
    _tell_namesakes_apart(summaries, contents)
    targets: dict[str, dict[str, TargetView]] = {n: {} for n, s in SECTIONS.items() if s.directory}
    for id_ in MAJOR if is_invictus else ():
        targets["orders"][id_] = {"id": id_, "name": say(f"orders.{id_}.name"), "aside": ""}
    for one in summaries:
        if one["section"] in targets and (one["name"] or one["id"] not in MAJOR):
            targets[one["section"]][one["id"]] = _target(one, contents.names)
    people = {
        "/".join(t["pronouns"]): t["id"]
        for s in targets.values()
        for t in s.values()
        if "pronouns" in t
    }
    parts = (Mention(one.text("character"), PEOPLE) for one in contents.of("cast"))
    cast = {target.key for target in map(contents.names.target, parts) if target}
    return {
        "entries": summaries,
        "offers": {key: list(word_offers(id_, contents.names)) for key, id_ in people.items()},
        "targets": {section: list(found.values()) for section, found in targets.items()},
        "invictus": is_invictus,
        "major": MAJOR if is_invictus else (),
        "unoffered": () if is_invictus else INVICTUS_SECTIONS,
        "uncast": [e.key for name in PEOPLE for e in contents.of(name) if e.key not in cast],
        "broken": [name for name, file in contents.files.items() if file.is_broken],
        "is_missing": not editor.event.exists(),
        "undo": done[-1].label if done else None,
        "redo": undone[-1].label if undone else None,
    }


def saved(editor: Editor, change: Saved, run: str) -> SavedView:
    """Return the reply to an edit: the entry as it now is, if it exists, and the editor's note."""
    found = editor.last_read.entries.get(change.key)
    return {
        "entry": entry_view(found, editor.last_read, run) if found else None,
        "note": change.note,
    }


def name_of(one: StoredEntry, names: Names) -> EntryName:
    """Return an entry's key, section and the name to show for it."""
    name = with_mentions_read(one.name, names)
    if one.section == "cast":  # its own name is only the id of its character
        character, run = (_name_meant(one, field, names) for field in ("character", "run"))
        name = " as ".join(filter(None, (one.text("player"), character))) + f" ({run})" * bool(run)
    return {"key": one.key, "section": one.section, "name": name}


def summary(one: StoredEntry, names: Names) -> Summary:
    """Return what the outline lists of an entry."""
    files = dict.fromkeys(part.file for part in one.parts)
    return {
        **name_of(one, names),
        "id": one.id,
        "file": one.file,
        "files": [file.name for file in files],
        "documents": [file.name for file in files if not (file.is_editable or file.is_broken)],
        "read_only": one.is_read_only,
        "cost": _cards(one.text("cost")) if "cost" in one.form.fields else None,
        "aside": one.text("time") if "time" in one.form.fields else "",
    }


def entry_view(one: StoredEntry, contents: EventContents, run: str) -> EntryView:
    """Return all that an entry's form shows: its values, what they mean, and how it is recast."""
    names, values, cards = contents.names, shown_values(contents, one), {}
    mentions = {mention for _, mention in names.mentions(one.form, values)}
    resolved = {m.typed: target.id for m in mentions if m.sections and (target := names.target(m))}
    for name, value in values.items():
        control = one.form.fields[name]
        kind = (control.item or control).kind
        if kind.name == "cards" and (counts := _cards(value)):
            cards[name] = counts
        elif kind.name in ("flag", "choice"):
            for typed in texts_in(value):
                if (read := kind.read(Scalar(typed, NOWHERE), silent_reading())) is not None:
                    word = read.attribute if isinstance(read, Suit) else read
                    resolved[typed] = ("no", "yes")[word] if isinstance(word, bool) else word
    unknown = one.unknown
    if not names.is_invictus and one.section not in INVICTUS_SECTIONS:
        fields = fields_of(one.form.entry)
        left_out = (name for name in values if fields[name].invictus and values[name])
        unknown |= {name: "\n".join(texts_in(values[name])) for name in left_out}
    search = full_names(names.everyone)
    own = [] if one.is_read_only else [name for name in values if name not in one.linked]
    unlinked = ((name, typed_out(one, name, search)) for name in own)
    castings = _castings(one, contents, run)
    return {
        **summary(one, names),
        "values": values,
        "trees": trees_of(one, values),
        "mentions": {
            one_line(m.typed): words_of(m.typed, names) for m in mentions if not m.sections
        },
        "headings": [
            {"field": name, "words": found.words, "to": found.to, "start": found.start}
            for name in own
            for found in field_headings(one, name, names.is_invictus)
            if found.to not in one.linked
        ],
        "linked": one.linked,
        "unknown": list(unknown.items()),
        "resolved": resolved,
        "cards": cards,
        "typed_out": {
            name: {"quotes": quotes, "value": new} for name, (quotes, new) in unlinked if quotes
        },
        "recast": _recast(castings),
        "casting": castings[-1].key if castings else "",
    }


def changes_since(then: EventContents, now: EventContents) -> Iterator[EntryChange]:
    """Yield each entry that was added, deleted or changed between two versions of the event."""
    for key in dict.fromkeys((*then.entries, *now.entries)):
        old, new = then.entries.get(key), now.entries.get(key)
        entry = new or old
        assert entry
        if old is not new and ((fields := _changed_fields(entry, old, new)) or not (old and new)):
            yield {
                **name_of(entry, (now if new else then).names),
                "change": "added" if not old else "deleted" if not new else "changed",
                "fields": fields,
            }


def _changed_fields(
    entry: StoredEntry, old: StoredEntry | None, new: StoredEntry | None
) -> list[FieldChange]:
    """Return the fields that differ between two versions of an entry. None counts as blank."""
    found = []
    for name, control in entry.form.fields.items():
        then, now = ((one.values if one else {}).get(name, blank(control)) for one in (old, new))
        if then != now and name not in ("id", "formerly"):
            found.append(FieldChange(field=name, then=then, now=now))
    return found


def _tell_namesakes_apart(summaries: list[Summary], contents: EventContents) -> None:
    """Give entries that share a section and name an `aside`: their player, or else a number."""
    namesakes: dict[tuple[str, str], list[Summary]] = {}
    for one in summaries:
        namesakes.setdefault((one["section"], one["name"]), []).append(one)
    for same in (same for same in namesakes.values() if len(same) > 1):
        for number, one in enumerate(same, 1):
            person = contents.names.person(one["key"])
            one["aside"] = one["aside"] or (person and person.player.text) or f"no. {number}"


def _target(one: Summary, names: Names) -> TargetView:
    target = TargetView(id=one["id"], name=one["name"] or one["id"], aside=one["aside"])
    if (meant := names.target(Mention(one["id"]))) and meant.key != one["key"]:
        target["is_shadowed"] = True
    if (person := names.person(one["key"])) and person.name:
        target["name"] = person.name.text
        target["short_name"] = person.short_name.text or short_name_of(person.name.text)
        if pronouns := parse_pronouns(person.pronouns.text):
            target["pronouns"] = list(pronouns)
    return target


def _castings(one: StoredEntry, contents: EventContents, run: str) -> list[StoredEntry]:
    """Return a person's entries in the cast: the one that all runs share, and then that run's."""
    names, by_run = contents.names, dict[str | None, StoredEntry]()
    for each in contents.of("cast") if one.section in PEOPLE else ():
        target = names.target(Mention(each.text("character"), PEOPLE))
        if target and target.key == one.key:
            own = names.target(Mention(each.text("run"), ("runs",)))
            # The key is "" for an entry that every run shares, and None for an unknown run.
            by_run.setdefault(own.id if own else None if each.text("run") else "", each)
    return list(filter(None, (by_run.get(""), by_run.get(run))))


def _recast(castings: list[StoredEntry]) -> dict[str, Recasting]:
    """Return what those entries of the cast say in place of a person's own fields."""
    found: dict[str, Recasting] = {}
    for casting in castings:
        found.pop("player", None)  # which a run does not inherit
        found |= {
            n: {"key": casting.key, "value": casting.text(n)} for n in _RECAST if casting.text(n)
        }
    return found


def _cards(typed: str) -> CardCounts | None:
    with suppress(BadValueError):
        return cards_as_json(parse_cards(typed))
    return None


def _name_meant(one: StoredEntry, field: str, names: Names) -> str:
    """Return the name of the entry that a reference field names, or else the text as typed."""
    target = names.target(Mention(one.text(field), one.form.fields[field].kind.refers_to))
    typed = target and names.typed(target.key)
    return one_line(typed.text("name").text) if typed else one.text(field)
