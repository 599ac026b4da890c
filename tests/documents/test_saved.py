"""The files in saved/, which LibreOffice wrote, and spreadsheets like them."""

import json
import zipfile
from pathlib import Path

import pytest

from printgen.casting.signups import read_signups
from printgen.diagnostics import Problems
from printgen.model.export import export
from printgen.prose.tree import Figure, ItemList, Table
from tests.documents.events import texts
from tests.documents.word import zipped
from tests.model.events import read_files, read_path, write
from tests.paper import build

SAVED = Path(__file__).with_name("saved")
EVENT = {
    "event.yaml": "event: {title: Salt Fair, format: 2}\n",
    "plot.ods": (SAVED / "plot.ods").read_bytes(),
}
DOCUMENTS = {
    "characters/odile.docx": (SAVED / "odile.docx").read_bytes(),
    "handouts/letter.docx": (SAVED / "letter.docx").read_bytes(),
}


def test_documents(tmp_path):
    outcome = read_files(tmp_path, EVENT | DOCUMENTS)
    assert outcome.only.code == "tracked-changes"
    odile, (letter,) = outcome.event.people["odile"], outcome.event.handouts
    assert (odile.name, odile.pronouns, odile.hope) == ("Odile Marsh", "she/her", 2)
    assert odile.background.text.split("\n")[:3] == [
        *("Before tonight", "You kept the map from Kit Lavery for years (Nine, in all)."),
        "It shows:",
    ]
    bullets, numbers, table, figure = odile.background.blocks[3:]
    assert isinstance(bullets.items[0].blocks[1], ItemList)
    assert (numbers.items[0].marker, type(table), type(figure)) == ("3.", Table, Figure)
    assert (figure.image.width, figure.image.height) == (20, 20)
    assert texts([*odile.goals, odile.contacts[0].text, odile.notes]) == [
        *("Burn it.", "Tell nobody.", "Your brother.", "She drew it.")
    ]
    assert texts([letter.text, letter.notes]) == ["Come at nine.\nAlone.", "A forgery."]
    assert "SECRET" not in json.dumps(export(outcome.event))


def test_on_paper(tmp_path):
    write(tmp_path / "event", EVENT | DOCUMENTS)
    paper = build(tmp_path / "event", tmp_path / "out", only=["packets"])
    text = paper.text("print/packets.pdf")
    assert "Your brother." in text
    assert not any(words in text for words in ("SECRET", "She drew it", "forgery", "embedded"))
    assert any(page.images for page in paper.reader("print/packets.pdf").pages)


def test_a_spreadsheet(tmp_path):
    event = read_files(tmp_path, EVENT).clean
    hal, kit = event.characters
    assert (hal.name, hal.thought, hal.hope, kit.order) == ("Hal Brandt", 3, 2, "shamar")
    assert (texts(hal.goals), event.envelopes[0].code) == (["Find it", "Keep it"], "0451")
    assert len(read_path(tmp_path / "plot.ods").clean.characters) == 2


def test_sign_ups():
    table = read_signups((SAVED / "answers.ods").read_bytes(), "answers.ods", {}, Problems())
    assert [(one.name, one.answers["choices"][0].cell.text) for one in table.signups] == [
        *(("Priya", "Kit"), ("Sam", "Hal"))
    ]


_FIND = "<text:p>Find it</text:p>"
_STRUCK = (
    '<style:style style:name="X"><style:text-properties style:text-line-through-style="solid"/>'
)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({f'"string">{_FIND}': f'"error">{_FIND}'}, "broken-cell"),
        (
            {
                "<office:automatic-styles>": f"<office:automatic-styles>{_STRUCK}</style:style>",
                "Find it": '<text:span text:style-name="X">Find</text:span> it',
            },
            "struck-text",
        ),
        (
            {f'"string">{_FIND}': f'"string" table:number-columns-repeated="999999999">{_FIND}'},
            "file-too-large",
        ),
        ({_FIND: f"<draw:frame><draw:image/></draw:frame>{_FIND}"}, "unread-cell"),
        ({"</office:body>": ""}, "unreadable-workbook"),
    ],
)
def test_a_spreadsheet_with_a_fault(tmp_path, changes, code):
    with zipfile.ZipFile(SAVED / "plot.ods") as archive:
        xml = archive.read("content.xml").decode()
    for old, new in changes.items():
        xml = xml.replace(old, new)
    problem = read_files(tmp_path, EVENT | {"plot.ods": zipped({"content.xml": xml})}).only
    assert (problem.code, problem.file) == (code, "plot.ods")
