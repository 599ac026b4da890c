"""Who each character is in this run of the event, and what a `[[reference]]` to them prints."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from printgen.diagnostics import Location
from printgen.model import pronouns
from printgen.model.forms import CastForm, PersonForm
from printgen.model.ids import Directory, Finder
from printgen.sources import limits
from printgen.sources.characters import one_line
from printgen.sources.nodes import Scalar
from printgen.sources.spelling import key_of, quoted, suggest

NO_PLAYER = "________"
_FIELDS = ("name", "short_name", "player", "pronouns")
_FORMS = (*_FIELDS, *pronouns.Pronouns._fields)


@dataclass
class Role:
    """A character with the cast's overrides. The four texts are as typed."""

    form: PersonForm
    name: Scalar
    short_name: Scalar
    player: Scalar
    pronouns: Scalar
    casting: CastForm | None = None


def first_word(name: str) -> str:
    return name.partition(" ")[0].rstrip(",:;") or name


@dataclass
class Cast:
    finder: Finder
    roles: dict[str, Role] = field(default_factory=dict)
    directory: Directory = field(
        default_factory=lambda: Directory("character", "use a character's id, name or short name")
    )
    _printed: dict[tuple[str, str], str] = field(default_factory=dict)
    _letters: int = 0

    def enrol(self, people: Mapping[str, PersonForm], castings: Sequence[CastForm]) -> None:
        for identifier, form in people.items():
            role = Role(form, form.name, form.short_name, form.player, form.pronouns)
            self.roles[identifier] = role
            self.directory.add(identifier, *_names(role))
        for casting in castings:
            if found := self.finder.one(casting.character, self.directory):
                self._recast(self.roles[found], casting)
        for identifier, role in self.roles.items():
            # A new name may be used too, but never takes a reference from an original one.
            if role.casting:
                self.directory.add(identifier, (), (), *_names(role))
            self._check(role)

    def _recast(self, role: Role, casting: CastForm) -> None:
        if role.casting:
            earlier = role.casting.origin.location
            message = f"{role.form.origin.subject} is cast twice: here and at {earlier}"
            hint = "keep one of the two"
            self.finder.problems.error("cast-twice", message, casting.character.location, hint)
            return
        role.casting = casting
        if casting.short_name or (casting.name and casting.name.text != role.name.text):
            role.short_name = casting.short_name
        role.name = casting.name or role.name
        role.player = casting.player or role.player
        role.pronouns = casting.pronouns or role.pronouns

    def _check(self, role: Role) -> None:
        for name in _FIELDS:
            value: Scalar = getattr(role, name)
            if len(value.text) > limits.NAME_LENGTH:
                message = f"this `{name}` is over the limit of {limits.NAME_LENGTH:,} letters"
                hint = "check that the text below it has not been indented into it"
                self.finder.problems.error("name-too-long", message, value.location, hint)
                setattr(role, name, Scalar(value.text[:40], value.location))
        if pronouns.parse_pronouns(role.pronouns.text) is None:
            message = f"{quoted(role.pronouns.text)} is printed, but cannot be used in sentences"
            location = role.pronouns.location
            self.finder.problems.warn("unknown-pronouns", message, location, pronouns.ADVICE)

    def print_reference(self, typed: str, place: Callable[[], Location], kind: str = "") -> str:
        """What `[[typed]]` prints. `kind` is `site` or `name` for text that has limits."""
        printed = self._printed.get((typed, kind))
        if printed is None:
            printed = self._look_up(typed, place, kind)
        was_within_limit = self._letters <= limits.FILE_BYTES
        self._letters += len(printed)
        if was_within_limit and self._letters > limits.FILE_BYTES:
            message = "the text that references print is over the limit of 20 MB"
            self.finder.problems.error("event-too-large", message, place(), "use shorter names")
        return printed if was_within_limit else ""

    def _parts(self, typed: str) -> tuple[str, str]:
        """Who and what. A full stop may part the two, or be in a name such as `Dr. Vane`."""
        who, _, form = (part.strip() for part in typed.rpartition("."))
        is_form = key_of(form) in _FORMS or "/" in form
        is_slip = self.directory.matches(who) and not self.directory.matches(typed)
        return (who, form) if who and form and (is_form or is_slip) else (typed, "name")

    def _look_up(self, typed: str, place: Callable[[], Location], kind: str) -> str:
        problems = self.finder.problems
        who, form = self._parts(one_line(typed))
        identifier = self.finder.one(Scalar(who or typed, place()), self.directory)
        if identifier is None:
            return who
        role, key = self.roles[identifier], key_of(form)
        if key == "player" and kind:
            where = "the site" if kind == "site" else "a name, which may reach the site"
            hint = "use the character's name; a move may instead have `secret: true`"
            problems.error("player-on-site", f"a player's name cannot go in {where}", place(), hint)
            return ""
        if key == "player" and not role.player:
            message = f"nobody plays {role.form.origin.subject} yet, so this prints a blank line"
            problems.warn("no-player", message, place(), "give them a `player`, or a cast entry")
            return NO_PLAYER
        is_field = key in _FIELDS and "/" not in form
        printed = self._field(role, key, place, kind) if is_field else self._word(role, form, place)
        if printed is None:
            return who
        if form[0].isupper() and "/" not in form:
            is_shouted = form.isupper()
            printed = printed.upper() if is_shouted else printed[:1].upper() + printed[1:]
        self._printed[typed, kind] = printed
        return printed

    def _field(self, role: Role, key: str, place: Callable[[], Location], kind: str) -> str | None:
        value: Scalar = getattr(role, key)
        if key == "short_name" and not value:
            name = self._field(role, "name", place, kind)
            return name and first_word(name)
        if kind == "name" and "[[" in value.text:
            message = "a name cannot refer to a name that has a reference in it too"
            self.finder.problems.error("reference-loop", message, place(), "write this name out")
            return None
        return self.line(value, "name") or ("they/them" if key == "pronouns" else "")

    def _word(self, role: Role, form: str, place: Callable[[], Location]) -> str | None:
        problems = self.finder.problems
        key = "themself" if key_of(form) == "themselves" else key_of(form)
        if form.count("/") != 1 and key not in pronouns.Pronouns._fields:
            near = suggest(form, _FORMS)
            listed = f"write one of {', '.join(_FORMS)}, or a pair such as is/are"
            message = f"{quoted(form)} is not something that a reference can print"
            hint = f"did you mean `{near}`?" if near and len(form) > 3 else listed
            problems.error("unknown-reference", message, place(), hint)
            return None
        forms = pronouns.parse_pronouns(role.pronouns.text)
        if forms is None:
            message = f"a reference needs every form of the pronouns {quoted(role.pronouns.text)}"
            problems.error("unknown-pronouns", message, role.pronouns.location, pronouns.ADVICE)
            return None
        if "/" in form:
            return form.split("/")[forms.is_plural].strip()
        return str(getattr(forms, key))

    def line(self, value: Scalar, kind: str = "") -> str:
        """One line of text, with its references filled in."""
        text = one_line(value.text)
        if "[[" not in text:
            return text

        def fill(match: re.Match[str]) -> str:
            if match[0].startswith("\\"):
                return "[["
            return self.print_reference(
                match[1], lambda: value.location.narrowed_to(match[0]), kind
            )

        self.warn_of_open_brackets(value)
        return one_line(re.sub(r"\\\[\[|\[\[([^\[\]]{1,200})\]\]", fill, text))

    def warn_of_open_brackets(self, value: Scalar) -> None:
        if broken := re.search(r"\[(?<!\\\[)\[[^\W\d][^\[\]]{0,199}+(?!\]\])", value.text):
            typed = broken[0].split()[0]
            message = f"{quoted(typed)} has no closing ]], so it is printed as typed"
            hint = r"close it with ]], or write \[[ to print the brackets"
            location = value.location.narrowed_to(typed)
            self.finder.problems.warn("open-reference", message, location, hint)


def _names(role: Role) -> tuple[tuple[str], tuple[str]]:
    name = one_line(role.name.text)
    return (name,), (one_line(role.short_name.text) or first_word(name),)
