"""Opening a file in the user's own program, on Windows."""

import sys

import pytest

from printgen.app.launching import launch
from tests.app.running import until

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="it asks Windows's shell")


def test_the_shell_opens_it_whatever_its_name_holds(tmp_path):
    # The shell runs this kind of file, and so leaves proof that it was opened.
    file = tmp_path / "Cast list (final).bat"
    file.write_text(f'@echo yes>"{tmp_path / "opened"}"\n')
    assert launch(file)
    until((tmp_path / "opened").exists)
