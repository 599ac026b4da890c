"""Works out a person's short name, when their author has not given one."""

from itertools import dropwhile

_TITLES = frozenset(
    [
        "the",
        "a",
        "an",
        "old",
        "young",
        "little",
        "big",
        "mr",
        "mrs",
        "ms",
        "mx",
        "miss",
        "master",
        "mistress",
        "madam",
        "madame",
        "mme",
        "mlle",
        "monsieur",
        "herr",
        "frau",
        "señor",
        "señora",
        "doña",
        "sir",
        "dame",
        "lord",
        "lady",
        "duke",
        "duchess",
        "count",
        "countess",
        "baron",
        "baroness",
        "king",
        "queen",
        "prince",
        "princess",
        "dr",
        "doctor",
        "prof",
        "professor",
        "nurse",
        "judge",
        "mayor",
        "senator",
        "councillor",
        "chancellor",
        "captain",
        "capt",
        "major",
        "colonel",
        "col",
        "general",
        "admiral",
        "commander",
        "lieutenant",
        "lt",
        "sergeant",
        "sgt",
        "corporal",
        "private",
        "officer",
        "constable",
        "inspector",
        "detective",
        "chief",
        "agent",
        "sheriff",
        "father",
        "fr",
        "mother",
        "brother",
        "sister",
        "reverend",
        "rev",
        "bishop",
        "cardinal",
        "abbot",
        "abbess",
        "rabbi",
        "imam",
        "saint",
        "st",
        "uncle",
        "aunt",
        "auntie",
        "widow",
    ]
)


def first_word(name: str) -> str:
    return name.partition(" ")[0].rstrip(",:;") or name


def short_name_of(name: str) -> str:
    """Return the first name after any titles, so that Captain John Archer is John.

    With only one name after the title, as in Mrs Hudson, both words are kept.
    """
    words = name.partition(",")[0].split()
    rest = list(dropwhile(lambda word: word.lower().rstrip(".") in _TITLES, words))
    if len(rest) == len(words):
        return first_word(name)
    is_given_name = len(rest) > 1 and rest[0].istitle() and "." not in rest[0]
    return (
        first_word(rest[0])
        if is_given_name and words[-len(rest) - 1].lower() not in ("the", "a", "an")
        else " ".join(words)
    )
