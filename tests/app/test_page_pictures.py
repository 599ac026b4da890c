from printgen.app.live import pictures
from printgen.drawing.marks import Drawing


def test_a_page_is_written_once_and_again_only_if_its_file_was_let_go(monkeypatch):
    written, write = [], pictures.write_pdf
    monkeypatch.setattr(pictures, "write_pdf", lambda *file: written.append(file) or write(*file))
    shelf, page = pictures.Pictures(), Drawing(100, 100)
    address = shelf.address(page)
    assert shelf.address(page) == address and len(written) == 1
    shelf._pdfs.clear()
    assert shelf.address(page) == address and shelf.png(address, 72).startswith(b"\x89PNG")
