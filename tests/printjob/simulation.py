"""Random edits, builds, downloads and trips to a shop, with every slip followed to the letter.

The suite runs a few seeds. For more, run `python -m tests.printjob.simulation FIRST LAST`.
"""

import re
import shutil
import sys
import tempfile
from copy import deepcopy
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from random import Random
from unittest.mock import patch

import pypdfium2

from printgen.diagnostics import Problems
from printgen.options import read_options
from printgen.outgoing import release
from printgen.pipeline import BuildSession, Plan
from printgen.reprints.marking import mark_printed, mark_set
from printgen.reprints.record import read_record
from tests.paper import write_event
from tests.printjob.edits import Author
from tests.printjob.organiser import Organiser, printout

_SENTENCE = r"W\d+z w\d+z w\d+z w\d+z\."
_FILES = ("packets", "badges", "binder", "cards", "envelope-labels", "envelope-inserts", "stapled")
_FILES += ("room-signs", "cued")
_BUILDS = ("slip",) * 3 + ("slip for", "slip only", "for", "only", "players", "unused", "full")
_BUILDS += ("download", "download", "shop", "slip shop")


@dataclass
class Copy:
    """A player's PDF or the site, as someone has it."""

    character: str | None  # by their first name of all
    said: set


class Simulation:
    def __init__(self, seed, folder, session):
        self.chance, self.session, self.folder = Random(seed), session, folder
        self.path, self.out = folder / "event", folder / "out"
        self.author, self.log = Author(self.chance), []
        self.organiser, self.sent = Organiser(), {}

    def run(self, rounds):
        while not self._save():
            self.author = Author(self.chance)
        self._step("full")
        for _ in range(rounds):
            self._edit()
            self._step(self.chance.choice(_BUILDS))
        self._step("slip")
        assert not self._build(changed=True)[0].job.moves_paper

    def _edit(self):
        for _ in range(self.chance.randint(1, 3)):
            before = deepcopy(self.author.event)
            self.log.append(self.author.edit())
            if not self._save():
                self.author.event = before
                assert self._save()

    def _save(self):
        write_event(self.path, **self.author.event)
        self.fresh = self.session.plan(self.path, read_options("signs,start-here", None, False, {}))
        return not self.fresh.failed() and self.fresh.loaded.event.present

    def _build(self, only=None, people=None, changed=False, out=None):
        """Only the organiser's own page is drawn."""
        options, draw, out = read_options(only, people, changed, {}), Plan.pdf, out or self.out
        plan = self.session.plan_into(self.path, options, out)
        assert not plan.failed(), list(plan.problems)
        with patch.object(
            Plan, "pdf", lambda *it: draw(*it) if it[1].stem == "start-here" else b""
        ):
            page = self.session.write(plan, out) / "start-here.pdf"
        if not any(document.stem == "start-here" for document in plan.job.documents):
            return plan, ""
        with pypdfium2.PdfDocument(page) as pdf:
            text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
        return plan, re.sub(r"The Vigil For the organiser page \d+ of \d+ · rev \w+", "", text)

    def _release(self, way, *asked):
        """Builds in a folder that is thrown away, as the app does. Nothing is drawn to audit."""
        out = self.folder / "gone"
        plan, text = self._build(*asked, out=out)
        paths = [
            one.path for one in plan.job.documents if (one.stem == "players") != (way == "shop")
        ]
        digests = {path: sha256((out / path).read_bytes()).hexdigest() for path in paths}
        release(plan.loaded, out, way, paths, digests)
        shutil.rmtree(out)
        return plan, text

    def _step(self, build):
        person = self.chance.choice(self.fresh.loaded.event.present).id
        only = self.chance.choice(_FILES if "slip" in build else _FILES[:3])
        only = "players" if build == "players" else only if "only" in build else None
        self.log.append(f"[{build} {only or person}]")
        if build == "download":
            return self._send(self._release("download", "players", person)[0], "")
        if "shop" in build:
            return self._by_way_of_a_shop("slip" in build)
        plan, text = self._build(only, person if "for" in build else None, "slip" in build)
        papers = printout(plan)
        if build == "unused":
            return None
        if build == "full":
            self.organiser = Organiser().stuff(papers)
        elif "slip" in build:
            self.organiser.follow(text, papers)
        elif only:
            self.organiser.replace_pieces(papers)
        else:
            self.organiser.replace_packets(text, papers)
        if build == "slip":
            self._check_another_computer(plan)
        self._send(plan, text)
        mark_printed(self.path, self.out, plan.loaded.event)
        return self._check(text) if build == "slip" else None

    def _by_way_of_a_shop(self, is_slip):
        """The event is edited and built again before the shop's paper comes back."""
        plan, text = self._release("shop", None, None, is_slip)
        self._send(plan, text)
        self._edit()
        self._build(changed=self.chance.random() < 0.5)
        if is_slip:
            self.organiser.follow(text, printout(plan))
        else:
            self.organiser = Organiser().stuff(printout(plan))
        for one in read_record(self.path, Problems()).sets[-1:]:  # none if no paper differs
            mark_set(self.path, "", one.id)

    def _check_another_computer(self, plan):
        """It has the event and its record, and no output folder."""
        other = self.session.plan(self.path, read_options(None, None, True, {}))
        assert len({one.job.documents[0].proofs[0].piece.view for one in (plan, other)}) == 1

    def _send(self, plan, text):
        """A file that the slip or a warning has called secret is taken back."""
        recalled = re.search("now secret from their players are in (.*?)\\. Do not", text)
        for path in re.findall(r"players/\S+?\.pdf", recalled[1] if recalled else ""):
            self._check_alarm(path)
            self.sent.pop(path, None)
        if "site has words that are now secret" in text:
            self.sent.pop("site/", None)
        if not plan.partial and "words-now-secret" in {one.code for one in plan.problems}:
            for path, copy in self.sent.items():
                copy.said -= self._told(path)
        names = {person.id: person.name for person in plan.loaded.event.people.values()}
        for document in (one for one in plan.job.documents if one.stem == "players"):
            name, said = names[document.proofs[0].piece.owner], _said(document.proofs)
            old = self.sent.get(document.path)
            self.sent[document.path] = Copy(
                self.author.identity(name), said | (old.said if old else set())
            )
        if plan.site:
            self.sent["site/"] = Copy(None, set(re.findall(_SENTENCE, str([*plan.site.values()]))))

    def _told(self, path):
        """What a copy says that its holder may not read. The deleted may keep a briefing."""
        copy, readers = self.sent[path], self.author.readers()
        name = self.author.name_of(copy.character)
        allowed = self.author.briefings() if copy.character and not name else set()
        return {one for one in copy.said - allowed if name not in readers.get(one, [name])}

    def _check_alarm(self, path):
        """Nobody is told that words are out, unless some have been given other readers."""
        assert self.author.has_moved_words, f"{path} holds only its player's own words"

    def _check(self, slip):
        plan = self.session.plan(self.path, read_options(None, None, False, {}))
        wanted, table = Organiser().stuff(printout(plan)), self.organiser
        absent = {p.id: p.name for p in plan.loaded.event.people.values() if p.absent}
        have, want = table.inventory(absent), wanted.inventory(absent)
        assert have == want, f"left over: {have - want}; lacking: {want - have}\n{slip}"
        current = {proof.piece.view.people for proof in wanted.whos_whos()}
        posted = {p.piece.view.people for p in table.whos_whos() if p.piece.file == "signs"}
        assert posted <= current, "an old who's who is on the wall"
        assert posted or {_listed(p) for p in table.whos_whos()} <= set(
            map(_listed, wanted.whos_whos())
        )
        assert not _said(table.whos_whos()) & self.author.readers().keys(), "a who's who tells"
        for path in self.sent:
            assert not self._told(path), f"{path} has a secret, and no slip has said so"


def _listed(proof):
    return tuple((one.name, one.player, one.concept) for one in proof.piece.view.people)


def _said(proofs):
    return set(re.findall(_SENTENCE, "".join(repr(proof.piece.view) for proof in proofs)))


def simulate(seed, folder, session, rounds=6):
    simulation = Simulation(seed, folder, session)
    try:
        simulation.run(rounds)
    except Exception as error:
        error.add_note(f"Seed {seed}: {' '.join(simulation.log)}")
        raise


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:])
    shared = BuildSession()
    for number in range(first, last + 1):
        with tempfile.TemporaryDirectory() as scratch:
            simulate(number, Path(scratch), shared)
    print(f"Seeds {first} to {last} ended with the table as it should be.")
