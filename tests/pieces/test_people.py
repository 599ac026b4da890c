"""Plots, NPCs and disguises, as they reach the paper, the audit and a reprint."""

import json
import shutil
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

import printgen
from printgen.pieces import public, sheets
from printgen.pieces.kinds import character_sheet
from tests.audit.spoiling import findings
from tests.paper import build, character, write_event
from tests.printjob.events import run

BADGES, BINDER, NPCS = "print/badges.pdf", "storyteller/binder.pdf", "storyteller/npcs.pdf"


def sections():
    nun = {"name": "Sister Agnes", "order": "Orthodoxy", "concept": "Collects for the roof."}
    ada = character("Ada Lark", id="ada", player="Philippa", pronouns="she/her", order="Shamar")
    ada |= {"disguises": [nun], "costume": "Bring a grey veil.", "contacts": {"Len": "He saw."}}
    parts = {"ada": "You burnt the paper.", "bo": "You want your legacy.", "Len": "Ask ten pounds."}
    return {
        "characters": [ada, character("Bo Finch", id="bo", player="Sam", portrait="bo.png")],
        "npcs": [
            {"name": "Len Tuck", "concept": "Minds the desk at night.", "player": "Gwen"}
            | {"brief": "Tidy up behind them.", "items": [{"name": "Pass Key", "text": "Brass."}]},
            {"name": "Mayor Quill", "concept": "Opens every fete.", "listed": True},
        ],
        "plots": [{"name": "Second Testament", "parts": parts, "envelopes": ["Ashes"]}],
        "print": {"badges": "plain"},
        "envelopes": [{"title": "Ashes", "cost": "1♦", "holder": "bo", "contents": "A corner."}],
    }


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    event = write_event(folder / "event", **sections())
    Image.new("RGB", (300, 360), "grey").save(event / "bo.png")
    return event, build(event, folder / "out")


def words_on(output, path):
    with pypdfium2.PdfDocument(output.folder / path) as document:
        for piece in output.pieces(path):
            page, (x, y, width, depth) = document[piece["page"] - 1], piece["box"]
            top = page.get_height() - y
            text = page.get_textpage().get_text_bounded(x, top - depth, x + width, top)
            yield " ".join(text.replace(piece["revision"], "").lower().split())


def test_a_sheet_has_its_own_part_and_contacts_and_no_plots_name(built):
    ada, bo = (built[1].text(f"players/{id_}.pdf") for id_ in ("ada", "bo"))
    for own in ("You burnt the paper.", "Minds the desk", "grey veil", "Sister Agnes", "2 badges"):
        assert own in ada and own not in bo
    assert "You want your legacy." in bo and "legacy" not in ada
    for text in (ada, bo):
        assert "Opens every fete." in text
        assert not any(word in text.lower() for word in ("testament", "ten pounds", "gwen", "tidy"))


def test_a_disguises_badge_is_like_a_true_one_and_has_only_the_players_name(built):
    output = built[1]
    assert list(words_on(output, BADGES)) == [
        "shamar ada lark she/her played by philippa rev",
        "orthodoxy of staves sister agnes she/her played by philippa rev",
        "the vigil bo finch played by sam rev",
    ]
    assert b"/Subtype /Image" not in (output.folder / BADGES).read_bytes()
    assert b"/Subtype /Image" in (output.folder / "players/bo.pdf").read_bytes()
    assert [mark.title for mark in output.reader(BADGES).outline] == ["Badge"]
    assert "3 badge holders" in output.text("start-here.pdf")
    assert "agnes" not in json.dumps(output.files).lower() + output.text("start-here.pdf").lower()


def test_the_storytellers_get_briefs_a_badge_and_the_npcs_cards(built):
    output = built[1]
    kinds = [(piece["kind"], piece["page"]) for piece in output.pieces(NPCS)]
    assert [kind for kind, _ in kinds] == ["npc-brief", "npc-brief", "badge", "item-card"]
    played, others, badge, card = words_on(output, NPCS)
    assert all(words in played for words in ("tidy up", "ask ten pounds", "he saw", "pass key"))
    assert "mayor quill" in others and "brass" in card
    assert badge == "the vigil len tuck played by gwen rev"


def test_the_binder_and_balance_say_what_a_no_show_takes(built):
    said = "Without Ada or Bo, the other is alone in it. Without Bo, it loses E1"
    assert said in built[1].text(BINDER)
    assert said in " ".join(run("balance", built[0]).stdout.split())
    (plot,) = json.loads(run("balance", built[0], "--json").stdout)["plots"]
    assert (plot["playing"], plot["needs"]) == (["ada", "bo"], {"bo": ["ashes"]})


def test_the_audit_passes(built):
    assert not findings(built[0], built[1].folder)


def test_the_audit_finds_each_in_the_wrong_hands(built, tmp_path, monkeypatch):
    def with_adas(person, context):
        own, adas = (sheets.story(one, context) for one in (person, context.event.people["ada"]))
        return replace(own, contacts=adas.contacts, parts=(*own.parts, *adas.parts))

    def unmasked(self, person):
        made = profile(self, person)
        return replace(made, player="Philippa as Sister Agnes") if person.id == "ada" else made

    profile = public.Public._profile
    with monkeypatch.context() as patch:
        patch.setattr(character_sheet, "story", with_adas)
        patch.setattr(public.Public, "_profile", unmasked)
        build(built[0], tmp_path, only="packets,badges")
    leaks = " ".join(one.message for one in findings(built[0], tmp_path) if one.code == "leak")
    assert "(Ada Lark's badge) gives away the `name` of Sister Agnes" in leaks
    assert "(Bo Finch's character sheet) gives away the `concept` of Len Tuck" in leaks
    assert "(Bo Finch's character sheet) gives away the `parts` of Ada Lark" in leaks


def test_a_changed_part_reprints_one_sheet_and_the_binders_plots(built, tmp_path):
    event = shutil.copytree(built[0].parent, tmp_path / "copy") / "event"
    assert run("mark-printed", event, "-o", event.parent / "out").exit_code == 0
    changed = sections()
    changed["plots"][0]["parts"]["bo"] = "You want nothing."
    output = build(write_event(event, **changed), event.parent / "out", changed=True)
    printed = {(p["kind"], p["owner"]) for path in output.pdfs for p in output.pieces(path)}
    for_nobody = {(kind, None) for kind in ("swap-slip", "binder", "wrap-up")}
    assert printed == {("character-sheet", "bo"), *for_nobody}
    assert len(output.pages(BINDER)) == 1


def test_warnings_of_someone_in_no_plot_and_of_an_absent_part(built, tmp_path):
    changed = sections()
    del changed["characters"][1]["portrait"]
    changed["characters"] += [character("Cy Reed"), character("Di Moss", silence=["no-plot"])]
    said = run(
        "check", write_event(tmp_path, **changed, cast=[{"character": "ada", "absent": True}])
    )
    words = " ".join(said.output.split())
    assert "Cy Reed is in no plot" in words and "Di Moss is in no plot" not in words
    assert "With Ada Lark absent, the game loses a part in Second Testament" in words


def test_a_disguise_with_no_order_among_members_is_warned_of(tmp_path):
    ada = character("Ada Lark", order="Shamar", disguises=["Mr Nobody"])
    (found,) = printgen.check(write_event(tmp_path, characters=[ada]))
    assert found.code == "disguise-stands-out" and "Mr Nobody" in found.message


def test_an_events_own_macro_file_may_hold_only_the_macros_that_it_changes(built, tmp_path):
    event = shutil.copytree(built[0], tmp_path / "event")
    (event / "layouts").mkdir()
    story = "{% macro story(story) %}<prose>{{ story.costume }}</prose>{% endmacro %}"
    (event / "layouts/sheet-parts.xml").write_text('{# format="1" #}' + story)
    assert not printgen.check(event)
