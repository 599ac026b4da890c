"""Temporary."""

import re
from collections.abc import Collection


def original_of(name: str, names: Collection[str]) -> str | None:
    plain = re.sub(r" \([^()]*conflicted copy[^()]*\)", "", name)
    return plain if plain != name and plain in names else None
