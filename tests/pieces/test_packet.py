"""`print: packet` chooses a packet's pages, and their order."""

import pytest

from tests.paper import build, character, squashed, write_event
from tests.printjob.events import run

PACKETS = "print/packets.pdf"


def event(folder, **settings):
    letter = {"title": "A Letter", "to": "Ann", "text": "Come at once."}
    cast = [character("Ann", order="Chorus"), character("Ben")]
    return write_event(folder / "e", characters=cast, handouts=[letter], print=settings)


def kinds(out, path):
    found = out.pieces(path, owner="ann")
    return [kind for kind in dict.fromkeys(p["kind"] for p in found) if kind != "combat-card"]


def test_the_primer_comes_first(tmp_path):
    out = build(event(tmp_path), tmp_path / "out", only="packets")
    usual = "primer character-sheet order-briefing handout cast-list card-rules"
    assert kinds(out, PACKETS) == usual.split()


def test_the_packet_the_players_pdf_and_the_checklist_follow_it(tmp_path):
    out = build(event(tmp_path, packet=["Handouts", "sheet"]), tmp_path / "out")
    assert kinds(out, PACKETS) == kinds(out, "players/ann.pdf") == ["handout", "character-sheet"]
    text = squashed(out.text(PACKETS))
    assert "Handout:ALetter" in text
    assert not any(words in text for words in ("Primer", "Rulessummary", "write-up", "swho"))
    assert out.pieces("storyteller/binder.pdf", kind="cast-list")


def test_the_audit_follows_the_flag(tmp_path):
    folder, out = event(tmp_path), tmp_path / "out"
    assert run("build", folder, "-o", out, "--packet", "sheet,primer").exit_code == 0
    assert run("audit", folder, "-o", out).exit_code == 0


@pytest.mark.parametrize(
    ("packet", "said"), [(["shet"], "did you mean `sheet`?"), ("rules, rules", "listed twice")]
)
def test_a_mistake_is_an_error(tmp_path, packet, said):
    result = run("check", event(tmp_path, packet=packet))
    assert result.exit_code == 1
    assert said in result.output
