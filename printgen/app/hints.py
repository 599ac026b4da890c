"""Hints for someone who has no command line."""

import re

# Where the app has its own way to do what a hint's command does.
_INSTEAD = {
    " with `printgen mail`": " under Players",
    "build again with `printgen build`": "make the files again",
    "`printgen build --changed` says": "the slip from Print only the changes says",
    "`printgen calibrate` measures it": "the test sheet on the app's Print screen measures it",
    "`printgen stock` lists and searches what is known": "choose one on the app's Print screen",
    "give each event a folder of its own with -o": "the new files have taken its place",
    ": `printgen stock` lists them": "",
    "give the same flags, or keep them in the event's `print` section": "choose the same again",
}
_FLAG_IN_BRACKETS = re.compile(r" \(--[^)]*\)")
_COMMAND = re.compile(r"(`|run )printgen |[ `]--[a-z]| -o\b")
_CLAUSE = re.compile(r"(?:^|; |, or ).+?(?=; |, or |$)")


def without_commands(hint: str) -> str:
    """A clause that names a command or flag is left out, unless the app has words for it."""
    hint = _FLAG_IN_BRACKETS.sub("", hint)
    for command, instead in _INSTEAD.items():
        hint = hint.replace(command, instead)
    kept = "".join(part for part in _CLAUSE.findall(hint) if not _COMMAND.search(part))
    return kept.removeprefix("; ").removeprefix(", or ")
