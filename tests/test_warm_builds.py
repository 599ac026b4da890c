"""Whatever a build or an audit reuses, it gives just what a new process would."""

import os
import subprocess
import sys

import pytest

from printgen import pipeline
from printgen.audit import page_text
from printgen.audit.builds import audit
from printgen.audit.memory import Memory
from printgen.options import Options
from printgen.pipeline import BuildSession
from tests.paper import character, write_event

NAMES = ("Abbie Thorne", "Carl Okafor", "Dee Marsh", "Fay Roux")
# Each is made on top of those before it.
EDITS = (
    {},
    {"word": "rudder"},
    {"word": "Øresund fjord"},  # new glyphs, which take the codes of others
    {"last": "Gil Roux"},  # a footer of its own on the rules that every packet shares
    {"words": "language: en-GB\n"},
    {"theme": "colours:\n  accent: '#204060'\n"},
    {"print": {"duplex": "long-edge"}},
    {"title": "Another Night"},
)


def write(folder, word="oar", last=NAMES[-1], title="A Night", words="", theme="", print=None):
    people = [
        character(name, background=f"Number {n} has hidden the {'key' if n else word} well away.")
        for n, name in enumerate((*NAMES[:-1], last))
    ]
    people[1]["gear"] = [{"name": "Gun"}]
    write_event(folder, characters=people, event={"title": title}, print=print or {})
    for name, text in (("words.yaml", words), ("theme.yaml", theme)):
        if text:
            (folder / "layouts").mkdir(exist_ok=True)
            (folder / "layouts" / name).write_text(text, "utf-8")
    return folder


def build(session, event, output):
    plan = session.plan_into(event, Options(), output)
    assert not plan.failed() and session.write(plan, output), list(plan.problems)
    return plan


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in found}


def outcome(report):
    return report.findings, report.summary(), report.files, report.pages


@pytest.mark.slow
def test_a_warm_build_and_its_audit_always_equal_cold_ones(tmp_path):
    session, memory, edits = BuildSession(), Memory(), {}
    for number, edit in enumerate(EDITS):
        event, cold = write(tmp_path / "event", **(edits := edits | edit)), tmp_path / str(number)
        plan = build(session, event, warm := tmp_path / "warm")
        command = [sys.executable, "-m", "printgen", "build", str(event), "-o", str(cold)]
        subprocess.run(command, check=True, capture_output=True, env=os.environ)
        assert files(warm) == files(cold), edit
        report = audit(plan.loaded, warm, memory=memory)
        assert report.verdict == "passed" and outcome(report) == outcome(audit(plan.loaded, warm))


def test_only_what_an_edit_changed_is_drawn_and_read_again(tmp_path, monkeypatch):
    session, memory, out = BuildSession(), Memory(), tmp_path / "out"
    first = audit(build(session, write(tmp_path / "event"), out).loaded, out, memory=memory)
    drawn, read, write_pdf, read_page = [], [], pipeline.write_pdf, page_text._read_page
    monkeypatch.setattr(
        pipeline, "write_pdf", lambda *a, **k: drawn.append(a[1]) or write_pdf(*a, **k)
    )
    monkeypatch.setattr(page_text, "_read_page", lambda page: read.append(1) or read_page(page))
    audit(build(session, write(tmp_path / "event", word="awl"), out).loaded, out, memory=memory)
    assert [name for name in NAMES if any(name in title for title in drawn)] == [NAMES[0]]
    assert 0 < len(read) < first.pages / 2


def test_a_file_that_was_altered_is_neither_reused_nor_passed(tmp_path):
    session, memory, out = BuildSession(), Memory(), tmp_path / "out"
    plan = build(session, event := write(tmp_path / "event"), out)
    before = files(out)
    assert audit(plan.loaded, out, memory=memory).verdict == "passed"
    one, other, *_ = sorted((out / "players").iterdir())
    one.write_bytes(other.read_bytes())
    report = audit(plan.loaded, out, memory=memory)
    assert "leak" in {problem.code for problem in report.problems}
    assert outcome(report) == outcome(audit(plan.loaded, out))
    build(session, event, out)
    assert files(out) == before
