from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from printgen.audit.page_text import paragraphs, read_pages


def drawn(draw):
    canvas = Canvas(BytesIO(), pagesize=(600, 800))
    canvas.setFont("Helvetica", 10)
    draw(canvas)
    canvas.showPage()
    return read_pages(canvas.getpdfdata())[0]


@pytest.mark.parametrize("turn", [0, 90, 180])
def test_lines_are_joined_into_their_paragraphs(turn):
    def draw(canvas):
        canvas.translate(300, 400)
        canvas.rotate(turn)
        for y, line in {0: "A well-", 13: "kept secret.", 32: "Another", 45: "one."}.items():
            canvas.drawString(0, -y, line)

    found = [text.split() for text in paragraphs(drawn(draw))]
    assert found == [["A", "well-", "kept", "secret."], ["Another", "one."]]


def test_kerned_text_in_a_form_is_read_where_it_is_placed():
    def draw(canvas):
        canvas.beginForm("card")
        canvas.addLiteral("BT /F1 10 Tf 20 30 Td [(A) 70 (V) 70 (AST)] TJ ET")
        canvas.endForm()
        canvas.translate(100, 200)
        canvas.doForm("card")

    assert [(run.text, run.x, run.y) for run in drawn(draw)] == [("AVAST", 120, 570)]
