"""The roles that tell a screen reader what the parts of a page are, such as headings or lists."""

from dataclasses import dataclass, replace
from typing import Literal

# PDF's own names. An `H` gets its level when a file is written, a `NonStruct` only keeps its
# contents together in the order of reading, and an `Artifact` is not read.
Kind = Literal[
    "Document", "Sect", "H", "P", "Span", "BlockQuote", "Link", "Figure",
    "L", "LI", "Lbl", "LBody", "Table", "TR", "TH", "TD", "NonStruct", "Artifact",
]  # fmt: skip
Count = tuple[str, int]  # a phrase under `spoken`, and its number

# The ranks of headings. One stands under the last before it that has a lower rank.
TITLE, CHAPTER, CARD_TITLE, HEADING, SUBHEADING = range(1, 6)


@dataclass(eq=False, slots=True)
class Role:
    """What a drawing is to a screen reader.

    With `alt` or `counts`, those are spoken in place of whatever the drawing holds.
    """

    kind: Kind
    rank: int = 0
    alt: str = ""
    counts: tuple[Count, ...] = ()
    scope: Literal["", "Row", "Column"] = ""  # of a header cell
    resumes: "Role | None" = None  # the first part's role, on an earlier page, column or card

    def __reduce__(self) -> tuple[object, ...]:
        return Role, (self.kind, self.rank, self.alt, self.counts, self.scope, self.resumes)

    def resumed(self) -> "Role":
        """Return the role for a later part of the same element, on another page, column or card."""
        return self if self.resumes else replace(self, resumes=self)


ARTIFACT = Role("Artifact")
