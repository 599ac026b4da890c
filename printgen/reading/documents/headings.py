"""Parts a document's blocks among the fields that its headings name.

Where it is not plain who was meant to read something, it stops, or warns if the doubt is slight.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printgen.diagnostics import Hint, Problems
from printgen.inputs.documents.blocks import PICTURE, TITLE, Document, DocumentBlock, plain
from printgen.model.parsing.declarations import Declared, Field, Readers, fields_of
from printgen.model.parsing.field_names import field_named
from printgen.text.spelling import key_of, quoted
from printgen.text.storyteller_labels import is_for_storytellers

UNSTYLED = 10  # the rank of a line that only looks like a heading

PRIVATE = (Readers.OWNER, Readers.SEALED, Readers.STORYTELLER)
_ONE_WORD_KINDS = ("whole", "number", "flag", "choice", "cards", "picture")
_SECRET = re.compile(r"(?:^|_)(?:secrets?|hidden|private|solution|notes)(?:_|$)")
_MISSPELT_NOTES = re.compile(r"notse|ntoes|noets|nots|nottes|notes_(?:private|not_for_\w+)")
_NEARLY_NOTES = re.compile(r"_notes$|^notes_(?!from_)|(?:^|_)gms?_(?:facing|use|knows?)(?:_|$)")
_LABEL = re.compile(r"\W{0,3}([^:]{1,40}):")
_BEFORE_A_DASH = re.compile(r"\W{0,3}(.{1,40}?)(?: [-–] |—)")
LINE_END = re.compile("\\\\?[\n\u2028]")


class FieldBlocks(NamedTuple):
    """The blocks under one heading, or the rest of one line such as `Hope: 2`."""

    name: str
    start: DocumentBlock
    blocks: list[DocumentBlock]


def field_of(entry: type[Declared], typed: str) -> Field | None:
    """Return the field that a heading or label names, whatever its emphasis, number and colon."""
    name = field_named(entry, unnumbered(plain(typed[:200])))
    return fields_of(entry)[name] if name and "[[" not in typed and "![" not in typed else None


def unnumbered(heading: str) -> str:
    """Return a heading without a leading number or letter, such as `1.2`, `IV.` or `a)`."""
    return re.sub(r"^(?:[0-9]+(?:\.[0-9]+)+[.)]?|(?:[0-9]{1,2}|[IVX]+|[a-h])[.)]) +", "", heading)


def rank_of(block: DocumentBlock) -> int | None:
    """Return a heading's rank, `UNSTYLED` for a line that looks like a heading, or else None.

    Many writers make a heading by putting a short line in bold, or by ending it with a colon.
    """
    if block.kind == "heading":
        return block.rank
    text = block.text
    if block.kind != "paragraph" or len(text) > 80 or LINE_END.search(text) or text[:1] == ">":
        return None
    if not (words := plain(text)):
        return None
    is_marked = words.endswith(":") or words.isupper() or re.fullmatch(r"[*_]+[^*]+[*_]+", text)
    is_bare = len(words.split()) < 4 and words[-1:].isalpha() and words[0].isupper()
    return UNSTYLED if (is_marked or is_bare) and ":" not in words[:-1] else None


@dataclass
class FieldSplitter:
    """Divides one entry's blocks among its fields, and reports what players should not read.

    `is_strict` is for a document with no front matter, whose plain lines are checked too.
    """

    entry: type[Declared]
    document: Document
    problems: Problems
    is_strict: bool  # whether a line that only looks like a heading counts as one
    _open: list[tuple[int, FieldBlocks]] = field(default_factory=list)
    # The higher heading that each field was first under. A different one suggests another entry.
    _over: dict[str, DocumentBlock | None] = field(default_factory=dict)

    def parts(self, blocks: list[DocumentBlock]) -> Iterator[FieldBlocks]:
        """Yield each field with its blocks, starting with the main prose.

        Blocks are added to a field after it is yielded, so use none until all have been yielded.
        """
        if not blocks:
            return
        if self.is_strict:
            blocks = [piece for block in blocks for piece in self._cut_at_fields(block)]
        main, others = FieldBlocks(self.entry.main_field, blocks[0], []), dict[int, DocumentBlock]()
        yield main
        for number, block in enumerate(blocks):
            # A box's headings neither outlast it, nor end the field that it is in.
            while self._open and self._open[-1][1].start.box not in (None, block.box):
                self._open.pop()
            rank = rank_of(block)
            named = None if rank is None else self._named(block, blocks[number + 1 : number + 3])
            if rank is not None:
                self._close(rank, block, named)
            elif self._is_after_list(block):
                self._open.pop()
            current = self._open[-1][1] if self._open else main
            is_safe = fields_of(self.entry)[current.name].readers is Readers.STORYTELLER
            # What is under Notes stays there, whatever the smaller headings say.
            if named and rank is not None and not (is_safe and self._open):
                self._open.append((rank, FieldBlocks(named.name, block, [])))
                yield self._open[-1][1]
                if block.kind == "heading" and named.readers is not Readers.STORYTELLER:
                    greater = (one for one in others.values() if one.rank < block.rank)
                    over = max(greater, key=lambda one: one.line, default=None)
                    if self._over.setdefault(named.name, over) is not over and over:
                        self._report_another_entry(over)
                continue
            if block.kind == "heading" and not is_safe:
                others[block.rank] = block
                if block.rank == TITLE:
                    self._report_another_entry(block)
            if not is_safe:
                self._check(block, rank, fields_of(self.entry)[current.name])
            current.blocks.append(block)

    def _cut_at_fields(self, block: DocumentBlock) -> Iterator[DocumentBlock]:
        """Split a paragraph at each line that is a field's name, so that it acts as a heading."""
        start = 0
        if block.kind == "paragraph" and LINE_END.search(block.text):
            for line in re.finditer("[^\n\u2028]+", block.text):
                own = replace(block, text=line[0].rstrip("\\ "))
                named = None if rank_of(own) is None else self._named(own, [])
                if named and named.kind.name != "line":
                    if above := block.text[start : line.start()].rstrip("\\ \n\u2028"):
                        yield replace(block, text=above)
                    yield own
                    start = line.end() + 1
        if rest := block.text[start:]:
            yield replace(block, text=rest) if start else block

    def _report_another_entry(self, heading: DocumentBlock) -> None:
        noun, words = self.entry.noun, quoted(plain(heading.content))
        message = f"{words} seems to start another {noun}, but is read as a part of the one above"
        hint = Hint(f"give each {noun} a file or a top-level heading", may_silence=True)
        self.problems.error("field-in-text", message, self.document.place(heading), hint)

    def _named(self, heading: DocumentBlock, following: list[DocumentBlock]) -> Field | None:
        """Return the field that a heading starts: only a private one, or the main prose."""
        named = field_of(self.entry, heading.content)
        if not named or named.name in ("id", "silence", self.entry.name_field):
            return None
        is_bare = not self.is_strict and not re.search("[*:]", heading.text)
        if heading.kind != "heading" and (is_bare or key_of(heading.text) == "note"):
            return None
        # `Hope` over a page of story is that story's heading, and over `2` it is the attribute.
        is_one_word = len(following[:1]) == 1 and len(following[0].text) < 40
        is_one_word &= all(rank_of(block) is not None for block in following[1:])
        if named.kind.name in _ONE_WORD_KINDS and not is_one_word:
            return None
        return named if named.readers in PRIVATE or named.name == self.entry.main_field else None

    def _close(self, rank: int, heading: DocumentBlock, named: Field | None) -> None:
        """End the open fields that a new heading of this rank ends.

        A mere bold line may be a part of what is above it, so it ends less than a heading.
        """
        while self._open and rank <= self._open[-1][0]:
            if heading.box is not self._open[-1][1].start.box:
                return
            kind = fields_of(self.entry)[self._open[-1][1].name].kind.name
            is_over = kind in _ONE_WORD_KINDS or (kind == "prose list" and self._may_end())
            if rank == UNSTYLED and not named and not is_over:
                return
            above, part = self._open.pop()
            is_notes = fields_of(self.entry)[part.name].readers is Readers.STORYTELLER
            # Whether a line in bold outranks a small heading is more than its looks can tell.
            if is_notes and kind == "prose" and above == UNSTYLED and rank > 1 and not named:
                words, notes = (quoted(plain(one.content)) for one in (heading, part.start))
                message = f"{words} ends {notes}, so players can read what follows it"
                hint = f"make {notes} a heading: above this one's rank to keep this under it"
                advice = Hint(hint, may_silence=True)
                self.problems.error("field-in-text", message, self.document.place(heading), advice)

    def _is_after_list(self, block: DocumentBlock) -> bool:
        """Return whether a paragraph ends a list, as when the story goes on after `Goals:`."""
        if not self._open or self._open[-1][0] != UNSTYLED or block.kind != "paragraph":
            return False
        above = self._open[-1][1].blocks
        return bool(above) and above[-1].kind == "item" and self._may_end()

    def _may_end(self) -> bool:
        """Return whether the open field has the same readers as the main prose."""
        fields = fields_of(self.entry)
        return fields[self._open[-1][1].name].readers is fields[self.entry.main_field].readers

    def _check(self, block: DocumentBlock, rank: int | None, within: Field) -> None:
        """Report a block that players will read, if it looks meant to start a private field.

        A storyteller's aside is found later, by the rule for all prose.
        """
        is_heading = block.kind == "heading"
        is_public = within.readers not in PRIVATE
        if rank is not None:
            labels = [plain(block.content)]
            if is_heading:  # `Notes: he did it`
                start = _LABEL.match(labels[0]) or _BEFORE_A_DASH.match(labels[0])
                labels[:0] = [start[1]] if start else []
        elif block.kind == "table":
            cells = (cell for row in block.rows for cell in row if self.is_strict)
            labels = [plain(LINE_END.split(cell)[0]) for cell in cells]
        else:
            lines = [plain(t[:200]) for t in LINE_END.split(block.content) if self.is_strict]
            found = (m[1] if (m := _LABEL.match(line)) else line for line in lines)
            labels = [label for label in found if len(label) <= 40]
            self._check_for_numbers(block, lines)
        for label in (PICTURE.sub("", label) for label in labels):
            named, key = field_of(self.entry, label), key_of(label[:80])
            is_leak = (
                (named and named.readers is Readers.STORYTELLER and named.kind.name == "prose")
                or (is_public and named and named.readers in PRIVATE and named.kind.texts)
                or (is_heading and _MISSPELT_NOTES.fullmatch(key))
                or (is_public and rank is not None and _SECRET.search(key))
            )
            is_doubtful = is_heading and not named and _NEARLY_NOTES.search(key)
            if key == "note" or not (is_leak or is_doubtful):
                continue
            if not named and is_for_storytellers(
                label, is_heading, "goals" in fields_of(self.entry)
            ):
                break
            who = "anyone" if is_public else "players"
            message = f"{quoted(label)} starts no field here, so {who} can read what follows it"
            meant = named.name.replace("_", " ").capitalize() if named else "Notes"
            advice = Hint(f"put it under a heading `{meant}`", may_silence=True)
            report = self.problems.error if is_leak else self.problems.warn
            report("field-in-text", message, self.document.place(block).narrowed_to(label), advice)
            if is_heading:  # its labels are the same words
                break

    def _check_for_numbers(self, block: DocumentBlock, lines: list[str]) -> None:
        """Report a line such as `Hope: 2` below the top, where it may start another's story."""
        for label, _, value in (line.partition(":") for line in lines):
            named = field_of(self.entry, label) if len(value.split()) == 1 else None
            if named and named.kind.name in ("whole", "cards"):
                message = f"{quoted(label + ':' + value)} is not at the top, so is printed as prose"
                hint = "move it up, or put a heading over it if it starts another entry"
                advice = Hint(hint, may_silence=True)
                self.problems.error("field-in-text", message, self.document.place(block), advice)
