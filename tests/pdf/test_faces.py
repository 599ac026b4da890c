import shutil

from printgen.bundle import LAYOUTS
from printgen.pdf.faces import load_face


def test_two_copies_of_a_font_are_one_face(tmp_path):
    original = LAYOUTS / "fonts" / "DejaVuSans.ttf"
    shutil.copy(original, tmp_path / "copy.ttf")
    assert load_face(tmp_path / "copy.ttf") is load_face(original)
