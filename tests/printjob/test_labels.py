import re

import pytest

import printgen
from tests.paper import build, character, squashed, write_event
from tests.printjob.events import (
    CARDS,
    MM,
    PAPERS,
    STOCK,
    capacity,
    cast,
    cut,
    envelope,
    page_size,
    words_in,
)

LABELS = ("envelope-labels", "packet-labels", "badges")
ON_ENVELOPES, ON_PACKETS, BADGES = (f"print/{stem}.pdf" for stem in LABELS)
LURE = "Runes run round the lintel, cut in a great hurry."


def doors(count, **fields):
    return [envelope(f"Door {n}", **fields) for n in range(1, count + 1)]


@pytest.mark.parametrize("part", STOCK)
def test_each_labels_words_are_inside_its_own_cut(tmp_path, part):
    count, lure = capacity(part) + 1, "" if part == "5167" else LURE
    event = write_event(tmp_path / "e", characters=cast(3), envelopes=doors(count, label=lure))
    output = build(event, tmp_path / "o", only=LABELS, labels=part, badges=part)
    paper = [float(STOCK[part][key]) for key in ("page_w_pt", "page_h_pt")]
    names = [[f"Ann{n}Lee"] for n in (1, 2, 3)]
    titles = [[f"Door{n}", f"E{n}", "2♦", squashed(lure)] for n in range(1, count + 1)]
    for path, wanted in ((ON_ENVELOPES, titles), (ON_PACKETS, names), (BADGES, names)):
        assert page_size(output, path) == pytest.approx(paper, abs=0.02)
        pages = [output.letters(path, n + 1) for n in range(output.files[path]["pages"])]
        found = 0
        for index, (piece, words) in enumerate(zip(output.pieces(path), wanted, strict=True)):
            page, slot = divmod(index, capacity(part))
            assert piece["page"] == page + 1
            assert piece["box"] == pytest.approx(cut(part, slot), abs=0.02)
            # An italic or a descender may lean a point out of its line.
            inside = words_in(pages[page], cut(part, slot), margin=8)
            assert all(word in inside for word in words), inside
            found += len(inside)
        assert found == sum(map(len, pages))


def test_equivalent_parts_print_alike(tmp_path):
    event = write_event(tmp_path / "e", characters=cast(4))
    for part, row in STOCK.items():
        for other in row["same_as"].split():
            output = build(event, tmp_path / other, only="packet-labels", labels=other)
            last = output.pieces(ON_PACKETS)[-1]["box"]
            assert last == pytest.approx(cut(part, 3 % capacity(part)), abs=0.02)


@pytest.mark.parametrize(("count", "pages"), [(0, 0), (1, 1), (10, 1), (11, 2)])
def test_none_one_a_full_sheet_and_one_more(tmp_path, count, pages):
    event = write_event(tmp_path / "e", characters=cast(1), envelopes=doors(count))
    output = build(event, tmp_path / "o", only=LABELS, labels="5163")
    assert (output.folder / ON_ENVELOPES).exists() == bool(count)
    if count:
        assert len(output.pieces(ON_ENVELOPES)) == count
        assert len(output.pages(ON_ENVELOPES)) == pages
        assert f"Door {count}" in output.pages(ON_ENVELOPES)[-1]


@pytest.mark.parametrize("part", ["5160", "5161", "5163", "L7160", "L7163", "L7165"])
@pytest.mark.parametrize("large_print", [False, True])
def test_every_kind_of_cost_and_condition_is_printed_whole(tmp_path, part, large_print):
    envelopes = [
        envelope("All", cost="12♣ 11♥ 10♦ 2♠"),
        envelope("Alone", cost="13♥", collaborate=False, label=LURE * 2),
        envelope("Some", only=["p1", "Shamar"]),
        {"title": "Timed", "open_when": "The bell rings", "contents": "A key."},
    ]
    event = write_event(tmp_path / "e", characters=cast(1), envelopes=envelopes)
    output = build(event, tmp_path / "o", only=LABELS[0], labels=part, large_print=large_print)
    letters = output.letters(ON_ENVELOPES, 1)
    wanted = [
        ["12♣", "11♥", "10♦", "2♠"],
        ["13♥", "Onehunteralone", squashed(LURE * 2)],
        ["Shamar", "askastoryteller"],
        ["Thebellrings"],
    ]
    for index, words in enumerate(wanted):
        inside = words_in(letters, cut(part, index), margin=8)
        assert all(word in inside for word in words), inside
    assert "Ann1" not in output.text(ON_ENVELOPES)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_cost_is_over_a_centimetre_tall_on_the_usual_labels(tmp_path, paper):
    event = write_event(tmp_path / "e", envelopes=[envelope("Door", cost="8♦", label=LURE)])
    output = build(event, tmp_path / "o", only=LABELS[0], paper=paper)
    eight = next(letter for letter in output.letters(ON_ENVELOPES, 1) if letter.text == "8")
    assert eight.bottom - eight.top > 10 * MM


@pytest.mark.parametrize(
    ("options", "taker"),
    [
        ({}, ON_ENVELOPES),
        ({"envelope_style": "fold-up"}, ON_PACKETS),
        ({"only": "start-here,packet-labels,badges"}, ON_PACKETS),
        ({"only": "start-here,badges"}, BADGES),
    ],
)
def test_one_file_starts_on_the_used_sheet_and_the_plan_names_it(tmp_path, options, taker):
    event = write_event(tmp_path / "e", characters=cast(2), envelopes=doors(2))
    output = build(event, tmp_path / "o", labels="5163", badges="5163", skip_labels=9, **options)
    for path in {ON_ENVELOPES, ON_PACKETS, BADGES} & set(output.files):
        first, second = output.pieces(path)
        assert first["box"] == pytest.approx(cut("5163", 9 if path == taker else 0))
        assert second["page"] == (2 if path == taker else 1)
    assert f"{taker} starts on your part-used sheet" in output.text("start-here.pdf")


def test_skipping_is_held_to_the_stock_that_is_skipped_on(tmp_path):
    event = write_event(tmp_path / "e", characters=cast(1))
    build(event, tmp_path / "o", only="packet-labels", labels="5163", skip_labels=8)
    with pytest.raises(printgen.BuildError, match="5395 has 8 labels"):
        build(event, tmp_path / "o", only="badges", labels="5163", skip_labels=8)


@pytest.mark.parametrize(
    ("setting", "small", "more"),
    [
        ("labels", "5167", {}),
        ("labels", "5167", {"paper": "a4"}),
        ("labels", "L7160", {}),
        ("badges", "5167", {}),
        ("envelope_size", "#1 coin", {"envelope_style": "direct"}),
        ("cards", "5167", {}),
    ],
)
@pytest.mark.slow
def test_stock_that_is_too_small_names_one_that_takes_everything(tmp_path, setting, small, more):
    long_name = "Marguerite Fairweather-Cholmondeley of the Outer Saltmarch Lighthouse"
    envelopes = [envelope("Brief", label=LURE), envelope("Wordy", label=f"{LURE} " * 13)]
    fits = {"labels": "5164"} if setting != "labels" else {}
    event = write_event(tmp_path / "e", characters=[character(long_name)], envelopes=envelopes)

    def errors(stock):
        found = printgen.check(event, **{**fits, **more, setting: stock})
        return [problem for problem in found if problem.severity == "error"]

    flag = setting.replace("_", "-")
    named = {re.search(rf'\(--{flag} "?(.+?)"?\)(,|$)', error.hint)[1] for error in errors(small)}
    assert len(named) == 1
    assert errors(named.pop()) == []


@pytest.mark.parametrize("paper", PAPERS)
def test_plain_labels_are_on_the_paper_with_marks_outside_them(tmp_path, paper):
    event = write_event(tmp_path / "e", characters=cast(2))
    output = build(event, tmp_path / "o", only="packet-labels", labels="plain", paper=paper)
    assert sorted(page_size(output, ON_PACKETS)) == pytest.approx(PAPERS[paper])
    x, y, _, _ = output.pieces(ON_PACKETS)[0]["box"]
    picture = output.picture(ON_PACKETS, 1, dpi=144).convert("L")
    for left, top in ((x, y - 7), (x - 7, y)):
        assert (
            picture.crop((2 * left - 3, 2 * top - 3, 2 * left + 3, 2 * top + 3)).getextrema()[0]
            < 200
        )


@pytest.mark.parametrize("size", CARDS)
def test_every_size_of_card(tmp_path, size):
    event = write_event(tmp_path / "e", characters=cast(2, gear=[{"name": "Gun", "power": 2}]))
    output = build(event, tmp_path / "o", only="cards,combat-cards", cards=size)
    for path in output.pdfs:
        wanted = CARDS["poker" if size == "mini" and "combat" in path else size]
        assert all(p["box"][2:] == pytest.approx(wanted) for p in output.pieces(path))
        boxes = [piece["box"] for piece in output.pieces(path, page=1)]
        assert all(any(a.inside(box, 8) for box in boxes) for a in output.letters(path, 1))


def test_a_combat_card_that_is_larger_than_was_asked_is_one_warning(tmp_path):
    found = printgen.check(write_event(tmp_path / "e", characters=cast(2)), cards="mini")
    assert [p.severity for p in found if "too small for a combat card" in p.message] == ["warning"]


def test_a_labels_conditions_do_not_run_together(tmp_path):
    envelopes = [
        {"title": "Box", "open_when": "Midnight", "collaborate": False, "contents": "A key."},
        envelope("Tin", only=["p1"]),
        envelope("Jar", only=["Shamar"], collaborate=False),
    ]
    event = write_event(tmp_path / "e", characters=cast(1), envelopes=envelopes)
    text = build(event, tmp_path / "o", only=LABELS[0]).text(ON_ENVELOPES)
    for words in ("Midnight One hunter", "storyteller. Pay together.", "Shamar only. One hunter"):
        assert words in text
