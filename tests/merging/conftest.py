import pytest

from tests.app.conftest import app, page  # noqa: F401
from tests.model.events import write

EVENT = """\
event: {title: Salt Fair, format: 2, system: none}
characters:
  # the gardener
  - name: Edith Marsh
    background: |
      You grew it.

      It stopped growing in July.
    secrets: [You fed the marrow sugar water.]
  - name: Tom Marsh
    contacts: {Edith: Your gran.}
envelopes:
  - {title: Box, open_when: At dusk, contents: A moth flies out of it., holder: Tom}
"""


@pytest.fixture
def fair(tmp_path):
    write(tmp_path / "fair", {"event.yaml": EVENT})
    return tmp_path / "fair"


@pytest.fixture
def client(app, fair):  # noqa: F811
    return app.open(fair)
