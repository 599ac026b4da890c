"""How a manifest and the print record name a piece, and who a file is for."""

from typing import Literal

Audience = Literal["public", "player", "organiser", "storyteller"]
PieceKey = tuple[str, str, str | None]  # its kind, its id and its owner
