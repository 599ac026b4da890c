"""An organiser who has only the paper, and does what the slip's words say. No record is read."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from printgen.pieces.registry import FILES

MARK = r"\b[2-9BCDFGHJKMNPQRSTVWXZ]{5}\b"
CODE = r"[A-Z]\d+(?:\.\d+)?(?:-\d+)?"
WORD = r"[Ww]\d+z"
PLACE = rf"(in packet \d+|inside envelope {CODE}|with the storyteller)"
_HEADING = rf"(Packet \d+|(?:Envelope|Note) {CODE}|For the walls and the storyteller|Hall\d+x)\b"


@dataclass(eq=False)
class Paper:
    """One sheet, card or label, with the proof of each of its faces."""

    faces: list

    def bears(self, mark):
        return any(proof.composed.revision == mark for proof in self.faces)


@dataclass(eq=False)
class Box:
    """A packet, an envelope, a room, or the storyteller with the walls."""

    name: str
    within: "Box | None" = None
    papers: list = field(default_factory=list)

    @property
    def faces(self):
        return [proof for paper in self.papers for proof in paper.faces]


def printout(plan):
    papers = defaultdict(list)
    for document in plan.job.documents:
        proofs = {(p.composed.revision, p.piece.id, p.piece.owner): p for p in document.proofs}
        is_printed = document.stem in FILES and FILES[document.stem].printed
        for number, placed in enumerate(document.placements if is_printed else ()):
            is_whole = FILES[document.stem].medium == "paper"
            sheet = document.sheet_of(placed.page) if is_whole else number
            if placed.side == "front" and placed.kind not in ("insert-cover", "stapled-cover"):
                papers[document.stem, sheet].append(
                    proofs[placed.revision, placed.id, placed.owner]
                )
    return [Paper(faces) for faces in papers.values()]


def _name_of(piece):
    return piece.envelope or (f"packet {piece.packet}" if piece.packet else piece.room[1])


def _is_badge(paper):
    return paper.faces[0].piece.file == "badges"


def _has_sheet(paper):
    return any(proof.piece.kind in ("character-sheet", "hero-sheet") for proof in paper.faces)


def _one_piece(papers, mark):
    """All the paper of the first piece that bears the mark. Props that read alike share one."""
    pieces = ((paper, proof) for paper in papers for proof in paper.faces)
    found = [(paper, proof) for paper, proof in pieces if proof.composed.revision == mark]
    return list(dict.fromkeys(paper for paper, proof in found if proof is found[0][1]))


class Organiser:
    def __init__(self):
        self.boxes = {"": Box("")}

    def stuff(self, papers):
        """Each piece goes with the number or code at its foot, and envelopes as the plan says."""
        for paper in papers:
            name = _name_of(paper.faces[0].piece)
            self.boxes.setdefault(name, Box(name)).papers.append(paper)
        for piece in (paper.faces[0].piece for paper in papers):
            if piece.envelope:
                outer = piece.inside or (f"packet {piece.packet}" if piece.packet else "")
                self.boxes[piece.envelope].within = self.boxes[outer]
        return self

    def replace_packets(self, plan_text, papers):
        for code, place in re.findall(rf"Take out envelope ({CODE}), which is {PLACE}", plan_text):
            self._found(code, place).within = self.boxes[""]
        for name in re.findall(rf"Destroy the old (?:envelope )?(packet \d+|{CODE})", plan_text):
            self._destroy(self.boxes[name])
        twice = {_name_of(paper.faces[0].piece) for paper in papers} & self.boxes.keys()
        assert not twice, f"there are now two of {twice}"
        self.stuff(papers)

    def replace_pieces(self, papers):
        """Only for pieces that lie outside envelopes."""

        def named(paper, box):
            return {(p.piece.kind, p.piece.id, box) for p in paper.faces}

        new = set().union(*(named(paper, _name_of(paper.faces[0].piece)) for paper in papers))
        for box in self.boxes.values():
            box.papers = [paper for paper in box.papers if not named(paper, box.name) & new]
        self.stuff(papers)

    def follow(self, slip, papers):
        self._pile, self._listed = list(papers), set(re.findall(MARK, slip))
        steps, _, afterwards = slip.partition("Swap, add and take out")[2].partition("Afterwards")
        _, *parts = re.split(_HEADING, steps)
        for heading, text in zip(parts[::2], parts[1::2], strict=True):
            if heading.startswith(("Envelope", "Note")):
                self._envelope(heading.split()[1], text)
            elif heading.startswith("Packet"):
                self._packet(heading.lower(), text)
            else:
                room = heading if heading.startswith("Hall") else ""
                self._swap(self.boxes.setdefault(room, Box(room)), text)
        if "Put up the new who" in (afterwards or slip):
            for paper in list(self._pile):
                if paper.faces[0].piece.kind == "cast-list" and not paper.faces[0].piece.owner:
                    self._put(self.boxes[""], [paper.faces[0].composed.revision])
        assert not self._pile, f"the slip does not place {self._pile[0].faces[0].piece.kind}"

    def _packet(self, name, text):
        if "This packet is new" in text:
            assert name not in self.boxes
            self.boxes[name] = Box(name)
        elif "Withdraw the whole packet" in text:
            return self._destroy(self.boxes[name], must_be_empty=True)
        elif "Empty this packet" in text:
            self.boxes[name].papers = []
        else:
            return self._swap(self.boxes[name], text)
        return self._put(self.boxes[name], re.findall(MARK, text))

    def _envelope(self, code, text):
        if new := re.search(rf"is new, and belongs {PLACE}", text):
            assert code not in self.boxes, f"there are now two of {code}"
            self.boxes[code] = Box(code, self._place(new[1]))
            return self._put(self.boxes[code], re.findall(MARK, text))
        old = re.search(rf"still marked ({CODE})", text)
        box = self._found(
            old[1] if old else code, re.search(rf"(?:Find it|It is) {PLACE}", text)[1]
        )
        if "Withdraw it" in text:
            return self._destroy(box, must_be_empty=True)
        if old:
            assert code not in self.boxes, f"there are now two of {code}"
            self.boxes[code], box.name = self.boxes.pop(box.name), code
        if moved := re.search(rf"now belongs {PLACE}", text):
            box.within = self._place(moved[1])
        return self._swap(box, text)

    def _swap(self, box, text):
        marks = rf"({MARK}(?:, {MARK})*)"
        again = re.findall(rf"new copy of ({MARK})", text)
        old = re.findall(
            rf"(?:take out|over|replace|that is in|folded paper,|old one \() ?{marks}", text
        )
        new = rf"(?:[Pp]ut in|add|stick|stick label|with|new one,|envelope|fold-up|note) ({MARK})"
        old = [*again, *re.findall(MARK, " ".join(old))]
        for mark in old:
            assert any(paper.bears(mark) for paper in box.papers), f"no {mark} in {box.name}"
        for mark in old:
            taken = _one_piece(box.papers, mark)
            box.papers = [paper for paper in box.papers if paper not in taken]
        if "take out every old one" in text:
            box.papers = [paper for paper in box.papers if not _is_badge(paper)]
        if "take out the old one" in text:
            box.papers = [paper for paper in box.papers if not _has_sheet(paper)]
        for mark in re.findall(rf"keep ({MARK})", text):
            assert any(paper.bears(mark) for paper in box.papers), f"no {mark} to hand on"
        self._put(box, [*again, *re.findall(new, text)])

    def _put(self, box, marks):
        taken = []
        for mark in marks:
            taken += _one_piece([paper for paper in self._pile if paper not in taken], mark)
        assert all(any(paper.bears(mark) for paper in taken) for mark in marks), "not printed"
        for paper, following in pairwise(filter(_is_badge, self._pile)):
            if paper in taken and following.faces[0].composed.revision not in self._listed:
                taken.append(following)
        self._pile = [paper for paper in self._pile if paper not in taken]
        box.papers += taken

    def _place(self, words):
        return self.boxes[re.sub("^(in |inside envelope |with the storyteller)", "", words)]

    def _found(self, code, place):
        assert self.boxes[code].within is self._place(place), f"{code} is not {place}"
        return self.boxes[code]

    def _destroy(self, box, must_be_empty=False):
        for inner in [one for one in self.boxes.values() if one.within is box]:
            assert not must_be_empty, f"{inner.name} leaves the game inside {box.name}"
            self._destroy(inner)
        del self.boxes[box.name]

    def inventory(self, absent):
        """Every face by its mark, with what it lies in.

        Any who's who counts as any other. A sheet need not note who is `absent`, and their cued
        handouts may be kept.
        """
        found = Counter()
        for box in self.boxes.values():
            where = box.name, box.within.name if box.within else None
            for proof in box.faces:
                if proof.piece.file == "cued" and proof.piece.owner in absent:
                    continue
                said = repr(proof.piece.view) if proof.piece.kind == "character-sheet" else ""
                if any(name in said for name in absent.values()):
                    found[*where, proof.piece.kind, " ".join(re.findall(WORD, said))] += 1
                elif proof.piece.file == "cards" and not box.name.startswith("packet"):
                    share = Fraction(1, len(proof.composed.faces))  # no sheet counts its faces
                    found[*where, proof.piece.kind, proof.composed.revision] += share
                elif proof.piece.kind != "cast-list":
                    found[*where, proof.piece.kind, proof.composed.revision] += 1
                elif proof.piece.file != "signs":
                    found[*where, "cast-list", ""] = 1
        return found

    def whos_whos(self):
        faces = (proof for box in self.boxes.values() for proof in box.faces)
        return [proof for proof in faces if proof.piece.kind == "cast-list"]
