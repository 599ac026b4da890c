"""Works out what a `[[reference]]` prints: a name, a player or a pronoun, as the cast has it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from printgen import limits
from printgen.diagnostics import Hint, Location, did_you_mean
from printgen.diagnostics.fixes import Respell
from printgen.inputs.nodes import Scalar
from printgen.model.parsing import pronouns
from printgen.model.parsing.gendered_words import triple_for
from printgen.model.parsing.ids import Directory, Finder, former_names
from printgen.model.parsing.short_names import first_word, short_name_of
from printgen.model.parsing.typed_entries import TypedEntry
from printgen.prose.wording import Words
from printgen.text.odd_characters import one_line
from printgen.text.spelling import key_of, quoted, suggest

NO_PLAYER = "________"
_ADVICE = Hint(
    "use a character's id, name or short name; to leave one out of a run, "
    "do not delete them, but give them `absent: true` under `cast`",
    "choose another; to leave someone out of a run, keep them and mark them absent in the cast",
)
_FIELDS = ("name", "short_name", "player", "pronouns")
_FORMS = (*_FIELDS, *pronouns.Pronouns._fields)


@dataclass
class CastPerson:
    """A person's names, player and pronouns as typed, with any changes that the cast makes."""

    typed: TypedEntry
    name: Scalar
    short_name: Scalar
    player: Scalar
    pronouns: Scalar
    casting: TypedEntry | None = None


def role_of(typed: TypedEntry) -> CastPerson:
    """Return an entry's own names, player and pronouns, before the cast changes them."""
    name, short_name, player, own_pronouns = map(typed.text, _FIELDS)
    return CastPerson(typed, name, short_name, player, own_pronouns)


@dataclass
class Referents:
    """Every person in the event, and every thing that a reference can name."""

    finder: Finder
    words: Words
    roles: dict[str, CastPerson] = field(default_factory=dict)
    directory: Directory = field(default_factory=lambda: Directory("character", _ADVICE))
    npcs: dict[str, CastPerson] = field(default_factory=dict)
    npc_directory: Directory = field(
        default_factory=lambda: Directory("NPC", "use an NPC's id, name or short name")
    )
    things: dict[Directory, Mapping[str, TypedEntry]] = field(default_factory=dict)
    # Items that are written inside their owners. Several may have one name, and it prints alike.
    in_place: Directory = field(default_factory=lambda: Directory("item", "use its name"))
    _printed: dict[tuple[str, str], str] = field(default_factory=dict)
    _letters: int = 0

    def enrol(
        self, people: Mapping[str, TypedEntry], castings: Iterable[tuple[str, TypedEntry]], run: str
    ) -> None:
        """Add the characters and Heroes, with the changes that the cast of `run` makes.

        `castings` are pairs of a run's id and a cast entry. A run's own entry wins over the one
        that all runs share, but keeps what that one says of the character's names and pronouns.
        """
        for identifier, typed in people.items():
            self.roles[identifier] = role = role_of(typed)
            self.directory.add_entry(typed, *_names(role))
        first: dict[tuple[str, str], TypedEntry] = {}
        for own_run, casting in castings:
            found = self.finder.one(casting.text("character"), self.directory)
            if found and (earlier := first.setdefault((own_run, found), casting)) is not casting:
                self._report_twice(self.roles[found], earlier, casting)
        for identifier, role in self.roles.items():
            shared, own = first.get(("", identifier)), first.get((run, identifier))
            if chosen := own or shared:
                for casting in filter(None, dict.fromkeys((shared, own))):
                    self._recast(role, casting)
                role.casting, role.player = chosen, chosen.text("player") or role.player
                # A new name may be used too, but never takes a reference from an original one.
                self.directory.add(identifier, (), (), *_names(role))
            self._check(role)

    def enrol_npcs(self, npcs: Mapping[str, TypedEntry]) -> None:
        for identifier, typed in npcs.items():
            self.npcs[identifier] = role = role_of(typed)
            self.npc_directory.add_entry(typed, *_names(role))
            self._check(role)

    def find(self, name: Scalar, people_only: bool = False) -> tuple[Directory, str] | None:
        """Find who or what a mention means, as its directory and its id.

        A character wins a tie with an NPC, and either wins one with a thing, unless the name is a
        former one.
        """
        ranks = self._ranks()[: 2 if people_only else None]
        everywhere = [one for rank in ranks for one in rank]
        if any(one.has_former_name(name.text) for one in everywhere):
            exact = next(([one] for one in everywhere if one.has_id(name.text)), everywhere)
            return self.finder.among(name, exact)
        for rank in ranks:
            if any(one.matches(name.text) for one in rank):
                return self.finder.among(name, rank)
        others = (one for rank in ranks[1:] for one in rank if one.spellings)
        return self.finder.among(name, [self.directory, *others])

    def _ranks(self) -> list[list[Directory]]:
        sections = [one for one in self.things if one is not self.in_place]
        return [[self.directory], [self.npc_directory], sections, [self.in_place]]

    def _is_known(self, name: str) -> bool:
        return any(one.matches(name) for rank in self._ranks() for one in rank)

    def _report_twice(self, role: CastPerson, earlier: TypedEntry, casting: TypedEntry) -> None:
        message = f"{role.typed.subject} is cast twice: here and at {earlier.location}"
        hint = "keep one of the two, or give each a `run` of its own"
        self.finder.problems.error("cast-twice", message, casting.place_of("character"), hint)

    def _recast(self, role: CastPerson, casting: TypedEntry) -> None:
        name, short_name, _, new_pronouns = map(casting.text, _FIELDS)
        if short_name or (name and name.text != role.name.text):
            role.short_name = short_name
        role.name = name or role.name
        role.pronouns = new_pronouns or role.pronouns

    def _check(self, role: CastPerson) -> None:
        """Report and shorten a name that is too long, and warn of unknown pronouns."""
        for name in _FIELDS:
            value: Scalar = getattr(role, name)
            if len(value.text) > limits.NAME_LENGTH:
                message = f"this `{name}` is over the limit of {limits.NAME_LENGTH:,} letters"
                hint = Hint(
                    "check that the text below it has not been indented into it", "shorten it"
                )
                self.finder.problems.error("name-too-long", message, value.location, hint)
                setattr(role, name, Scalar(value.text[:40], value.location))
        if pronouns.parse_pronouns(role.pronouns.text) is None:
            message = f"{quoted(role.pronouns.text)} is printed, but cannot be used in sentences"
            location = role.pronouns.location
            self.finder.problems.warn("unknown-pronouns", message, location, pronouns.ADVICE)

    def print_reference(self, typed: str, place: Callable[[], Location], going_to: str = "") -> str:
        """Return the text that `[[typed]]` prints, and report a reference that fails.

        `going_to` may be `site`, `brochure` or `name`, none of which may hold a player's name.
        """
        printed = self._printed.get((typed, going_to))
        if printed is None:
            printed = self._look_up(typed, place, going_to)
        was_within_limit = self._letters <= limits.FILE_BYTES
        self._letters += len(printed)
        if was_within_limit and self._letters > limits.FILE_BYTES:
            message = "the text that references print is over the limit of 20 MB"
            self.finder.problems.error("event-too-large", message, place(), "use shorter names")
        return printed if was_within_limit else ""

    def parts(self, typed: str) -> tuple[str, str]:
        """Split a reference into whom it names and the form to print, which is `name` by default.

        A full stop may part the two, or be in a name such as `Dr. Vane`.
        """
        first_choice, slash, _ = typed.partition("/")
        # The words to choose from may have full stops too, as in `Mr./Ms./Mx.`.
        for stop in [*re.finditer(r"\.(?=.)", first_choice)][::-1] if slash else ():
            if self._is_known(who := typed[: stop.start()].strip()):
                return who, typed[stop.end() :].strip()
        who, _, form = (part.strip() for part in typed.rpartition("."))
        is_form = key_of(form) in _FORMS or "/" in form
        is_slip = self._is_known(who) and not self._is_known(typed)
        return (who, form) if who and form and (is_form or is_slip) else (typed, "name")

    def _look_up(self, typed: str, place: Callable[[], Location], going_to: str) -> str:
        problems = self.finder.problems
        who, form = self.parts(one_line(typed))
        found = self.find(Scalar(who or typed, place())) if who or typed else None
        if found is None:
            return who
        (directory, identifier), key = found, key_of(form)
        if directory not in self.things:
            role = self.roles.get(identifier) or self.npcs[identifier]
        elif key == "name":
            thing = self.things[directory][identifier]
            role = replace(role_of(thing), name=thing.text(thing.entry.name_field))
        else:
            message = f"{quoted(who)} is not a person, so a reference prints only its name"
            problems.error("unknown-reference", message, place(), f"write [[{who}]]")
            return who
        if key == "player" and going_to == "brochure":
            return self.words.say("brochure.player", name=self._field(role, "name", place, "name"))
        if key == "player" and going_to:
            where = "the site" if going_to == "site" else "a name, which may reach the site"
            hint = "use the character's name; or if it is in a move, make that move `secret`"
            problems.error("player-on-site", f"a player's name cannot go in {where}", place(), hint)
            return ""
        if key == "player" and not role.player:
            message = f"nobody plays {role.typed.subject} yet, so this prints a blank line"
            problems.warn("no-player", message, place(), "give them a `player`, or a cast entry")
            return NO_PLAYER
        triple = triple_for(form) if form.count("/") == 1 else None
        if key in _FIELDS and "/" not in form:
            printed = self._field(role, key, place, going_to)
        else:
            printed = self._word(role, triple or form, place)
        if printed is None:
            return who
        if form[0].isupper() and "/" not in form:
            is_shouted = form.isupper()
            printed = printed.upper() if is_shouted else printed[:1].upper() + printed[1:]
        if triple and printed.lower() not in map(str.strip, form.lower().split("/")):
            self._warn_of_pair(who, form, triple, printed, place())
        else:  # a word that we chose is not cached, so that each use of it gets a warning
            self._printed[typed, going_to] = printed
        return printed

    def _warn_of_pair(self, who: str, pair: str, triple: str, printed: str, at: Location) -> None:
        message = f"{quoted(pair)} has words only for he and she, so this prints {quoted(printed)}"
        hint = f"give the words for he, she and anyone else: [[{who}.{triple}]]"
        self.finder.problems.warn("gendered-pair", message, at, hint)

    def _field(
        self, role: CastPerson, key: str, place: Callable[[], Location], going_to: str
    ) -> str | None:
        """Return a person's name, short name, player or pronouns, or None after an error."""
        value: Scalar = getattr(role, key)
        if key == "short_name" and not value:
            name = self._field(role, "name", place, going_to)
            return name and short_name_of(name)
        if going_to == "name" and "[[" in value.text:
            message = "a name cannot refer to a name that has a reference in it too"
            self.finder.problems.error("reference-loop", message, place(), "write this name out")
            return None
        return self.line(value, "name") or ("they/them" if key == "pronouns" else "")

    def _word(self, role: CastPerson, form: str, place: Callable[[], Location]) -> str | None:
        """Return a form of a person's pronouns, or the word of a pair or triple that fits them."""
        problems = self.finder.problems
        key = "themself" if key_of(form) == "themselves" else key_of(form)
        if form.count("/") not in (1, 2) and key not in pronouns.Pronouns._fields:
            near = suggest(form, _FORMS)
            listed = (
                f"write one of {', '.join(_FORMS)}, a pair such as is/are, "
                "or a triple such as brother/sister/sibling"
            )
            message = f"{quoted(form)} is not something that a reference can print"
            hint = did_you_mean(near if len(form) > 3 else None, listed, Respell(form))
            problems.error("unknown-reference", message, place(), hint)
            return None
        forms = pronouns.parse_pronouns(role.pronouns.text)
        if forms is None:
            message = f"a reference needs every form of the pronouns {quoted(role.pronouns.text)}"
            problems.error("unknown-pronouns", message, role.pronouns.location, pronouns.ADVICE)
            return None
        if form.count("/") == 2:
            return form.split("/")[{"he": 0, "she": 1}.get(forms.they, 2)].strip()
        if "/" in form:
            return form.split("/")[forms.is_plural].strip()
        return str(getattr(forms, key))

    def line(self, value: Scalar, going_to: str = "") -> str:
        """Return a value as one line of text, with its references filled in."""
        text = one_line(value.text)
        if "[[" not in text:
            return text

        def fill(match: re.Match[str]) -> str:
            if match[0].startswith("\\"):
                return "[["
            return self.print_reference(
                match[1], lambda: value.location.narrowed_to(match[0]), going_to
            )

        self.report_open_brackets(value)
        return one_line(re.sub(r"\\\[\[|\[\[([^\[\]]{1,200})\]\]", fill, text))

    def report_open_brackets(self, value: Scalar) -> None:
        if broken := re.search(r"\[(?<!\\\[)\[[^\W\d][^\[\]]{0,199}+(?!\]\])", value.text):
            typed = broken[0].split()[0]
            message = f"{quoted(typed)} has no closing ]], so it would be printed as typed"
            hint = Hint(r"close it with ]], or write \[[ to print the brackets", may_silence=True)
            location = value.location.narrowed_to(typed)
            self.finder.problems.error("open-reference", message, location, hint)


def _names(role: CastPerson) -> tuple[tuple[str, ...], ...]:
    """Return the names that find a person, best rank first."""
    name, former = one_line(role.name.text), former_names(role.typed)
    short_name = one_line(role.short_name.text)
    first_names = (short_name or first_word(name), *map(first_word, former))
    # A name after a title comes last, so that `[[John]]` is John Smith before Captain John Archer.
    after_titles = map(short_name_of, former if short_name else (name, *former))
    return (name,), first_names, (), (), tuple(after_titles)
