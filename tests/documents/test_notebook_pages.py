"""A notebook's pages, under a heading of a document."""

import json

import pytest
from typer.testing import CliRunner

from printgen.cli import app


def export(folder, pages):
    (folder / "event.yaml").write_text("event: {title: T, format: 2}\n", "utf-8")
    (folder / "notebooks").mkdir()
    (folder / "notebooks/diary.md").write_text(f"# Diary\n\n## Pages\n\n{pages}\n", "utf-8")
    return CliRunner().invoke(app, ["export", str(folder)])


@pytest.mark.parametrize(
    "pages",
    [
        "At 22:15: Tracks: fresh.\n2♦: Tusks.",
        "- **At 22:15:** Tracks: fresh.\n- **2♦**: Tusks.",
        "### At 22:15\n\nTracks: fresh.\n\n### 2♦\n\nTusks.",
        "| When | Words |\n|---|---|\n| At 22:15 | Tracks: fresh. |\n| 2♦ | Tusks. |",
    ],
)
def test_each_has_its_trigger_and_its_own_words(tmp_path, pages):
    result = export(tmp_path, pages)
    assert result.exit_code == 0, result.output
    first, second = json.loads(result.stdout)["notebooks"][0]["pages"]
    assert (first["open_when"], first["contents"]) == ("At 22:15", "Tracks: fresh.")
    assert (second["open_when"], second["contents"]) == ("", "Tusks.")
    assert second["cost"] and not first["cost"]


def test_a_line_with_no_trigger_is_not_joined_to_the_page_above(tmp_path):
    result = export(tmp_path, "Dusk: Tracks.\n\nTusks.")
    assert result.exit_code == 1
    assert "`Tusks.` does not say what opens it" in result.output
