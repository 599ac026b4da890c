import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.output.names import file_stems

AWKWARD = ["", ".", "..", "CON", "con", "nul.txt", "COM¹", "aux .x", "A/B", "A\\B", "A:B", "a."]
AWKWARD += ["Abbie", "abbie", "ABBIE", "é", "e\u0301", "ı", "i", "x" * 300, "x" * 301, "語" * 99]
AWKWARD += ["\x1b[2J", "\u202efdp", "\ud800", 'Jo "Knuckles" Reed', " a"]


@pytest.mark.parametrize("name", ["abbie-thorne", "łucja", "Dr. No", "conrad", "жанна", "ka_1"])
def test_a_legal_id_is_its_own_stem(name):
    assert file_stems([name, "other"])[name] == name


@given(st.lists(st.sampled_from(AWKWARD) | st.text(), max_size=30))
def test_stems_are_legal_distinct_and_independent_of_order(ids):
    for names in (ids, AWKWARD + ids, ids + list(file_stems(ids).values())):
        stems = file_stems(names)
        assert stems == file_stems(reversed(names))
        assert stems.keys() == set(names)
        for fold in (str.upper, str.casefold):
            assert len({fold(unicodedata.normalize("NFD", s)) for s in stems.values()}) == len(
                stems
            )
        for stem in stems.values():
            assert 0 < len(stem.encode()) <= 80
            assert not re.search(r'[<>:"/\\|?*\x00-\x1f\u202e]|^[. ]|[. ]$', stem)
            assert stem.split(".")[0].strip().upper() not in {"CON", "NUL", "AUX", "COM¹"}


def test_a_stem_stays_the_same_as_the_cast_grows():
    assert file_stems(["A/B"])["A/B"] == file_stems(AWKWARD)["A/B"]
    assert file_stems(["A/B"])["A/B"].startswith("A-B-")
    assert file_stems(AWKWARD)["abbie"] == "abbie"
