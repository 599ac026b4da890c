import os

import pytest
from PIL import Image

from printgen.diagnostics import Problems
from printgen.inputs.decoding import decode_file
from tests.links import link
from tests.model.events import read, read_files, read_path, write

TEXT = "event:\n  title: Café “Zoë”\n  introduction: |\n    One.\n\n    Two.\n"


def picture(path, size=(4, 2), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size).save(path, **options)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_is_the_same_event(tmp_path, encoding, newline):
    saved = TEXT.replace("\n", newline).encode(encoding)
    assert read_files(tmp_path, {"event.yaml": saved}).exported == read(tmp_path, TEXT).exported


def test_a_guessed_encoding_is_mentioned(tmp_path):
    outcome = read_files(tmp_path, {"event.yaml": TEXT.encode("cp1252")})
    assert (outcome.only.code, outcome.only.severity) == ("guessed-encoding", "warning")
    assert outcome.event.details.title == "Café “Zoë”"


# A guess by language takes each of these, in some encoding, for Chinese or for other letters.
SHORT = ["name\t_x\n8D\t£5\n", "heroes: [ÄÖÜß]\n", "name,cost\n½,€\n", "Müller\n\n", "a\n", "é\n"]
ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "bom"), [("cp1252", ""), *((e, bom) for e in ENCODINGS for bom in ("", "\ufeff"))]
)
def test_a_file_says_how_it_was_saved(encoding, bom, line_end):
    others = [] if encoding == "cp1252" else ["name\n8♦\n", "a: 目标 😀\n" + "Иван идёт. " * 400]
    for text in (*SHORT, *others, TEXT * 200):
        data = (bom + text).replace("\n", line_end).encode(encoding)
        file = decode_file(data, "a.yaml", Problems())
        assert (file.text, file.line_end) == (text, line_end)
        assert (bom + text).replace("\n", line_end).encode(file.encoding) == data


@pytest.mark.parametrize("start", [TEXT, TEXT.replace("”", ""), "\ufeff" + "#\n" * 6])
def test_one_stray_byte_is_pointed_at(tmp_path, start):
    mixed = read_files(tmp_path, {"event.yaml": start.encode() + b"  venue: Caf\xe9 Noir\n"}).only
    assert (mixed.code, mixed.line, mixed.column) == ("mixed-encoding", 7, 13)


def test_text_that_an_earlier_save_damaged_is_mentioned(tmp_path):
    assert read(tmp_path, "event: {title: CafÃ©}").only.code == "garbled-text"


def test_files_are_joined_in_name_order_at_any_depth(tmp_path):
    files = {
        "b.yml": "heroes: [B]",
        "A.yaml": "heroes: [A]",
        "c/d/e.yaml": "heroes: [E]",
        "heroes/first-one.md": "---\nname: F\nluck: 2\n---\n\n# Early days\n\nBorn.\n",
        "heroes.csv": "name\nG",
        "orders/shamar.md": "Local colour.",
    }
    event = read_files(tmp_path, files).clean
    assert [hero.id for hero in event.heroes] == ["a", "b", "e", "first-one", "g"]
    assert event.heroes[3].background.text == "Early days\nBorn."
    assert event.orders[2].description.text.endswith("Local colour.")


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("---\nname: A\nluck: lots\n---\nText", "bad-value", 3),
        ("\n---\nname: A: B\n---\nText", "yaml-syntax", 3),
        ("---\nname: A\n---\n\nOne.\n\n[[nobody]]", "unknown-reference", 7),
        ("---\nname: A\nbackground: B\n---\nText", "duplicate-key", 5),
        ("---\nname: A\nText", "front-matter", 1),
        ("---\nluck: 1\n---\n", "missing-field", 1),
    ],
)
def test_a_problem_in_markdown_is_at_its_line(tmp_path, text, code, line):
    problem = read_files(tmp_path, {"heroes/a.md": text}).only
    assert (problem.code, problem.file, problem.line) == (code, "heroes/a.md", line)


def test_what_is_not_the_event_is_ignored(tmp_path):
    junk = [
        *("~$cast.xlsx", ".DS_Store", "_drafts/a.yaml", "_old.yaml", ".git/a.yaml", "README.md"),
        *("heroes/README.md", "layouts/theme.yaml", "output/a.yaml", "built/a.yaml", "mine/a.yaml"),
        *("printed.json", "vigil.printed.json", "ideas.md", "budget.csv", "flyer.docx"),
    ]
    files = dict.fromkeys(junk, "nonsense: [")
    files |= {"event.yaml": "heroes: [A]", "built/manifest.json": '{"format": 1, "files": []}'}
    assert len(read_files(tmp_path, files, skip=[tmp_path / "mine"]).clean.heroes) == 1


@pytest.mark.parametrize(
    ("name", "content", "severity", "hint"),
    [
        ("charcters.csv", "name\nA", "warning", "`characters`"),
        ("Vigil - Envelopes.csv", "title\nA", "warning", "`envelopes`"),
        ("people.csv", "name,thought,hope\nA,1,1", "warning", "section"),
        ("abbie.md", "---\nname: A\n---\n", "warning", "characters/"),
        ("handout/letter.md", "Dear all", "warning", "handouts/"),
        ("characters/abbie.odt", "x", "warning", ".docx"),
        ("characters.xls", "x", "error", ".xlsx"),
        ("handouts.doc", "x", "error", ".docx"),
        ("more.yaml.txt", "x", "error", "take .txt off"),
    ],
)
def test_a_file_that_looks_meant_is_mentioned(tmp_path, name, content, severity, hint):
    problem = read_files(tmp_path, {"event.yaml": "", name: content}).only
    assert (problem.file, problem.severity) == (name, severity)
    assert hint in problem.hint


def test_nothing_to_read(tmp_path):
    assert (read_path(tmp_path).event, read_path(tmp_path).codes) == (None, ["no-event"])
    assert read_path(tmp_path / "absent.yaml").codes == ["unreadable-file"]


def test_a_build_named_in_place_of_its_event(tmp_path):
    files = {"manifest.json": '{"format": 1, "files": []}', "start-here.pdf": "%PDF"}
    problem = read_files(tmp_path, files).only
    assert problem.code == "no-event"
    assert "-o" in problem.hint


@pytest.mark.parametrize(
    "typed", ["../Mes images/é 1.png", r"..\Mes images\é 1.png", "../mes images/E\u0301%201.PNG"]
)
def test_a_path_starts_from_the_file_that_names_it(tmp_path, monkeypatch, typed):
    picture(tmp_path / "game" / "Mes images" / "é 1.png")
    write(tmp_path, {"game/people/a.yaml": f"heroes:\n- name: A\n  portrait: {typed}"})
    monkeypatch.chdir(tmp_path)
    portrait = read_path(tmp_path.joinpath("game").relative_to(tmp_path)).clean.heroes[0].portrait
    monkeypatch.undo()
    assert (portrait.width, portrait.height) == (4, 2)
    assert portrait.read().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "typed", ["../out.png", r"..\out.png", "ABSOLUTE", "C:/out.png", "https://example.org/a.png"]
)
@pytest.mark.parametrize("field", ["portrait: '{}'", "background: '![]({})'"])
def test_no_path_leaves_the_folder(tmp_path, typed, field):
    picture(tmp_path / "out.png")
    typed = typed.replace("ABSOLUTE", str(tmp_path / "out.png"))
    outcome = read(tmp_path / "game", f"heroes:\n- name: A\n  {field.format(typed)}")
    assert (outcome.only.code, outcome.only.line) == ("outside-event", 3)


def test_no_link_leaves_the_folder(tmp_path):
    picture(tmp_path / "out" / "a.png")
    write(tmp_path, {"out/a.yaml": "heroes: [Stranger]", "game/event.yaml": ""})
    for name, target in {"a.png": "out/a.png", "a.yaml": "out/a.yaml", "more": "out"}.items():
        link(tmp_path / "game" / name, tmp_path / target)
    link(tmp_path / "game" / "loop", tmp_path / "game")
    outcome = read(tmp_path / "game", "heroes: {name: A, portrait: a.png}")
    assert outcome.codes == ["outside-event"] * 3
    assert [(hero.name, hero.portrait) for hero in outcome.event.heroes] == [("A", None)]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "a.yaml")
    assert read(tmp_path, "").only.code == "unreadable-file"


def test_a_photograph_is_measured_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture(tmp_path / "a.jpg", (40, 16), exif=exif)
    portrait = read(tmp_path, "heroes: {name: A, portrait: a.jpg}").clean.heroes[0].portrait
    assert (portrait.width, portrait.height) == (16, 40)


def test_a_missing_or_damaged_picture(tmp_path):
    picture(tmp_path / "abbie.png", (300, 300))
    assert "abbie.png" in read(tmp_path, "heroes: {name: A, portrait: abie.png}").only.hint
    (tmp_path / "abbie.png").write_bytes((tmp_path / "abbie.png").read_bytes()[:80])
    assert read(tmp_path, "heroes: {name: A, portrait: abbie.png}").only.code == "unreadable-image"
