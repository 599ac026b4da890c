"""The jobs, `omit`, and pieces that share a sheet."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfWriter

import printgen
from printgen.bundle import EXAMPLES
from printgen.output.manifest import PrintedPiece
from printgen.reprints.two_sides import sides
from tests.paper import Output, build, character, write_event
from tests.printjob.events import run

PLAN, PACKETS = "start-here.pdf", "print/packets.pdf"


def sections(**more):
    rumours = [{"title": f"Rumour {n}", "text": f"Bell {n} is cracked.", "to": "ada"} for n in "AB"]
    return {
        "characters": [character("Ada Lark", id="ada", secrets=["You rang."]), character("Bo")],
        "envelopes": [{"title": "Box", "cost": "1♦", "contents": "A ring."}],
        "handouts": rumours,
        **more,
    }


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jobs")
    return build(write_event(folder / "event", **sections()), folder / "out", skip_labels=2)


@pytest.fixture
def copy(output, tmp_path):
    folder = shutil.copytree(output.folder.parent, tmp_path / "copy")
    return folder / "event", Output(folder / "out")


def jobs(output):
    return {path: file for path, file in output.files.items() if path.startswith("jobs/")}


def faults(event, output):
    said = json.loads(run("audit", event, "-o", output.folder, "--json").stdout)
    return [(one["code"], one["message"]) for one in said["diagnostics"]]


def contents(output, path):
    return [page.get_contents().get_data() for page in output.reader(path).pages]


@pytest.mark.parametrize("duplex", ["off", "long-edge"])
def test_the_example_is_at_most_seven_jobs_with_each_page_once(tmp_path, duplex):
    output = build(EXAMPLES / "parlor", tmp_path, duplex=duplex)
    assert 0 < len(jobs(output)) <= 7
    piles = [path for path in output.pdfs if path.startswith(("print/", "storyteller/"))]
    parts = [part for job in jobs(output).values() for part in job["parts"]]
    assert Counter(parts) == Counter(set(piles) - {"print/brochure.pdf"})
    for path, job in jobs(output).items():
        wanted = [page for part in job["parts"] for page in contents(output, part)]
        pages, (folder,) = contents(output, path), {part.split("/")[0] for part in job["parts"]}
        start = pages.index(wanted[0])
        assert pages[start : start + len(wanted)] == wanted
        assert len(pages) == len(wanted) or folder == "storyteller"
        ways = {str(output.reader(one).viewer_preferences.duplex) for one in (path, *job["parts"])}
        assert len(ways) == 1


def test_the_plan_says_where_each_pile_begins(output):
    plan = output.text(PLAN)
    for path, job in jobs(output).items():
        assert path in plan
        first = 1
        for part in job["parts"]:
            last = first + output.files[part]["pages"] - 1
            assert (
                f"Sheets {first}–{last} {part}" if last > first else f"Sheet {last} {part}"
            ) in plan
            first = last + 1


def test_the_part_used_sheet_is_the_first_of_its_job(output):
    (labels,) = (job for job in jobs(output).values() if "print/packet-labels.pdf" in job["parts"])
    assert labels["parts"] == ["print/envelope-labels.pdf", "print/packet-labels.pdf"]


def test_a_reprint_comes_as_jobs_and_the_storytellers_is_covered_at_both_ends(copy):
    event, output = copy
    assert run("mark-printed", event, "-o", output.folder).exit_code == 0
    changed = sections()
    changed["characters"][0]["secrets"] = ["You cut the rope."]
    slip = build(write_event(event, **changed), output.folder, changed=True)
    assert list(jobs(slip)) == ["jobs/1-paper.pdf", "jobs/2-storytellers.pdf"]
    assert "jobs/1-paper.pdf" in slip.text(PLAN)
    first, *between, last = slip.pages("jobs/2-storytellers.pdf")
    assert "If you are playing" in first and "If you are playing" in last
    assert "cut the rope" in "".join(between) and "rope" not in first + last
    assert "wrong-job" not in dict(faults(event, output))


def test_a_file_that_is_asked_for_by_name_is_printed_alone(tmp_path):
    event = write_event(tmp_path / "event", **sections())
    assert list(build(event, tmp_path / "out", only="badges").files) == ["print/badges.pdf"]


@pytest.mark.parametrize("fault", ["twice", "lost", "secret", "attached", "deleted", "damaged"])
def test_the_audit_finds_a_job_that_is_not_its_files(copy, fault):
    event, output = copy
    assert not faults(event, output)
    path = next(iter(jobs(output)))
    pages, job = list(output.reader(path).pages), PdfWriter(clone_from=output.reader(path))
    if fault == "attached":
        job.add_attachment("notes.txt", b"You rang.")
    else:
        job.remove_page(1)
    if other := {"twice": pages[0], "secret": output.reader("storyteller/binder.pdf").pages[1]}.get(
        fault
    ):
        job.insert_page(other, 1)
    job.write(output.folder / path)
    if fault == "deleted":
        (output.folder / path).unlink()
    elif fault == "damaged":
        (output.folder / path).write_bytes(b"%PDF-1.7")
    ((code, message),) = faults(event, output)
    assert code == {"deleted": "missing-file", "damaged": "unreadable-file"}.get(fault, "wrong-job")
    assert path in message.replace("\\", "/")


@pytest.mark.parametrize(
    ("extra", "said"), [("storyteller/binder.pdf", "mixes the storytellers'"), (PACKETS, "2 times")]
)
def test_the_audit_finds_a_job_that_was_joined_from_the_wrong_files(copy, extra, said):
    event, output = copy
    file = output.folder / "manifest.json"
    manifest = json.loads(file.read_text(encoding="utf-8"))
    next(one for one in manifest["files"] if "parts" in one)["parts"].append(extra)
    file.write_text(json.dumps(manifest), encoding="utf-8")
    assert any(said in message for _, message in faults(event, output))


def test_omitted_files_are_in_no_job_and_no_count(output, tmp_path):
    omit = ["binder", "Badges.pdf", "combat-cards", "site"]
    event = write_event(tmp_path / "event", **sections(print={"omit": omit}))
    less = build(event, tmp_path / "out")
    gone = {"storyteller/binder.pdf", "print/badges.pdf", "print/combat-cards.pdf"}
    assert set(output.pdfs) - set(less.pdfs) == gone
    assert not (less.folder / "site").exists() and not faults(event, less)
    sheets = sum(job["pages"] for path, job in jobs(less).items() if "labels" not in path)
    assert f"{sheets} sheets of A4 paper" in less.text(PLAN)
    assert "Badge" not in less.text(PACKETS) and less.pieces("players/ada.pdf", kind="combat-card")
    assert build(event, tmp_path / "alone", only="binder").pdfs == ["storyteller/binder.pdf"]


def test_omitting_a_file_that_is_on_paper_leaves_it_there(copy):
    event, output = copy
    assert run("mark-printed", event, "-o", output.folder).exit_code == 0
    assert (
        "Nothing has changed"
        in run(
            "build", event, "-o", output.folder, "--changed", "--omit", "binder,envelope-inserts"
        ).stdout
    )


def test_omit_refuses_a_name_that_is_no_files(tmp_path):
    (problem,) = printgen.check(write_event(tmp_path, **sections(print={"omit": "bindr"})))
    assert problem.code == "bad-value" and problem.line and "binder" in problem.hint


def test_a_small_dice_game_gets_only_what_it_has_a_use_for(tmp_path):
    output = build(EXAMPLES / "tabletop", tmp_path)
    assert not {"print/badges.pdf", "print/packet-labels.pdf", "print/brochure.pdf"} & {
        *output.pdfs
    }
    assert "Index" not in output.text("storyteller/binder.pdf")
    assert not faults(EXAMPLES / "tabletop", output)


def test_short_handouts_share_a_page_on_paper_but_not_on_a_screen(output):
    for path, count in ((PACKETS, 1), ("players/ada.pdf", 2)):
        assert len({one["page"] for one in output.pieces(path, kind="handout")}) == count
    page = output.pieces(PACKETS, kind="handout")[0]["page"]
    assert "character-sheet" not in {one["kind"] for one in output.pieces(PACKETS, page=page)}


def test_a_piece_that_shares_a_page_with_a_changed_one_is_printed_again(copy):
    event, output = copy
    assert run("mark-printed", event, "-o", output.folder).exit_code == 0
    changed = sections()
    changed["handouts"][0]["text"] = "It is mended."
    slip = build(write_event(event, **changed), output.folder, changed=True)
    assert slip.files[PACKETS]["pages"] == 1 and "Bell B is cracked" in slip.text(PACKETS)


def test_a_long_handout_runs_in_two_columns_of_the_same_type(tmp_path):
    long = {"title": "Rules", "text": "\n\n".join(["Walk, and do not run. " * 20] * 6), "to": "ada"}
    event = write_event(tmp_path / "event", **sections(handouts=[long]))
    output = build(event, tmp_path / "out", only="players", packet="handouts")
    letters = [one for one in output.letters("players/ada.pdf", 1) if one.size == 13.5]
    assert len(letters) > 1900 and not [one for one in letters if 290 < one.left < 305]


@pytest.mark.parametrize("seed", range(40))
def test_no_sheet_has_two_readers_or_a_handout_with_a_secret(seed):
    chance, two_sided = Random(seed), bool(seed % 2)
    kinds = ("primer", "character-sheet", "handout", "handout", "in-world-handout", "cast-list")
    pieces = [
        PrintedPiece(
            kind,
            str(n),
            owner,
            "",
            file="packets",
            faces=chance.choice((1, 1, 1, 2, 3)),
            depth=chance.uniform(0.1, 0.8),
            fills_gaps=seed % 4 > 1,
        )
        for owner in "ab"
        for n, kind in enumerate(chance.choices(kinds, k=8))
    ]
    laid, step = sides(pieces, two_sided), 1 + two_sided
    wanted = [(n, page) for n, piece in enumerate(pieces) for page in range(piece.faces)]
    assert sorted(face for side in laid for face in side) == wanted
    assert len(laid) <= len(sides(pieces, two_sided, may_share=False))
    assert all(sum(pieces[n].depth for n, _ in side) <= 1 for side in laid)
    for start in range(0, len(laid), step):
        on = [pieces[n] for n in {n for side in laid[start : start + step] for n, _ in side}]
        assert len({piece.owner for piece in on}) == 1
        assert not {"handout", "character-sheet"} <= {piece.kind for piece in on}
        assert len(on) == 1 or "in-world-handout" not in {piece.kind for piece in on}


@pytest.mark.slow
def test_the_benchmarks_game_takes_three_quarters_of_the_sheets_that_it_did():
    script = Path(__file__).parents[2] / "benchmarks/sheets.py"
    said = subprocess.run([sys.executable, script], capture_output=True, check=True, text=True)
    assert int(said.stdout.split()[-1]) <= 315 * 3 / 4  # 811c1e2's, with no rulebook
