"""A view's `fields` has what the piece's readers may see, and nothing else."""

import printgen
from tests.paper import build, character, write_event
from tests.printjob.events import envelope

CARD = '<card format="1"><prose>{{{{ {} }}}}</prose></card>'


def event_with(folder, template, printed):
    ada = character("Ada", concept="A baker.", background="Raised by owls.", notes="Dies first.")
    box = envelope("Box", label="Dusty.", contents="A moth.", notes="A decoy.")
    event = write_event(folder, characters=[ada], envelopes=[box])
    (event / "layouts").mkdir()
    (event / f"layouts/{template}.xml").write_text(CARD.format(printed), encoding="utf-8")
    return event


def test_a_template_prints_a_field_by_its_declared_name(tmp_path):
    event = event_with(tmp_path / "e", "combat-card", "piece.fields.background")
    out = build(event, tmp_path / "o", only="combat-cards")
    assert "Raised by owls." in out.text("print/combat-cards.pdf")


def test_a_field_that_is_not_for_the_readers_is_not_there(tmp_path):
    forbidden = [
        ("badge", "piece.person.fields.background"),
        ("combat-card", "piece.fields.notes"),
        ("envelope-label", "piece.fields.contents"),
        ("envelope-insert", "piece.fields.notes"),
    ]
    for template, printed in forbidden:
        (problem,) = (
            p
            for p in printgen.check(event_with(tmp_path / template, template, printed))
            if p.severity == "error"
        )
        assert problem.code == "layout" and printed.rpartition(".")[2] in problem.message
