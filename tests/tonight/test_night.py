"""What the storytellers tap is shared, saved, and never lost in silence."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from printgen.bundle import EXAMPLES
from printgen.cli.init import init
from printgen.disk import OutputError
from printgen.tonight import played
from printgen.tonight.serving import night_files
from tests.app.running import edit, until
from tests.tonight.phones import ABBIE, BERT, BOAR, CARL, Phone, hunt, loaded, served


def without_stamps(night):
    return {key: value for key, value in night.items() if key not in ("stamp", "book", "absences")}


def test_the_schedule_has_each_cue_at_its_time(phone):
    schedule = phone.ask("book")["schedule"]
    assert [cue["time"] for cue in schedule] == ["20:00", "21:00", "22:00"]
    assert "Carl" in schedule[1]["html"]
    assert list(phone.tap("cue", cue=schedule[1]["id"], done=True)["cues"]) == [schedule[1]["id"]]


def test_an_opened_envelope_has_its_openers_and_moves_its_plot(phone):
    phone.tap("envelope", envelope="runes", opened=True, by=ABBIE)
    night = phone.tap("envelope", envelope="runes", opened=True, by=BERT)
    assert night["opened"]["runes"]["by"] == [ABBIE, BERT] and list(night["moved"]) == ["the-door"]
    night = phone.tap("envelope", envelope="runes", opened=False, by=ABBIE)
    assert night["opened"]["runes"]["by"] == [BERT]
    phone.tap("envelope", envelope="runes", opened=False)
    assert list(phone.tap("plot", plot="the-feud", moved=True)["moved"]) == ["the-feud"]


def test_the_door_hands_nothing_to_another_absentee_and_adds_absences_up(phone):
    assert "Carl (or else Abbie)" in " ".join(phone.ask("absences")["by_person"][BERT])
    phone.tap("door", person=ABBIE, attendance="absent")
    phone.tap("door", person=BERT, attendance="absent")
    absences = phone.ask("absences")
    assert absences["by_person"][BERT][0].endswith("to <strong>Carl</strong>.")
    assert "cannot pay for E1 (Runes)" in absences["together"][0]


def test_each_kind_of_entry_and_rule_can_be_looked_up_and_stays_text(tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    npcs = [{"name": "Len", "brief": markup, "pronouns": markup, "items": [{"name": markup}]}]
    with served(hunt(tmp_path / "e", npcs=npcs)) as serving, Phone(serving) as phone:
        pages = {page["name"]: dict(page["facts"]) for page in phone.ask("book")["pages"]}
    assert "zanzibar" in pages["Abbie"]["Secrets"] and "Power 12" in pages["Abbie"]["Starts with"]
    assert "Runes" in pages["Nave"]["Here"] and pages["E2 Letter"]["Holder"] == "Bert"
    assert "Only the winner pays" in pages["Bids"][""]
    assert str(pages["Len"]).count("&lt;img") == 3 and "<img" not in str(pages)


@pytest.mark.parametrize("example", ["minimal", "parlor", "tabletop", "mystery"])
def test_every_example_can_be_served(tmp_path, example):
    event = loaded(EXAMPLES / example)
    assert night_files(event, tmp_path).played == tmp_path / "played.json"
    init(tmp_path / "e", example)
    with served(tmp_path / "e") as serving, Phone(serving) as phone:
        people = [person["key"] for person in phone.ask("book")["people"]]
        assert people == list(phone.ask("absences")["by_person"]) != []


def test_a_waiting_phone_is_told_of_anothers_tap(serving, phone):
    seen = phone.ask()["stamp"]
    with Phone(serving) as other, ThreadPoolExecutor() as pool:
        waiting = pool.submit(other.ask, f"night?seen={seen}")
        phone.tap("clock", clock="dawn", filled=3)
        assert waiting.result()["clocks"] == {"dawn": 3}


def test_taps_from_two_printgens_at_once_are_all_kept_and_a_repeat_counts_once(event, serving):
    def write(server, number):
        with Phone(server) as phone:
            for n in range(8):
                for _ in range(2):
                    phone.tap("note", id=f"{number}-{n}", person=CARL, text=f"{number}-{n}")

    with served(event) as second, ThreadPoolExecutor(4) as pool, Phone(second) as phone:
        list(pool.map(write, [serving, second] * 2, range(4)))
        until(lambda: len(phone.ask()["notes"]) == 32)
    assert len(json.loads((event / "played.json").read_bytes())["taps"]) == 32


def test_any_taps_and_undos_read_back_the_same_after_a_restart(event):
    chance, fighters, fight = random.Random(24), [ABBIE, BERT, CARL, BOAR], "the-crypt"
    with served(event) as serving, Phone(serving) as phone:
        night, statuses = phone.tap("join", fight=fight), set()
        for n in range(250):
            one, other, flag = *chance.choices(fighters, k=2), chance.random() < 0.5
            round_ = night["fights"][0]["round"]
            kind, fields = chance.choice(
                [
                    *[("point", {"fight": fight, "round": round_, "targets": {one: other}})] * 4,
                    ("round", {"fight": fight, "round": round_}),
                    ("join", {"fight": fight, "who": [one]}),
                    ("leave", {"fight": fight, "fighter": BERT}),
                    ("fighter", {"fighter": one, "down": False, "hand": {"clubs": n % 9}}),
                    ("envelope", {"envelope": "runes", "opened": flag, "by": one}),
                    ("undo", {"tap": str(chance.randrange(n + 1)), "undone": flag}),
                ]
            )
            statuses.add((reply := phone.send_tap(kind, id=str(n), **fields)).status_code)
            night = reply.json() if reply.status_code == 200 else night
        before, path = without_stamps(phone.ask()), serving.storytellers_path
    assert statuses == {200, 409} and before["fights"][0]["round"] > 1
    with served(event) as serving, Phone(serving) as phone:
        assert (without_stamps(phone.ask()), serving.storytellers_path) == (before, path)


def test_a_tap_that_cannot_be_written_says_so_and_does_not_count(phone, monkeypatch):
    def fail(path, data):
        raise OutputError("The disk is full", "free some space", path)

    with monkeypatch.context() as patch:
        patch.setattr(played, "write_atomically", fail)
        reply = phone.send_tap("note", id="a", person=CARL, text="Limps")
    assert reply.status_code == 507 and "The disk is full" in reply.text
    assert phone.tap("clock", clock="dawn", filled=1)["notes"] == []
    assert len(phone.tap("note", id="a", person=CARL, text="Limps")["notes"]) == 1


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", '{"format": 2}', '{"format": 1, "taps": [3]}', "[" * 100_000],
    ids=lambda text: text[:30],
)
def test_a_damaged_record_is_refused_and_never_written_over(event, serving, phone, text):
    (event / "played.json").write_text(text)
    assert "played.json" in phone.send_tap("clock", clock="dawn", filled=1).text
    serving.close_storytellers()
    with pytest.raises(OutputError, match="cannot be read"):
        serving.open_storytellers()
    assert (event / "played.json").read_text() == text


def test_each_run_has_its_own_record_and_a_sequel_gets_all_their_notes(tmp_path):
    event = hunt(tmp_path / "e", runs=[{"name": "Saturday"}, {"name": "Sunday"}])
    notes = {"saturday": "Swore *twice* at [[nobody]] <b>\n# loudly", "sunday": "Lost an eye"}
    for run, text in notes.items():
        with served(event, run=run) as serving, Phone(serving) as phone:
            assert len(phone.tap("note", person=CARL, text=text)["notes"]) == 1
            phone.tap("note", id="oops", person=CARL, text="Taken back")
            phone.tap("undo", tap="oops", undone=True)
            phone.run = "friday"  # a tap that has waited on a phone since then
            assert phone.send_tap("note", person=CARL, text="Late").status_code == 409
    names = sorted(path.name for path in event.glob("*.json"))
    assert names == ["played.saturday.json", "played.sunday.json"]
    init(tmp_path / "sequel", sequel_of=event)
    people = loaded(tmp_path / "sequel").event.people
    lines = [line.partition(": ")[2] for line in people["carl"].notes.text.splitlines()]
    assert lines == ["Swore *twice* at [[nobody]] <b> # loudly", "Lost an eye"]
    assert not people["abbie"].notes and not list((tmp_path / "sequel").glob("played*"))


def test_a_rename_in_a_text_editor_loses_nothing_of_the_night(event, serving, phone, tmp_path):
    phone.tap("door", person=CARL, attendance="here")
    phone.tap("note", person=CARL, text="Limps")
    phone.tap("envelope", envelope="runes", opened=True, by=CARL)
    phone.tap("plot", plot="the-feud", moved=True)
    phone.tap("clock", clock="dawn", filled=5)
    phone.tap("join", fight="the-crypt")
    phone.tap("point", fight="the-crypt", round=1, targets={BOAR: CARL, CARL: BOAR})
    before = phone.tap("round", fight="the-crypt", round=1)["fights"][0]["fighters"]
    data = yaml.safe_load((event / "event.yaml").read_text("utf-8"))
    new = {"Carl": "Carla", "Runes": "Glyphs", "The Feud": "The Row", "Dawn": "Dusk"}
    new |= {"Boar": "Hog", "The Crypt": "The Vault"}
    for entry in (one for each in data.values() if isinstance(each, list) for one in each):
        field = "title" if "title" in entry else "name"
        if entry.get(field) in new:
            entry |= {field: new[entry[field]], "formerly": [entry[field]]}
    data["clocks"][0]["segments"] = 4
    (event / "event.yaml").write_text(yaml.safe_dump(data), "utf-8")
    serving.read_again()

    night, carla = phone.ask(), "characters/carla"
    assert (night["door"], night["clocks"]) == ({carla: "here"}, {"dusk": 4})
    assert [night["notes"][0]["person"]] == night["opened"]["glyphs"]["by"] == [carla]
    assert night["moved"].keys() == {"the-row", "the-door"}
    after = phone.tap("point", fight="the-vault", round=2, targets={carla: BOAR})["fights"][0]
    assert [one["name"] for one in after["fighters"]] == ["Hog", "Abbie", "Carla"]
    assert [one["hand"] for one in after["fighters"]] == [one["hand"] for one in before]
    with served(event) as again, Phone(again) as other:
        assert without_stamps(other.ask()) == without_stamps(phone.ask())
    init(tmp_path / "sequel", sequel_of=event)
    assert "Limps" in loaded(tmp_path / "sequel").event.people["carla"].notes.text


def test_a_fighter_who_keeps_their_id_takes_their_new_name(event, serving, phone):
    phone.tap("join", fight="#1")
    phone.tap("join", fight="#1", who=["ka/boar", "ka/boar"])
    edit(event / "event.yaml", "name: Boar\n", "name: Hog\n  id: boar\n")
    serving.read_again()
    assert [one["name"] for one in phone.ask()["fights"][0]["fighters"]] == ["Hog 1", "Hog 2"]


def test_a_tap_waits_while_the_events_folder_is_moved_away(event, phone, tmp_path):
    phone.tap("clock", clock="dawn", filled=1)
    event.rename(tmp_path / "moved")
    reply = phone.send_tap("note", person=CARL, text="Limps")
    assert reply.status_code == 507 and "has been moved" in reply.text
    assert not event.exists() and phone.ask()["clocks"] == {"dawn": 1}
    (tmp_path / "moved").rename(event)
    assert phone.tap("note", person=CARL, text="Limps")["clocks"] == {"dawn": 1}
