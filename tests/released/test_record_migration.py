"""What commit 811c1e2 kept outside the record is moved into it."""

import shutil

from printgen.diagnostics import Problems
from printgen.reprints.record import COPIES, read_record
from tests.released.test_format_1 import run, stored
from tests.released.test_format_2 import SAMPLE, client, event

__all__ = ["client", "event"]  # fixtures


def test_a_download_that_only_the_app_knew_of_moves_into_the_record(client, event):
    client.ask("print")
    record = read_record(event, Problems(), "saturday")
    [wynn] = (file for file in record.sent if file.path == "players/wynn.pdf")
    then = stored(SAMPLE / "own/runs/saturday/printing.json")["downloaded"]["files"][wynn.path]
    assert (wynn.when, wynn.revision) == (then[0], then[1]["revision"])
    assert set(wynn.words.split()) >= set(then[1]["words"].split())
    assert record.paper == read_record(SAMPLE / "event", Problems(), "saturday").paper
    assert stored(event / "printed.saturday.json")["format"] == 3


def test_drafts_that_only_the_output_folder_knew_of_move_into_the_record(event, tmp_path):
    where = event, "-o", tmp_path / "out", "--run", "saturday"
    secret = "You rowed the bishop out past the weir."
    handout = event / "more.yaml"
    handout.write_text(f"handouts: [{{title: Weir, to: wynn, text: {secret}}}]", "utf-8")
    run("mail", *where)
    shutil.copy(SAMPLE / "event/printed.saturday.json", event)  # as that commit would leave it
    shutil.rmtree(event / COPIES)
    handout.write_text(f"handouts: [{{title: Weir, to: orla-finch, text: {secret}}}]", "utf-8")
    assert "now secret are in players/wynn.pdf" in run("build", *where, "--changed")
    run("mark-printed", *where)
    [wynn] = (f for f in read_record(event, Problems(), "saturday").sent if f.owner == "wynn")
    assert wynn.when and wynn.owed
