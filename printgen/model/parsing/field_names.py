"""Finds the field that a key or a column's heading names, or was meant to name if misspelt."""

from collections.abc import Iterable, Mapping

from printgen.model.parsing.declarations import Declared, cached, fields_of
from printgen.text.spelling import CLOSE, key_of, suggest

# What people call a field when they have not read the manual. These are only suggested.
_GUESSES = {
    "name": ("title", "character"),
    "title": ("name",),
    "character": ("name",),
    "character_name": ("name", "character"),
    **dict.fromkeys(
        ("your_name", "real_name", "what_is_your_name", "actor", "played_by"), ("player",)
    ),
    "full_name": ("name",),
    "description": ("text", "appearance", "concept", "label", "introduction"),
    "text": ("contents", "background", "description", "appearance"),
    "backstory": ("background",),
    "image": ("portrait", "sigil"),
    "picture": ("portrait", "image"),
    "location": ("venue",),
    "equipment": ("gear",),
    **dict.fromkeys(("hidden", "hide", "private", "confidential", "spoiler"), ("secret",)),
    **dict.fromkeys(("gm_only", "storyteller_only", "storytellers_only"), ("secret",)),
    **dict.fromkeys(("public", "visible", "visibility"), ("secret",)),
    **dict.fromkeys(("within", "contained_in", "in_envelope"), ("inside",)),
    **dict.fromkeys(("time", "timing", "trigger", "release", "deliver_at"), ("cue",)),
    "♣": ("physicality",),
    "♥": ("influence",),
    "♦": ("thought",),
    "♠": ("hope",),
}


@cached
def field_named(entry: type[Declared], key: str) -> str | None:
    """Return the field that a key or heading names, whatever its case and spacing, or None."""
    if key.startswith("_"):
        return None
    return _spellings(entry).get(key_of(key[:80]).replace("_", ""))


def are_names(entry: type[Declared], keys: Iterable[str], shorthand: str = "") -> bool:
    """Return whether a mapping's keys are the names of entries, and not the fields of one.

    An entry may be called `Back` or `Run`, so one key that is a field does not settle it. With
    `shorthand`, the field that `Name: text` fills, the values may be texts as well as mappings.
    """
    named = [field_named(entry, key) for key in keys]
    if not named or {entry.name_field, shorthand, "id"}.intersection(named):
        return False
    if None in named:
        return True
    kinds = (fields_of(entry)[name].kind for name in named if name)
    return not shorthand and not all(kind.refers_to or kind.holds or kind.each for kind in kinds)


@cached
def nearest_field(entry: type[Declared], typed: str) -> str | None:
    """Return the field that an unknown key was most likely meant to be, or None."""
    names, key = fields_of(entry), key_of(typed) or typed
    guess = next((name for name in _GUESSES.get(key, ()) if name in names), None)
    near = suggest(key, names)
    # A misspelt guard stops the build, so ask for a closer match: `section` is not `secret`.
    if near in guards_of(entry):
        near = suggest(key, names, CLOSE)
    # `Cue time` and `Top secret?` have the field's name in them.
    held = (one for one in guards_of(entry) if {one, f"{one}s"} & set(key.split("_")))
    return guess or next(held, None) or near


@cached
def guards_of(entry: type[Declared]) -> tuple[str, ...]:
    """Return the names of an entry's fields that hold words back."""
    return tuple(name for name, field in fields_of(entry).items() if field.holds_back)


@cached
def _spellings(entry: type[Declared]) -> Mapping[str, str]:
    fields = fields_of(entry).values()
    return {word.replace("_", ""): f.name for f in fields for word in (*f.also, f.name)}
