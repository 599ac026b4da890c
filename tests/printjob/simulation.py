"""Random edits and builds, with every slip followed to the letter.

The suite runs a few seeds. For more, run `python -m tests.printjob.simulation FIRST LAST`.
"""

import re
import sys
import tempfile
from copy import deepcopy
from pathlib import Path
from random import Random
from unittest.mock import patch

import pypdfium2

from printgen.options import read_options
from printgen.pipeline import BuildSession, Plan
from printgen.reprints.marking import mark_printed
from tests.paper import write_event
from tests.printjob.edits import Author
from tests.printjob.organiser import Organiser, printout

_SENTENCE = r"W\d+z w\d+z w\d+z w\d+z\."
_FILES = ("packets", "badges", "binder", "cards", "envelope-labels", "envelope-inserts", "stapled")
_FILES += ("room-signs", "cued")
_BUILDS = ("slip",) * 3 + ("slip for", "slip only", "for", "only", "players", "unused", "full")


class Simulation:
    def __init__(self, seed, folder, session):
        self.chance, self.session = Random(seed), session
        self.path, self.out = folder / "event", folder / "out"
        self.author, self.log = Author(self.chance), []
        self.organiser, self.sent = Organiser(), {}

    def run(self, rounds):
        while not self._save():
            self.author = Author(self.chance)
        self._step("full")
        for _ in range(rounds):
            for _ in range(self.chance.randint(1, 3)):
                before = deepcopy(self.author.event)
                self.log.append(self.author.edit())
                if not self._save():
                    self.author.event = before
                    assert self._save()
            self._step(self.chance.choice(_BUILDS))
        self._step("slip")
        assert not self._build(changed=True)[0].job.moves_paper

    def _save(self):
        write_event(self.path, **self.author.event)
        self.fresh = self.session.plan(self.path, read_options("signs,start-here", None, False, {}))
        return not self.fresh.failed() and self.fresh.loaded.event.present

    def _build(self, only=None, people=None, changed=False):
        """Only the organiser's own page is drawn."""
        options, draw = read_options(only, people, changed, {}), Plan.pdf
        plan = self.session.plan_into(self.path, options, self.out)
        assert not plan.failed(), list(plan.problems)
        with patch.object(
            Plan, "pdf", lambda *it: draw(*it) if it[1].stem == "start-here" else b""
        ):
            page = self.session.write(plan, self.out) / "start-here.pdf"
        if not any(document.stem == "start-here" for document in plan.job.documents):
            return plan, ""
        with pypdfium2.PdfDocument(page) as pdf:
            text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
        return plan, re.sub(r"The Vigil For the organiser page \d+ of \d+ · rev \w+", "", text)

    def _step(self, build):
        person = self.chance.choice(self.fresh.loaded.event.present).id
        only = self.chance.choice(_FILES if "slip" in build else _FILES[:3])
        only = "players" if build == "players" else only if "only" in build else None
        self.log.append(f"[{build} {only or person}]")
        plan, text = self._build(only, person if "for" in build else None, "slip" in build)
        papers = printout(plan)
        if build == "unused":
            return
        if build == "full":
            self.organiser = Organiser().stuff(papers)
        elif "slip" in build:
            self.organiser.follow(text, papers)
        elif only:
            self.organiser.replace_pieces(papers)
        else:
            self.organiser.replace_packets(text, papers)
        self._send(plan, text)
        mark_printed(self.path, self.out, plan.loaded.event)
        if build == "slip":
            self._check(text)

    def _send(self, plan, text):
        """A file that the slip has called secret is taken back."""
        recalled = re.search("now secret from their players are in (.*?)\\. Do not", text)
        for path in re.findall(r"players/\S+?\.pdf", recalled[1] if recalled else ""):
            self.sent.pop(path, None)
        if "site has words that are now secret" in text:
            self.sent.pop("site/", None)
        for document in plan.job.documents:
            if document.stem == "players":
                self.sent[document.path] = document.proofs[0].piece.owner, _said(document.proofs)
        if plan.site:
            self.sent["site/"] = None, set(re.findall(_SENTENCE, str(list(plan.site.values()))))

    def _check(self, slip):
        plan = self.session.plan(self.path, read_options(None, None, False, {}))
        wanted, table = Organiser().stuff(printout(plan)), self.organiser
        have, want = table.inventory(), wanted.inventory()
        assert have == want, f"left over: {have - want}; lacking: {want - have}\n{slip}"
        current = {proof.piece.view.people for proof in wanted.whos_whos()}
        posted = {p.piece.view.people for p in table.whos_whos() if p.piece.file == "signs"}
        assert posted <= current, "an old who's who is on the wall"
        assert posted or {_listed(p) for p in table.whos_whos()} <= set(
            map(_listed, wanted.whos_whos())
        )
        readers, playing = self.author.readers(), {p.id: p.name for p in plan.loaded.event.present}
        assert not _said(table.whos_whos()) & readers.keys(), "a who's who has a secret"
        for path, (owner, said) in self.sent.items():
            if owner is None or owner in playing:
                told = [
                    one
                    for one in said
                    if playing.get(owner) not in readers.get(one, playing.values())
                ]
                assert not (told if owner else said & readers.keys()), f"{path} has a secret"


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
