"""Works out what each player asked for, by looking up the names in their answers."""

from collections.abc import Iterable, Iterator, Sequence

from printgen.casting import vocabulary
from printgen.casting.columns import rank_in
from printgen.casting.names import (
    Names,
    in_numbered_order,
    is_known,
    mentioned,
    option_of,
    split_names,
)
from printgen.casting.players import BY_NAME, Player, Roll
from printgen.casting.signup_order import Answer, Signup
from printgen.casting.signups import SignupTable
from printgen.casting.vetoes import Settled, VetoReader
from printgen.casting.vocabulary import is_nothing, plain, tick_in
from printgen.diagnostics import Hint, Location, Problems, did_you_mean
from printgen.model.event import Event
from printgen.model.parsing.ids import Directory
from printgen.text.spelling import key_of, quoted, suggest, words_of

_MOST_SUGGESTIONS = 100


class Wishes:
    """Every player's choices, likes, vetoes and people to avoid, read from a sign-up table.

    `players` has the sign-ups, earliest first, and then those who did not sign up: the rest of the
    cast, and any of `added`. `kept` has the player of each part that is already cast.
    Those who did not sign up here still have the vetoes that they gave in `other_tables`.
    """

    def __init__(
        self,
        event: Event,
        table: SignupTable | None,
        problems: Problems,
        settled: Settled,
        added: Iterable[Player] = (),
        other_tables: Sequence[SignupTable] = (),
    ) -> None:
        self._event, self._problems, self._suggestions = event, problems, 0
        self.names = Names(event)
        signups = table.signups if table else []
        self.players = [Player(s.name, s.email, s.pronouns, s.location) for s in signups]
        self.roll = Roll(self.players)
        self.kept = self._already_cast()
        for player in added:
            if not self.roll.find_same(player.key):
                self._add(player)
        self._players = Directory("player", "")
        for number, player in enumerate(self.players):
            # A player's id is their index, after a character that nobody can type in an answer.
            self._players.add(f"\0{number}", [player.name, player.email], words_of(player.name))
        vetoes = VetoReader(self.names, settled)
        for player, signup in zip(self.players, signups, strict=False):
            self._read(player, signup, table is not None and len(table.fields["choices"]) > 1)
            self._read_vetoes(player, signup, vetoes)
        for other in other_tables:
            rows = {Player(signup.name, signup.email): signup for signup in other.signups}
            roll = Roll(rows)
            for player in self.players[len(signups) :]:
                if row := roll.find_same(player.key):
                    self._read_vetoes(player, rows[row], vetoes)

    def liked(self, player: Player, part: str) -> list[str]:
        """Return the themes of a part that a player likes."""
        return [theme for theme in player.likes if part in self.names.with_theme[theme]]

    def _add(self, player: Player) -> Player:
        self.players.append(player)
        self.roll.add(player)
        return player

    def _already_cast(self) -> dict[str, Player]:
        """Return the player of each part that is already cast, matched to a row if they have one.

        Anyone without a row is added to `players`.
        """
        castings, rows = {one.character: one for one in self._event.cast}, Roll(self.players)
        kept, rowless = {}, dict[str, Player]()
        for person in (person for person in self._event.present if person.player):
            own = castings.get(person.id)
            cast = Player(person.player, *((own.email, own.player_pronouns) if own else ()))
            if row := rows.find_cast(cast.name, cast.email):
                self._report_likeness(cast, row, person.name)
            elif cast.key not in rowless:
                rowless[cast.key] = self._add(cast)
            kept[person.id] = row or rowless[cast.key]
        waiting = [p for p in self.players if p.location and p not in kept.values()]
        for part, player in kept.items():
            words = set() if player.location else set(words_of(player.name.casefold()))
            for other in waiting if words else ():
                if other.location and words <= set(words_of(other.name.casefold())):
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

    def _read(self, player: Player, signup: Signup, has_ranked_columns: bool) -> None:
        """Fill in a player's choices, likes, runs and people to avoid from their answers."""
        for answer in signup.answers["choices"]:
            self._read_choice(player, answer, has_ranked_columns)
        player.likes = list(dict.fromkeys(self._named(signup.answers["likes"], self.names.themes)))
        numbers = dict.fromkeys(self._named(signup.answers["avoid"], self._players))
        others = (self.players[int(number[1:])] for number in numbers)
        player.avoid = [other for other in others if other is not player]
        if self._event.runs and signup.answers["runs"]:
            player.runs = self._runs(signup.answers["runs"])

    def _read_vetoes(self, player: Player, signup: Signup, reader: VetoReader) -> None:
        said = filter(None, map(reader.read, signup.answers["vetoes"]))
        player.said = list(dict.fromkeys((*player.said, *said)))
        for meaning in (veto.meaning for veto in player.said if veto.is_clear):
            reasons = [(part, BY_NAME) for part in meaning.characters]
            reasons += (
                (p, theme) for theme in meaning.themes for p in self.names.with_theme[theme]
            )
            for part, reason in reasons:
                player.vetoes[part] = list(dict.fromkeys((*player.vetoes.get(part, ()), reason)))

    def _read_choice(self, player: Player, answer: Answer, is_one_of_several: bool) -> None:
        """Add one cell to a player's ranked choices, whether it lists names or gives a rank."""
        (column, cell), characters = answer, self.names.characters
        option = option_of(column, [characters])
        if not characters.matches(cell.text) and (option or cell.text.isdecimal()):
            # A grid: the heading names the character, and the cell gives the rank.
            if rank := rank_in(cell.text):
                for part in self._look_up(option or column.row, cell.location, characters):
                    player.choices.setdefault(part, rank)
            elif not is_nothing(cell.text):
                message = f"{quoted(cell.text)} is not a rank, so it is passed over"
                self._problems.warn("bad-value", message, cell.location, "write 1 for the best")
            return
        stated = rank_in(column.row) if is_one_of_several else None
        rank = stated or max(player.choices.values(), default=0) + 1
        for name, _ in split_names(in_numbered_order(cell.text), [characters]):
            found = self._look_up(name, cell.location, characters)
            is_new = not found or found[0] not in player.choices
            player.choices |= dict.fromkeys(found, rank) if is_new else {}
            rank += is_new and not stated

    def _runs(self, answers: list[Answer]) -> set[str] | None:
        """Return the runs that a player can come to, or None for any."""
        runs, found = self.names.runs, set[str]()
        for column, cell in answers:
            if (tick := tick_in(cell.text)) is not None:
                found.update(id_ for _, id_ in mentioned(column.heading, [runs]) if tick)
                continue
            named = {id_ for _, id_ in mentioned(cell.text, [runs])}
            is_refusal = vocabulary.REFUSAL.search(plain(cell.text))
            if is_refusal or not (named or vocabulary.EVERY_RUN.search(plain(cell.text))):
                message = f"{quoted(cell.text)} is no list of runs, so they may be cast in any"
                hint = "write in the table the names of the runs that they can come to"
                self._problems.warn("unknown-answer", message, cell.location, hint)
            if is_refusal or not named:
                return None
            found |= named
        return found

    def _named(self, answers: Iterable[Answer], among: Directory) -> Iterator[str]:
        """Yield the id of each thing that the answers name, or tick in a grid."""
        for column, cell in answers:
            names = [name for name, _ in split_names(cell.text, [among])]
            option, tick = option_of(column, [among]), tick_in(cell.text)
            if tick is not None and (option or column.row != column.heading):
                names = [option or column.row] if tick else []
            elif option and not all(is_known(name, [among]) for name in names):
                message = f"for {quoted(option)}, {quoted(cell.text)} is neither yes nor no"
                hint = "write yes or no in the table"
                self._problems.warn("bad-value", message, cell.location, hint)
                continue
            yield from (id_ for name in names for id_ in self._look_up(name, cell.location, among))

    def _look_up(self, name: str, place: Location, among: Directory) -> list[str]:
        """Return the id of what a name means, or warn and return nothing."""
        found = among.matches(name)
        if len(found) == 1:
            return found
        if found:
            code, message = "ambiguous-reference", f"{quoted(name)} could be more than one"
            message += f" {among.noun}"
            hint: str | Hint = "write the whole name in the table"
        elif plain(name) in ("any", "anyone", "anything"):
            return []
        else:
            self._suggestions += 1
            spellings = (one for one in among.spellings if not one.startswith("\0"))
            near = suggest(name, spellings) if self._suggestions <= _MOST_SUGGESTIONS else None
            near = near and next((self._name(among, id_) for id_ in among.matches(near)), near)
            code, message = "unknown-answer", f"there is no {among.noun} {quoted(name)}"
            hint = did_you_mean(near, "if one is meant, correct the table")
        self._problems.warn(code, f"{message}, so it is passed over", place, hint)
        return []

    def _name(self, directory: Directory, id_: str) -> str:
        if directory is self._players:
            return self.players[int(id_[1:])].name
        return id_ if directory is self.names.themes else self._event.people[id_].name
