"""An event as the Write screen shows it, in values that JSON can hold."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from printgen.app.write.search import search
from printgen.app.write.system_forms import for_system_none
from printgen.diagnostics import NEEDS_NEWER_FORMAT, Diagnostic
from printgen.editing.contents import EventContents, StoredEntry
from printgen.editing.editor import Editor, Saved
from printgen.editing.forms import description, forms
from printgen.editing.names import Mention, Names
from printgen.editing.problems import Placer, fix_for
from printgen.editing.typed_names import former_names, full_names, typed_out
from printgen.editing.values import texts_in, unheard
from printgen.inputs.nodes import NOWHERE, Scalar
from printgen.inputs.values import BadValueError, parse_cards
from printgen.model.event import SECTIONS
from printgen.model.parsing.declarations import fields_of
from printgen.model.parsing.pronouns import parse_pronouns
from printgen.model.parsing.references import CastPerson
from printgen.model.parsing.short_names import short_name_of
from printgen.model.sections.orders import MAJOR
from printgen.model.sections.people import PEOPLE
from printgen.model.systems import INVICTUS_SECTIONS
from printgen.prose.placeholders import REFERENCE
from printgen.prose.wording import bundled_words
from printgen.rules.cards import Suit
from printgen.text.spelling import key_of

_MOST_RESULTS = 100
_MOST_PROBLEMS = 500
_RECAST = ("player", "name", "short_name", "pronouns")
Json = dict[str, Any]


def form(editor: Editor) -> Json:
    shown = forms().values()
    return description(
        shown if editor.names(editor.contents()).is_invictus else map(for_system_none, shown)
    )


def outline(editor: Editor) -> Json:
    contents = editor.contents()
    names, say = editor.names(contents), bundled_words().say
    targets: dict[str, dict[str, Json]] = {n: {} for n, s in SECTIONS.items() if s.directory}
    major = MAJOR if names.is_invictus else ()
    targets["orders"] = {id_: {"id": id_, "name": say(f"orders.{id_}.name")} for id_ in major}
    for one in contents.entries.values():
        if one.section in targets and (id_ := names.id_of(one)):
            target = {"id": id_, "name": one.name or id_} | _as_cast(names.role(one))
            targets[one.section].setdefault(id_, target)
    return _steps(editor) | {
        "entries": [_summary(one, names) for one in contents.entries.values()],
        "targets": {section: list(found.values()) for section, found in targets.items()},
        "invictus": names.is_invictus,
        "unoffered": () if names.is_invictus else INVICTUS_SECTIONS,
        "broken": [name for name, file in contents.files.items() if file.is_broken],
    }


def entry(editor: Editor, key: str, run: str = "") -> Json:
    contents = editor.contents()
    return _whole(contents.entry(key), contents, editor.names(contents), run)


def saved(editor: Editor, change: Saved, run: str) -> Json:
    contents = editor.last_read
    found = contents.entries.get(change.key)
    shown = _whole(found, contents, editor.names(contents), run) if found else None
    return _steps(editor) | {"entry": shown, "note": change.note}


def mentions(editor: Editor, key: str) -> Json:
    contents = editor.contents()
    names, wanted = editor.names(contents), contents.entry(key)
    found = {}
    for other in contents.entries.values():
        for field, mention in names.mentions(other) if other is not wanted else ():
            target = names.target(mention)
            if target and target.identity == wanted.key:
                text = mention.typed if mention.sections else f"[[{mention.typed}]]"
                found[other, field] = _summary(other, names) | {"field": field, "text": text}
    return {"mentions": list(found.values())}


def former_name(editor: Editor, key: str, name: str) -> Json:
    """Where a person is still called `name`."""
    contents = editor.contents()
    names = editor.names(contents)
    wanted = former_names(contents, names, contents.entry(key), name)
    places = [
        _summary(one, names) | {"field": field, "quote": quote}
        for one in contents.entries.values()
        for field, found in typed_out(one, wanted).items()
        for quote in found.quotes
    ]
    return {"places": places}


def results(editor: Editor, query: str) -> Json:
    found = search(editor.contents(), query)
    listed = [
        {"key": one.key, "section": one.section, "name": one.name, "field": field, "quote": quote}
        for one, field, quote in found[:_MOST_RESULTS]
    ]
    return {"results": listed, "more": len(found) > _MOST_RESULTS}


def problems(editor: Editor, placer: Placer, found: Iterable[Diagnostic]) -> Json:
    """Errors first."""
    contents, listed = editor.contents(), []
    shown = sorted(found, key=lambda problem: problem.severity != "error")[:_MOST_PROBLEMS]
    for problem, (key, field) in placer.place(shown, contents).items():
        one = contents.entries.get(key or "")
        mended = contents.entry("event") if problem.code == NEEDS_NEWER_FORMAT else one
        fix = fix_for(problem, mended, field, editor.names(contents)) if mended else None
        listed.append(problem.as_json() | {"key": one and key, "field": field, "fix": fix})
    return {"problems": listed}


def _as_cast(role: CastPerson | None) -> Json:
    """The words that a mention prints."""
    if not role or not role.name:
        return {}
    short_name = role.short_name.text or short_name_of(role.name.text)
    pronouns = parse_pronouns(role.pronouns.text)
    return {"name": role.name.text, "short_name": short_name, "pronouns": pronouns}


def _casting(one: StoredEntry, contents: EventContents, names: Names, run: str) -> Json | None:
    """What the cast says in place of a person's own fields, in that run."""
    by_run: dict[str | None, StoredEntry] = {}
    for each in contents.of("cast") if one.section in PEOPLE else ():
        target = names.target(Mention(each.text("character"), PEOPLE))
        if target and target.key == one.key:
            own = each.text("run") and names.target(Mention(each.text("run"), ("runs",)))
            by_run.setdefault(own and own.id, each)
    if not (found := by_run.get(run) or by_run.get("")):
        return None
    return {"key": found.key, "values": {n: found.text(n) for n in _RECAST if found.text(n)}}


def _cards(typed: str) -> Json | None:
    with suppress(BadValueError):
        cards = parse_cards(typed)
        return {suit.value: cards[suit] for suit in Suit}
    return None


def _steps(editor: Editor) -> Json:
    done, undone = editor.steps.done, editor.steps.undone
    return {"undo": done[-1].label if done else None, "redo": undone[-1].label if undone else None}


def _read(line: str, names: Names) -> str:
    """With a name for each mention that prints one."""

    def name(match: re.Match[str]) -> str:
        mention = Mention(match["reference"])
        target = names.target(mention)
        _, whole, short, _ = (target and names.spellings(target.identity)) or [""] * 4
        form = key_of(mention.typed.removeprefix(names.who(mention)))
        return {"": whole, "name": whole, "short_name": short}.get(form) or match[0]

    return re.sub(REFERENCE, name, line)


def _summary(one: StoredEntry, names: Names) -> Json:
    own = {
        "key": one.key,
        "section": one.section,
        "id": names.id_of(one),
        "name": _read(one.name, names),
    }
    if one.section == "cast":  # its own name is only the id of its character
        target = names.target(Mention(one.text("character"), PEOPLE))
        part = (target and target.key and names.spellings(target.key)[1]) or one.name
        own["name"] = " as ".join(filter(None, (one.text("player"), part)))
        own["name"] += f" ({run})" if (run := one.text("run")) else ""
    cost = _cards(one.text("cost")) if "cost" in one.form.fields else None
    own |= {"time": one.text("time")} if "time" in one.form.fields else {}
    files = list(dict.fromkeys(part.file.name for part in one.parts))
    return own | {"file": one.file, "files": files, "read_only": one.is_read_only, "cost": cost}


def _whole(one: StoredEntry, contents: EventContents, names: Names, run: str) -> Json:
    values, cards = names.values(one), {}
    named = (mention for _, mention in names.mentions(one) if mention.sections)
    resolved = {m.typed: target.id for m in named if (target := names.target(m))}
    for name, value in values.items():
        control = one.form.fields[name]
        kind = (control.item or control).kind
        if kind.name == "cards" and (counts := _cards(value)):
            cards[name] = counts
        elif kind.name in ("flag", "choice"):
            for typed in texts_in(value):
                if (read := kind.read(Scalar(typed, NOWHERE), unheard())) is not None:
                    word = read.attribute if isinstance(read, Suit) else read
                    resolved[typed] = ("no", "yes")[word] if isinstance(word, bool) else word
    unknown = one.unknown
    if not names.is_invictus and one.section not in INVICTUS_SECTIONS:
        fields = fields_of(one.form.entry)
        left_out = (name for name in values if fields[name].invictus and values[name])
        unknown |= {name: "\n".join(texts_in(values[name])) for name in left_out}
    unlinked = {} if one.is_read_only else typed_out(one, full_names(contents, names))
    more = {
        "values": values,
        "unknown": list(unknown.items()),
        "typed_out": {name: found._asdict() for name, found in unlinked.items()},
        "casting": _casting(one, contents, names, run),
    }
    return _summary(one, names) | more | {"resolved": resolved, "cards": cards}
