import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Or `printgen cast` would keep its tables in the real one."""
    monkeypatch.setattr("printgen.app.workspace.own_folder", lambda: tmp_path / "own")
