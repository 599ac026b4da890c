import csv
import shutil
from email import message_from_bytes, policy
from email.header import decode_header, make_header
from pathlib import Path

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from printgen.cli import app
from printgen.inputs.addresses import address_in
from tests.app.running import edit

EVENT = """\
event:
  title: Vigil
  format: 2
  system: none
  date: 3 May
  introduction: The lamp is out. [[ada.player]] brings the cake.
characters:
  - id: ada
    name: Ada Vale
    concept: The keeper.
    teaser: Somebody must climb the stairs.
    background: You once sank a ferry near Whitby.
    secrets: [The oil was sold in March.]
    costume: "- Oilskins\\n- A **lantern**"
  - {id: culprit, name: Bex Ash, concept: A stranded surveyor., secrets: [You cut the long cable.]}
  - {id: cy, name: Cy Orr}
  - {id: di, name: Di Eld}
cast:
  - {character: ada, player: Jo Park, player_pronouns: ze/hir, email: jo@example.org}
  - {character: culprit, player: Sam Reyes, email: Sam <sam@example.org>}
  - {character: cy, player: Kim Lo, email: kim at example.org}
  - {character: di, player: Lee Wu}
"""
SOURCE, OUT = Path("event.yaml"), Path("output/vigil")
MAIL = OUT / "mail"


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


@pytest.fixture(scope="module")
def mailed(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("mailed"))
        SOURCE.write_text(EVENT)
        assert run("build", "--strict").exit_code == 0
        return folder, run("mail")


@pytest.fixture(autouse=True)
def own_copy(mailed, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(mailed[0], tmp_path / mailed[0].name))


def draft(id):
    return message_from_bytes((MAIL / f"{id}.eml").read_bytes(), policy=policy.default)


def rows():
    with (MAIL / "merge.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def text_of(path):
    return " ".join(" ".join(p.extract_text() for p in PdfReader(OUT / path).pages).split())


def test_each_draft_is_unsent_with_its_own_pdf_and_the_rest_are_listed(mailed):
    said, ada = mailed[1].stdout, draft("ada")
    assert "Cy Orr (Kim Lo): `kim at example.org` is not one" in said
    assert "Di Eld (Lee Wu): no email address" in said and "event.yaml:21" in mailed[1].stderr
    assert (ada["To"], ada["X-Unsent"]) == ("Jo Park <jo@example.org>", "1")
    assert "• Oilskins\r\n• A lantern" in ada.get_body().get_content()
    [attached] = draft("culprit").iter_attachments()
    assert attached.get_content() == (OUT / "players/culprit.pdf").read_bytes()
    assert attached.get_filename() == "bex-ash.pdf"
    assert [(row["email"], row["attachment"]) for row in rows()] == [
        ("jo@example.org", str(mailed[0].resolve() / MAIL / "players/ada.pdf")),
        ("sam@example.org", str(mailed[0].resolve() / MAIL / "players/culprit.pdf")),
    ]
    assert run("build").exit_code == 0 and (MAIL / "ada.eml").exists()
    assert "No file repeats" in run("audit").stdout


def test_paper_has_a_players_pronouns_but_no_address_and_the_brochure_no_player():
    for path in ("players/culprit.pdf", "print/badges.pdf"):
        assert "Jo Park (ze/hir)" in text_of(path)
    brochure = text_of("print/brochure.pdf")
    for words in ("Ada Vale’s player brings", "3 May", "Somebody must", "A stranded surveyor."):
        assert words in brochure
    assert not any(words in brochure for words in ("Jo Park", "ze/hir", "The keeper", "Whitby"))
    assert not any("@" in text_of(path.relative_to(OUT)) for path in OUT.rglob("*.pdf"))


@pytest.mark.parametrize(
    ("template", "words", "path"),
    [
        ("footer", "jo@example.org", "start-here.pdf"),
        ("footer", "jo@example.org", "storyteller/binder.pdf"),
        ("footer", "jo@example.org", "players/ada.pdf"),
        ("brochure", "Sam Reyes", "print/brochure.pdf"),
    ],
)
def test_the_audit_finds_a_players_details_on_paper(template, words, path):
    run("layouts", template)
    layout, end = (
        Path(f"layouts/{template}.xml"),
        "</footer>" if template == "footer" else "</page>",
    )
    edit(layout, end, f"<text>{{{{ '{words[::-1]}' | reverse }}}}</text>{end}")
    assert (
        run("build", "--only", Path(path).stem.replace("ada", "players"), "-o", "o").exit_code == 0
    )
    assert any(
        "gives away" in line and str(Path(path)) in line
        for line in run("audit", "-o", "o").stderr.splitlines()
    )


def test_a_name_typed_into_the_brochure_is_a_warning_and_fails_the_audit():
    edit(SOURCE, "[[ada.player]]", "Jo Park")
    assert "player-named" in run("build", "--only", "brochure", "-o", "o").stderr
    assert run("audit", "-o", "o").exit_code == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "finding"),
    [
        ("ada.eml", b"jo@", b"sam@", "not addressed to Ada Vale's player"),
        ("ada.eml", b"X-Unsent", b"Bcc: sam@example.org\r\nX-Unsent", "not addressed"),
        ("ada.eml", b"your character", b"You cut the long cable", "gives away the `secrets`"),
        ("ada.eml", b"JVBERi", b"JVBERj", "does not carry Ada Vale's PDF"),
        ("merge.csv", b"ada.pdf", b"culprit.pdf", "row 2, is not addressed"),
    ],
)
def test_the_audit_reads_the_drafts(file, old, new, finding):
    shutil.move(MAIL, "kept")
    shutil.rmtree(OUT)
    shutil.copytree("kept", MAIL)
    (MAIL / file).write_bytes((MAIL / file).read_bytes().replace(old, new))
    result = run("audit")
    assert result.exit_code == 1 and finding in result.stderr


def test_the_audit_finds_a_merge_table_that_names_another_folders_newer_pdf():
    run("mail", "-o", "first")
    shutil.copytree("first", "copy")
    assert run("audit", "-o", "copy").exit_code == 0
    shutil.copy("first/mail/players/culprit.pdf", "first/mail/players/ada.pdf")
    assert "row 2, attaches a different PDF" in run("audit", "-o", "copy").stderr


def test_no_draft_outlasts_a_recast_or_an_absence():
    run("mark-printed")
    edit(SOURCE, "Sam Reyes, email: Sam <sam@", "Ola Berg, email: Ola <ola@")
    edit(SOURCE, "jo@example.org", "jo@example.org, absent: true")
    assert "outdated-draft" in run("audit").stderr
    assert "out of date, and are removed" in run("build", "--changed").stderr
    assert [path.name for path in MAIL.iterdir()] == ["manifest.json"]
    assert not (OUT / "partial/print/brochure.pdf").exists()
    assert "changed since the last drafts: Bex Ash (Ola Berg)" in run("mail").stdout
    assert [path.name for path in MAIL.glob("*.eml")] == ["culprit.eml"]
    assert "Ola Berg" in text_of("mail/players/culprit.pdf")
    assert (OUT / "partial/start-here.pdf").exists()


def test_words_that_went_out_in_a_draft_are_remembered_without_a_print_record():
    edit(SOURCE, "You once sank a ferry near Whitby.", "Nothing happened.")
    edit(SOURCE, "You cut the long cable.", "You once sank a ferry near Whitby.")
    assert "words-now-secret" in run("build").stderr


def test_each_run_has_its_own_drafts_and_the_brochure_lists_them_all():
    sunday = "  - {character: ada, player: Sue, email: sue@example.org, run: sunday}\n"
    SOURCE.write_text(f"{EVENT}{sunday}runs: [Saturday, {{name: Sunday, date: 4 May}}]")
    assert "Ada Vale (Sue): sue@example.org" in run("mail", "--run", "sunday").stdout
    assert "When: 4 May" in Path("output/vigil-sunday/mail/merge.csv").read_text("utf-8")
    assert draft("ada")["To"] == "Jo Park <jo@example.org>"
    run("build", "--only", "brochure")
    assert "Sunday WHEN 4 May" in text_of("partial/print/brochure.pdf")


@pytest.mark.parametrize(
    "name", ['=HYPERLINK("x"), <a@b.org>', "=?utf-8?q?x=0D=0ABcc:_a@b.org?=", "Zoë Ørn, Jr."]
)
def test_a_name_stays_text(name):
    SOURCE.write_text(EVENT.replace("Jo Park", f"'{name}'"), "utf-8")
    Path("layouts").mkdir()
    Path("layouts/words.yaml").write_text('words: {mail: {subject: "{player} 🎭"}}', "utf-8")
    assert "blank" not in run("mail").stderr
    ada = draft("ada")
    assert [(to.display_name, to.addr_spec) for to in ada["To"].addresses] == [
        (name, "jo@example.org")
    ]
    assert ada["Subject"] == f"{name} 🎭" and "Bcc" not in ada
    assert rows()[0]["player"] == "'" * name.startswith("=") + name


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("mailto:Jo.O'Hara+larp@Example.ORG", "Jo.O'Hara+larp@example.org"),
        ("jo@bücher.de", "jo@xn--bcher-kva.de"),
        *((bad, "") for bad in ("a@b.org, c@d.org", "a@b.org <c@d.org>", "jo@gmail", "jo@a..org")),
    ],
)
def test_an_address_is_one_that_any_program_takes(typed, address):
    assert address_in(typed) == address


@pytest.mark.parametrize("length", [1, 4, 7, 12])
def test_encoded_headers_keep_to_rfc_2047(length):
    name, title = "Александра " * length + "Ørn", "Fête at Winter’s End — " * length
    SOURCE.write_text(EVENT.replace("Jo Park", name).replace("Vigil", title), "utf-8")
    assert run("mail", "-o", str(OUT)).exit_code == 0
    lines = (MAIL / "ada.eml").read_bytes().partition(b"\r\n\r\n")[0].split(b"\r\n")
    assert all(len(line) <= 76 for line in lines if b"=?" in line)
    assert not any(line.rstrip().endswith(b":") for line in lines)
    assert b"X-Uniform-Type-Identifier: com.apple.mail-draft" in lines
    ada = draft("ada")
    assert title.strip() in ada["Subject"] and ada["To"].addresses[0].addr_spec == "jo@example.org"
    to = message_from_bytes((MAIL / "ada.eml").read_bytes())["To"]
    assert str(make_header(decode_header(to))) == f"{name} <jo@example.org>"
