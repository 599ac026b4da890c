"""Takes the differences that the author has chosen, and keeps what each mention meant."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from printgen.editing import changes
from printgen.editing.batches import Batch, with_batch
from printgen.editing.contents import EventContents
from printgen.editing.errors import EditError
from printgen.editing.forms import Value, forms
from printgen.editing.meanings import spelling_for, with_meanings_kept, with_mentions_respelt
from printgen.editing.names import Mention, Names, respelt
from printgen.editing.three_way import Answer, merge_order
from printgen.merging.differences import Difference, keys_of
from printgen.merging.incoming import Incoming


@dataclass(frozen=True)
class Choices:
    """The ticks that the author has changed, by difference, and their answers, by question."""

    ticks: Mapping[str, bool] = field(default_factory=dict)
    answers: Mapping[str, Answer] = field(default_factory=dict)

    def taken(self, differences: list[Difference]) -> list[Difference]:
        return [one for one in differences if self.ticks.get(one.id, one.is_ticked)]

    def unanswered(self, differences: list[Difference]) -> list[str]:
        questions = (question for one in self.taken(differences) for question in one.questions)
        return [question for question in questions if question not in self.answers]


def with_merged(
    contents: EventContents, incoming: Incoming, differences: list[Difference], choices: Choices
) -> EventContents:
    """Return the event with the chosen differences."""
    if choices.unanswered(differences):
        raise EditError("Some of this was changed on both sides.", "Choose which to keep.")
    taken = [one for one in choices.taken(differences) if choices.answers.get(one.id) != "mine"]
    files = {one.id: incoming.files[one.id].file for one in taken if one.kind == "file"}
    new = contents.with_files(files) if files else contents
    batch = Batch()
    keys = {one.id: one.here for one in differences if one.here}  # where each of theirs ends up
    for one in taken:
        _add_to_batch(batch, new, incoming, one, choices, keys)
    _put_in_order(batch, new, incoming, {one.id for one in taken}, keys)
    merged = with_meanings_kept(contents, with_batch(new, batch))
    meant = {one.source_key: keys.get(key, key) for key, one in incoming.entries.items()}
    merged = _with_their_meanings(contents, merged, batch, incoming.names, meant)
    return merged.with_files(incoming.kept_files) if incoming.kept_files else merged


def _add_to_batch(
    batch: Batch,
    contents: EventContents,
    incoming: Incoming,
    difference: Difference,
    choices: Choices,
    keys: dict[str, str],
) -> None:
    key, answer = difference.id, choices.answers.get(difference.id)
    if difference.kind == "deleted":
        batch.gone += [key] * (key in contents.entries)
    elif difference.kind in ("new", "deleted here") or answer == "both":
        form, id_ = forms()[key.partition("/")[0]], key.partition("/")[2]
        if key in contents.entries and answer != "both":  # a file that was taken gives it
            batch.edits[key] = dict(incoming.entries[key].values)
            return
        others = [one.partition("/")[2] for one in (*batch.new, *incoming.entries) if one != key]
        is_taken = answer == "both" or changes.is_id_taken(contents, form, id_)
        keys[key] = (
            f"{form.name}/{changes.new_id(contents, form, id_, others)}" if is_taken else key
        )
        batch.new[keys[key]] = dict(incoming.entries[key].values)
    elif difference.here:
        batch.edits[difference.here] = {
            one.name: one.results.get(
                choices.answers.get(f"{key}/{one.name}", "theirs"), one.results["theirs"]
            )
            for one in difference.fields
        }


def _put_in_order(
    batch: Batch, contents: EventContents, incoming: Incoming, taken: set[str], keys: dict[str, str]
) -> None:
    """Give new entries their places, and make the other side's moves if those are taken."""
    sections = {key.partition("/")[0] for key in batch.new} | taken.intersection(forms())
    for section in sorted(sections) if incoming.has_ancestor else ():
        base, mine = keys_of(section, incoming.base), keys_of(section, contents.entries)
        theirs = [keys.get(key, key) for key in keys_of(section, incoming.entries)]
        if section not in taken:
            base = [key for key in theirs if key in contents.entries]
        batch.orders[section] = merge_order(base, mine, theirs)


def _with_their_meanings(
    old: EventContents, new: EventContents, batch: Batch, there: Names, keys: Mapping[str, str]
) -> EventContents:
    """Respell each mention in the merged values that no longer means what its writer meant."""

    def spell(mine: set[Mention], mention: Mention) -> str | None:
        names = old.names if mention in mine else there
        if not (target := names.target(mention)):
            return None
        if names is there and target.key in keys:
            target = target._replace(id=keys[target.key].partition("/")[2])
        return spelling_for(target, names.who(mention), mention, new.names)

    edits: dict[str, dict[str, Value]] = {}
    for key, values in (batch.edits | batch.new).items():
        entry, before = new.entry(key), old.entries.get(key)
        mentions = list(old.names.mentions(entry.form, before.values)) if before else []
        for name, value in there.parted(entry.form, values).items():
            mine = {mention for of, mention in mentions if of == name}
            if (spelt := respelt(entry.form.fields[name], value, partial(spell, mine))) != value:
                edits.setdefault(key, {})[name] = spelt
    return with_mentions_respelt(new, edits)
