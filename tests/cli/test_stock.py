from tests.paper import build, write_event
from tests.printjob.events import CARDS, ENVELOPES, STOCK, capacity, cast, run


def test_it_lists_every_part_and_size(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("stock")
    assert result.exit_code == 0
    lines = [line.strip() for line in result.stdout.splitlines()]
    words = result.stdout.replace(",", " ").split()
    for part, row in STOCK.items():
        assert any(s.startswith(f"{part} ") and f" {capacity(part)} a sheet" in s for s in lines)
        assert set(row["same_as"].split()) <= set(words)
    for name in (*CARDS, *ENVELOPES):
        assert any(line.startswith(f"{name}  ") for line in lines)
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_an_event_that_is_not_there(tmp_path):
    result = run("stock", tmp_path / "nowhere")
    assert result.exit_code == 1 and "there is no event" in result.stderr


def with_own_stock(folder, text):
    event = write_event(folder, characters=cast(3, gear=[{"name": "Gun", "power": 2}]))
    (event / "layouts").mkdir()
    (event / "layouts" / "stock.yaml").write_text(f"format: 1\n{text}", encoding="utf-8")
    return event


def test_an_events_own_stock_is_listed_and_printed_on(tmp_path, monkeypatch):
    sheet = "{paper: a4, width: 200, height: 100, columns: 2, rows: 3, left: 50, top: 40}"
    event = with_own_stock(tmp_path / "e", f"sheets: {{Corner shop: {sheet}}}")
    monkeypatch.chdir(event)
    assert "Corner shop" in run("stock").stdout
    output = build(event, tmp_path / "o", labels="corner shop")
    assert output.pieces("print/packet-labels.pdf")[0]["box"] == [50, 40, 200, 100]
    assert "1 sheet of Corner shop" in output.text("start-here.pdf")


def test_own_stock_that_fills_the_sheet(tmp_path):
    sheet = "{paper: a4, width: 595, height: 841, columns: 1, rows: 1}"
    event = with_own_stock(tmp_path / "e", f"sheets: {{W: {sheet}}}\npapers: {{a4: {{labels: W}}}}")
    output = build(event, tmp_path / "o", cards="W")
    assert "Stick each back to the front" in output.text("start-here.pdf")
    result = run("check", event, "--labels", "plain")
    assert result.exit_code == 1 and "does not fit on A4" in result.output


def test_a_usual_card_that_the_paper_cannot_hold(tmp_path):
    event = with_own_stock(tmp_path / "e", "cards: {poker: {width: 700, height: 900}}")
    result = run("check", event)
    assert result.exit_code == 1 and "does not fit on A4" in result.output
