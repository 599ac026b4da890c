from tests.gather.events import CARDS, ENVELOPES, STOCK, capacity, run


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
