"""Works out what each player asked for, by looking up the names in their answers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from printgen.casting.columns import Column, plain_field, rank_in
from printgen.casting.signups import Answer, Signup, SignupTable
from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.inputs.nodes import Scalar
from printgen.inputs.values import BadValueError, parse_flag
from printgen.model.event import Event
from printgen.model.parsing.ids import Directory
from printgen.text.spelling import key_of, quoted, suggest, unaccented, words_of

_NOTHING = {"", "none", "no", "nobody", "no_one", "nothing", "n_a", "na", "any", "no_preference"}
_NUMBERING = re.compile(r"^(?:[0-9]{1,3}[.):]|[-*•]) +")
_JOINED = re.compile(r" (?:and|or|then|&|\+) |[/>|]")
_ASIDE = re.compile(r" \(|: | [-–—] ")
_REFUSAL = re.compile(r"(?:^|_)(?:veto\w*|not|never|wont|dont|cant|cannot|avoid)(?:_|$)")
_PARTICLES = {"the", "of", "and", "a", "to", "in", "no"}  # they may be in a name, but are none
_MOST_COMMAS = 4  # in one name
_MOST_SUGGESTIONS = 100


@dataclass(eq=False)
class Player:
    """Someone to be cast, with their wishes. Players are compared by identity."""

    name: str
    email: str = ""
    pronouns: str = ""
    location: Location | None = None  # None for someone in the cast who did not sign up
    choices: dict[str, int] = field(default_factory=dict)  # each character's rank, from 1
    likes: list[str] = field(default_factory=list)
    vetoes: dict[str, str] = field(default_factory=dict)  # each character, and what they ticked
    avoid: "list[Player]" = field(default_factory=list)

    @property
    def key(self) -> str:
        """An identifier, from the name and address, that is the same in a later download."""
        return f"{key_of(self.name) or self.name} {self.email.casefold()}"


class Wishes:
    """Every player's choices, likes, vetoes and people to avoid, read from a sign-up table.

    `players` has the sign-ups in the order of their rows, and then those of the cast who did not
    sign up. `kept` has the player of each part that is already cast.
    """

    def __init__(self, event: Event, table: SignupTable, problems: Problems) -> None:
        self._event, self._problems, self._suggestions = event, problems, 0
        self._characters = Directory("character", "")
        self._themes, self._with_theme = Directory("theme", ""), dict[str, list[str]]()
        for person in event.people.values():
            # A form may have been sent out before they were renamed, here or by the cast.
            name, short_name = (
                person.typed.text(one).text if person.typed else ""
                for one in ("name", "short_name")
            )
            names = [person.name, name, person.id, *person.formerly]
            plain = [*map(unaccented, names)]  # as typed on a keyboard that has no ø
            loose = [short_name, *plain, *(w for one in (*names, *plain) for w in words_of(one))]
            loose = [word for word in dict.fromkeys(loose) if not word.isdecimal()]  # not ranks
            self._characters.add(person.id, names, [person.short_name], loose)
            for theme in person.themes:
                if not (known := self._themes.matches(theme)):
                    self._themes.add(theme.replace("~", " "))
                self._with_theme.setdefault((known or [theme])[0], []).append(person.id)
        self.players = [Player(s.name, s.email, s.pronouns, s.location) for s in table.signups]
        self.kept = self._already_cast()
        self._players = Directory("player", "")
        for number, player in enumerate(self.players):
            # A player's id is their index, after a character that nobody can type in an answer.
            self._players.add(f"\0{number}", [player.name, player.email], words_of(player.name))
        for player, signup in zip(self.players, table.signups, strict=False):
            self._read(player, signup, table.fields["choices"])
        self._report_unread(table)
        self._report_veto_grids(table)

    def liked(self, player: Player, part: str) -> list[str]:
        """Return the themes of a part that a player likes."""
        return [theme for theme in player.likes if part in self._with_theme[theme]]

    def unread_wishes(self, table: SignupTable) -> list[Column]:
        """Return the columns that are not read, though they name characters or themes."""
        among = [self._characters, self._themes]
        return [
            column
            for column in table.unread
            if _is_known(column.row, among)
            or any(
                _is_known(n, among)
                for c in table.cells(column)[:20]
                for n in _split_names(c, among)
            )
        ]

    def _already_cast(self) -> dict[str, Player]:
        """Return the player of each part that is already cast, matched to a row if they have one.

        Anyone without a row is added to `players`.
        """
        emails = {casting.character: casting.email for casting in self._event.cast}
        by_name: dict[str, list[Player]] = {}
        for player in self.players:
            by_name.setdefault(key_of(player.name), []).append(player)
        by_email = {p.email.casefold(): [p] for p in self.players if p.email}
        kept = {}
        for person in (person for person in self._event.present if person.player):
            email = emails.get(person.id, "")
            named = by_name.get(key_of(person.player)) or by_email.get(email.casefold())
            if not named:
                self.players += (named := [Player(person.player, email)])
            kept[person.id] = min(named, key=lambda p: p.email.casefold() != email.casefold())
            self._report_likeness(Player(person.player, email), kept[person.id], person.name)
        for part, player in kept.items():
            own = set() if player.location else set(words_of(player.name.casefold()))
            for other in (p for p in self.players if own and p not in kept.values()):
                if other.location and own <= set(words_of(other.name.casefold())):
                    message = f"{other.name} is taken for someone other than {player.name}, "
                    message += f"who already plays {self._event.people[part].name}"
                    hint = "if it is one person, write the name in `cast` as it is here"
                    self._problems.warn("second-answer", message, other.location, hint)
        return kept

    def _report_likeness(self, cast: Player, row: Player, part: str) -> None:
        """Warn if a row that is taken for someone in the cast has another name or address."""
        emails = {cast.email.casefold(), row.email.casefold()} - {""}
        if row.location and (len(emails) > 1 or key_of(cast.name) != key_of(row.name)):
            differs = "address" if len(emails) > 1 else "name"
            message = f"this row is taken for {cast.name}, who already plays {part}, "
            message += f"though its {differs} is another"
            hint = "if these are two people, give them different names and addresses"
            self._problems.warn("second-answer", message, row.location, hint)

    def _read(self, player: Player, signup: Signup, choice_columns: Sequence[Column]) -> None:
        """Fill in a player's choices, likes, vetoes and people to avoid from their answers."""
        for answer in signup.answers["choices"]:
            self._read_choice(player, answer, len(choice_columns) > 1)
        for _, theme in self._named(signup.answers["likes"], self._themes):
            player.likes += [theme] if theme not in player.likes else []
        for kind, name in self._named(signup.answers["vetoes"], self._characters, self._themes):
            if kind is self._themes:
                player.vetoes = dict.fromkeys(self._with_theme[name], name) | player.vetoes
            else:
                player.vetoes[name] = self._event.people[name].name
        others = (
            self.players[int(n[1:])] for _, n in self._named(signup.answers["avoid"], self._players)
        )
        player.avoid = [other for other in dict.fromkeys(others) if other is not player]

    def _read_choice(self, player: Player, answer: Answer, is_one_of_several: bool) -> None:
        """Add one cell to a player's ranked choices, whether it lists names or gives a rank."""
        column, cell = answer
        is_named = self._characters.matches(cell.text)
        if not is_named and (self._characters.matches(column.row) or cell.text.isdecimal()):
            # A grid: the heading names the character, and the cell gives the rank.
            if rank := rank_in(cell.text):
                for _, part in self._look_up(column.row, cell.location, [self._characters]):
                    player.choices.setdefault(part, rank)
            elif key_of(cell.text) not in _NOTHING:
                message = f"{quoted(cell.text)} is not a rank, so it is passed over"
                self._problems.warn("bad-value", message, cell.location, "write 1 for the best")
            return
        stated = rank_in(column.row) if is_one_of_several else None
        rank = stated or max(player.choices.values(), default=0) + 1
        for name in _split_names(_in_numbered_order(cell.text), [self._characters]):
            found = [part for _, part in self._look_up(name, cell.location, [self._characters])]
            is_new = not found or found[0] not in player.choices
            player.choices |= dict.fromkeys(found, rank) if is_new else {}
            rank += is_new and not stated

    def _named(
        self, answers: Iterable[Answer], *among: Directory
    ) -> Iterator[tuple[Directory, str]]:
        """Yield the directory and id of each thing that the answers name, or tick in a grid."""
        for column, cell in answers:
            names = _split_names(cell.text, among)
            if _is_known(column.row, among) or column.row != column.heading:
                try:  # a grid of ticks
                    names = [column.row] if parse_flag(cell.text) else []
                except BadValueError as error:
                    if _is_known(column.row, among) and not all(_is_known(n, among) for n in names):
                        report = self._problems.error if len(among) > 1 else self._problems.warn
                        message = f"for {quoted(column.row)}, {error.message}"
                        report("bad-value", message, cell.location, "write yes or no in the table")
                        continue
            found = [one for name in names for one in self._look_up(name, cell.location, among)]
            if len(among) > 1 and all(_is_known(name, among) for name in names):
                self._report_asides(cell, names, among)
            yield from found

    def _report_asides(self, cell: Scalar, names: list[str], among: Sequence[Directory]) -> None:
        """Warn if a cell of vetoes mentions a character or theme that was not read as a veto.

        In `romance (and grief)`, the aside may be a second veto or only a description.
        """
        read = {id_ for name in names for d in among for id_ in d.matches(name)}
        rest = f"_{key_of(cell.text)}_"
        for name in names:
            rest = rest.replace(f"_{key_of(name)}_", "_")
        for directory, id_ in _mentioned(rest, among) if names else ():
            if id_ not in read:
                message = f"{quoted(self._name(directory, id_))} is only mentioned, so is no veto"
                hint = "if it is one, put a semicolon before it in the table"
                self._problems.warn("unknown-answer", message, cell.location, hint)
                return

    def _look_up(
        self, name: str, place: Location, among: Sequence[Directory]
    ) -> list[tuple[Directory, str]]:
        """Return the directory and id of what a name means, or report it and return nothing.

        A veto that names both a character and a theme counts for both. Only vetoes are looked up in
        more than one directory.
        """
        found = [(directory, id_) for directory in among for id_ in directory.matches(name)]
        if found and len(found) == len({directory.noun for directory, _ in found}):
            return found
        nouns = " or ".join(directory.noun for directory in among)
        if found:
            code, near = "ambiguous-reference", None
            message = f"{quoted(name)} could be more than one {nouns}"
            hint: str | Hint = "write the whole name in the table"
        else:
            self._suggestions += 1
            spellings = (s for d in among for s in d.spellings if not s.startswith("\0"))
            is_veto = len(among) > 1
            may_suggest = is_veto or self._suggestions <= _MOST_SUGGESTIONS
            code, near = "unknown-answer", suggest(name, spellings) if may_suggest else None
            near = (
                next((self._name(d, i) for d in among for i in d.matches(near)), near)
                if near
                else None
            )
            if is_veto and not near:  # `No romance, please`
                near = next((self._name(*one) for one in _mentioned(name, among)), None)
            message = f"there is no {nouns} {quoted(name)}"
            hint = did_you_mean(near, "if one is meant, correct the table")
        # A veto is never broken, so one that is plainly meant must be understood first.
        if len(among) > 1 and (found or near):
            self._problems.error(code, message, place, hint)
        else:
            self._problems.warn(code, f"{message}, so it is passed over", place, hint)
        return []

    def _name(self, directory: Directory, id_: str) -> str:
        if directory is self._players:
            return self.players[int(id_[1:])].name
        return id_ if directory is self._themes else self._event.people[id_].name

    def _report_veto_grids(self, table: SignupTable) -> None:
        """Warn of a grid that is read as vetoes, though its question does not sound like a refusal.

        A form may as well ask what they are happy to play, and then a yes is no veto.
        """
        rows = (c for c in table.fields["vetoes"] if c.row != c.heading)
        for question, column in {c.question: c for c in reversed(list(rows))}.items():
            if not plain_field(question) and not _REFUSAL.search(key_of(question)):
                message = f"under {quoted(question)}, a yes is taken for a veto, and a no for none"
                hint = "if a yes means that they are willing, swap the answers in the table"
                self._problems.warn("unmapped-column", message, table.place(column), hint)

    def _report_unread(self, table: SignupTable) -> None:
        """Warn of unread columns. It is an error if they hold the only choices, likes or vetoes."""
        if not (unread := table.unread) or not table.signups:
            return
        wishes = self.unread_wishes(table)
        first = (wishes or unread)[0]
        questions = dict.fromkeys(column.question for column in unread)
        message = f"these columns are not read: {', '.join(map(quoted, questions))}"
        hint = Hint(
            f'to have one read, map it: --column "FIELD={first.question}", '
            f"where FIELD is {', '.join(table.fields)}",
            "choose Match the columns",
        )
        is_useless = wishes and not any(table.fields[f] for f in ("choices", "likes", "vetoes"))
        report = self._problems.error if is_useless else self._problems.warn
        report("unmapped-column", message, table.place(first), hint)


def _is_known(name: str, among: Sequence[Directory]) -> bool:
    return any(directory.matches(name) for directory in among)


def _mentioned(text: str, among: Sequence[Directory]) -> Iterator[tuple[Directory, str]]:
    """Yield whatever is named by one to three words in a row of a text, longest first."""
    words = words_of(text[:500].casefold())
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            if not _PARTICLES.issuperset(run := words[start : start + length]):
                yield from ((d, id_) for d in among for id_ in d.matches(" ".join(run)))


def _in_numbered_order(text: str) -> str:
    """Reorder a numbered list by its numbers: `2.

    Abbie, 1. Carl` puts Carl first. A text that does not start with a number is returned as it is.
    """
    before, *parts = re.split(r"(?<!\S)([0-9]{1,3})[.):] +", text)
    numbered = sorted(zip(map(int, parts[::2]), parts[1::2], strict=True), key=lambda one: one[0])
    return text if before.strip() else ";".join(names for _, names in numbered)


def _split_names(text: str, among: Sequence[Directory]) -> list[str]:
    """Split one cell into the names that it lists.

    Forms join ticked options with a comma, which a name may hold too, so the longest run of pieces
    that makes a known name is kept whole.
    """
    names = []
    for line in re.split("[;\n\u2028]", text):
        pieces = [_NUMBERING.sub("", piece.strip()) for piece in line.split(",")]
        while pieces:
            runs = (
                n for n in range(_MOST_COMMAS, 1, -1) if _is_known(", ".join(pieces[:n]), among)
            )
            length = next(runs, 1)
            name, pieces = ", ".join(pieces[:length]), pieces[length:]
            bare = _ASIDE.split(name)[0]
            if _is_known(name, among):
                names.append(name)
            elif _is_known(bare, among):
                names.append(bare)
            elif key_of(name) not in _NOTHING:
                parts = [part.strip() for part in _JOINED.split(f" {name}") if part.strip()]
                names += parts if any(_is_known(part, among) for part in parts) else [name]
    return names
