import pytest

from tests.paper import build, character, write_event


@pytest.mark.parametrize("size, in_packets, posted", [(60, True, False), (61, False, True)])
def test_past_sixty_people_the_whos_who_is_printed_once(tmp_path, size, in_packets, posted):
    cast = [character(f"Guest{number} Smith") for number in range(size)]
    event = write_event(tmp_path / "e", characters=cast)
    out = build(event, tmp_path / "out", only="packets,signs")
    owners = {piece["owner"] for piece in out.pieces("print/packets.pdf", kind="cast-list")}
    assert len(owners) == (size if in_packets else 0)
    assert (f"Guest{size - 1} Smith" in out.text("print/signs.pdf")) is posted
