r"""Undoes what Windows PowerShell 5.1 does to a folder's name that has a space in it.

It completes the name as '.\My Event\', and passes it on as ".\My Event\". Windows takes the \" for
a literal quotation mark, so from there on it has inside and outside the quotes the wrong way
round: spaces between arguments arrive as text, and spaces inside them as breaks.
"""

import os
import re

_BREAK = "\0"  # no argument can hold one
_SWAP = str.maketrans(f" {_BREAK}", f"{_BREAK} ")
# Elsewhere a file's name may hold a quotation mark, so only an option may follow it.
_AFTER_A_PATH = re.compile(f"$|{_BREAK}|{' ' if os.name == 'nt' else ' -'}")


def mend_arguments(arguments: list[str]) -> list[str]:
    """Return the arguments as they were typed, less the path's final backslash.

    Real quotation marks are left alone.
    """
    first, *rest = _BREAK.join(arguments).split('"')
    is_real_name = any('"' in argument and os.path.lexists(argument) for argument in arguments)
    if not rest or is_real_name or not all(map(_AFTER_A_PATH.match, rest)):
        return arguments
    mended = (part.translate(_SWAP) if part.startswith(" ") else part for part in rest)
    return (first + "".join(mended)).split(_BREAK)
