"""An organiser who casts, recasts and adds runs, and the law that no veto is broken in silence.

The organiser keeps their own note of what each player vetoed and agreed to, and the saved casts are
checked against that, and never against what the board understood.
"""

import csv
from io import StringIO

from printgen.diagnostics import Problems
from printgen.editing import disk
from printgen.reading.event import read_event
from tests.app.second_step import Author, rename, restart, type_prose, undo

THEMES = ["romance", "grief", "duels"]
PLAYERS = ["Jo", "Sam", "Kim", "Lee", "Max", "Ola"]
EVENT = """\
event: {title: The Vigil, format: 2, system: none}
characters:
  - {id: abbie, name: Abbie Thorne, themes: [romance]}
  - {id: carl, name: Carl Okafor, themes: [grief]}
  - {id: dana, name: Dana Reed, themes: [duels], optional: true}
"""


class Organiser(Author):
    def __init__(self, *arguments):
        self.vetoes = {}  # by player: their words, and the theme or the character that they meant
        self.agreed = set()  # each a player, a part and what they meant
        self.breaches_seen = 0
        super().__init__(*arguments)

    def take_step(self, step):
        before = self.breaches()
        super().take_step(step)
        now = self.breaches()
        assert step is not save or now <= before, f"saving broke a veto: {now - before}"
        self.breaches_seen += len(now)
        if now:
            problems = self.client.settled()["problems"]
            shown = [(p["field"], p["message"]) for p in problems if p["code"] == "broken-veto"]
            for run, player, part in now:
                is_shown = any(own == run and said.startswith(player) for own, said in shown)
                assert is_shown, f"after {step.__name__}, nothing says that {player} vetoed {part}"

    def runs(self):
        return [entry.id for entry in self.contents.of("runs")]

    def cast_of(self, run):
        return read_event(self.folder, Problems(), run=run).present

    def breaches(self):
        return {
            (run, one.player, one.id)
            for run in self.runs() or [""]
            for one in self.cast_of(run)
            if (meant := self.vetoes.get(one.player, ("", ""))[1]) in (one.id, *one.themes)
            and (one.player, one.id, meant) not in self.agreed
        }

    def post(self, route, body=None, **query):
        run = self.client.session.live.current_run()
        reply = self.client.post(f"cast/{route}", body, run=run, **query)
        assert reply.status_code in (200, 409), reply.text
        return reply.json() if reply.is_success else None

    def act(self, action, player=None, part=None):
        key, id_ = player["key"] if player else "", part["id"] if part else ""
        return self.post("move", {"action": action, "player": key, "part": id_})

    def board(self):
        """The chosen run's board, with the one table that serves them all."""
        board = self.client.ask("cast/board")
        if board["elsewhere"]:
            board = self.post("share", {"run": board["elsewhere"][0]["run"]})
        return board["casting"]

    def everyone(self, board):
        return [part["player"] for part in board["parts"] if part["player"]] + board["waiting"]

    def the_cast(self):
        """Every cast entry, as it was and as it now is."""
        entries = (*self.contents.of("cast"), *disk.read_contents(self.folder).of("cast"))
        return dict.fromkeys(entry.key for entry in entries)


def newer_table(organiser):
    chance, text = organiser.chance, StringIO()
    names = {entry.id: entry.name for entry in organiser.contents.of("characters")}
    table = csv.writer(text)
    table.writerow(["Name", "Email", "Choices", "Vetoes"])
    organiser.board()
    for player in PLAYERS:
        if player not in organiser.vetoes or chance.random() < 0.5:
            meant = chance.choice([*THEMES, *names])
            in_own_words = f"I would rather not, thank you ({next(organiser.numbers)})"
            words = chance.choice([names.get(meant, meant), in_own_words])
            is_plain = list(names.values()).count(words) < 2 and words != "No"
            organiser.vetoes[player] = words if is_plain else in_own_words, meant
        choice = chance.choice(list(names.values()))
        table.writerow([player, f"{player}@example.org", choice, organiser.vetoes[player][0]])
    board = organiser.post("signups", text.getvalue().encode(), name="answers.csv")
    if not board["casting"]:
        organiser.post("columns", {one["heading"]: one["field"] for one in board["columns"]})
    return {"signups": None}


def settle(organiser):
    for player in organiser.everyone(organiser.board()):
        for veto in (veto for veto in player["said"] if not veto["is_clear"]):
            alike = [meant for words, meant in organiser.vetoes.values() if words == veto["words"]]
            themes, parts = {*alike} & {*THEMES}, {*alike} - {*THEMES}
            body = {"words": veto["words"], "themes": [*themes], "characters": [*parts]}
            assert organiser.post("settle", body)
    return {}


def move(organiser):
    board, chance = organiser.board(), organiser.chance
    players = organiser.everyone(board) + board["dropped_out"]
    assert organiser.act("move", chance.choice(players), chance.choice(board["parts"]))
    return {}


def drop_out(organiser):
    player = organiser.chance.choice(organiser.everyone(organiser.board()) or [None])
    return {} if organiser.act("drop out", player) else None


def solve_afresh(organiser):
    settle(organiser)
    organiser.act("unpin all")
    solved = organiser.act("solve")
    assert solved["news"] or not any(part["veto"] for part in solved["casting"]["parts"])
    return {}


def accept(organiser):
    vetoed = [part for part in organiser.board()["parts"] if part["veto"]]
    if not vetoed:
        return None
    part = organiser.chance.choice(vetoed)
    assert organiser.act("accept", part["player"], part)
    player = part["player"]["name"]
    organiser.agreed.add((player, part["id"], organiser.vetoes[player][1]))
    return {}


def save(organiser):
    run, board = organiser.client.session.live.current_run(), organiser.board()
    others = {one: organiser.cast_of(one) for one in organiser.runs() if run and one != run}
    if not organiser.act("save"):
        return None
    shown = [part["player"]["name"] if part["player"] else "" for part in board["parts"]]
    assert [one.player for one in organiser.cast_of(run)] == shown
    for other, cast in others.items():
        assert [one.player for one in organiser.cast_of(other)] == [one.player for one in cast]
    return organiser.the_cast()


def type_a_player(organiser):
    if not (entries := list(organiser.contents.of("cast"))):
        return None
    key, player = organiser.chance.choice(entries).key, organiser.chance.choice(PLAYERS)
    values = {"player": player, "email": f"{player}@example.org"}
    organiser.client.send("write/set", {"key": key, "values": values})
    return {key: None}


def add_run(organiser):
    if len(organiser.runs()) > 1:
        return None
    body = {"section": "runs", "values": {"name": f"Day {next(organiser.numbers)}"}}
    return {organiser.client.send("write/add", body)["entry"]["key"]: None}


def say_whose_cast(organiser):
    if not (players := organiser.client.ask("cast/unassigned")):
        return None
    organiser.client.send("cast/assign", {"run": organiser.chance.choice(organiser.runs())})
    assert players and not any(one.player for one in organiser.cast_of(""))
    return organiser.the_cast()


def choose_run(organiser):
    organiser.client.send("run", {"run": organiser.chance.choice(organiser.runs() or [""])})
    return {}


def rename_run(organiser):
    if not organiser.runs():
        return None
    key, before = f"runs/{organiser.chance.choice(organiser.runs())}", organiser.board()
    name = f"Night {next(organiser.numbers)}"
    organiser.client.send("write/set", {"key": key, "values": {"name": name}})
    keys = ([one["key"] for one in organiser.everyone(b)] for b in (before, organiser.board()))
    assert next(keys) == next(keys)
    return {(key, "name"): None}


def write_drafts(organiser):
    run, board = organiser.client.session.live.current_run(), organiser.board()
    reply = organiser.client.post("mail/write")
    if not reply.is_success:
        return None
    sent = {one["player"]: one["id"] for one in reply.json()["players"] if not one["fault"]}
    assert not {(run, *one) for one in sent.items()} & organiser.breaches()
    assert sent.keys().isdisjoint(one["name"] for one in board["dropped_out"])
    return {}


CASTING = [
    *(newer_table, settle, settle, move, move, drop_out, solve_afresh, accept, save, save, save),
    *(type_a_player, add_run, say_whose_cast, choose_run, rename_run, write_drafts),
    *(rename, type_prose, undo, restart),
]
