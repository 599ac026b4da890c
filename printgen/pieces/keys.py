"""The types that name a piece in a manifest or print record, and say who a file is for."""

from typing import Literal

Audience = Literal["public", "player", "organiser", "storyteller"]
PieceKey = tuple[str, str, str | None]  # its kind, its id and its owner
