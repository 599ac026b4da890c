"""Word documents, written out as Word does it."""

import io
import zipfile
from xml.sax.saxutils import escape

from PIL import Image

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
_SPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{_OFFICE}" '
    f'xmlns:a="{_DRAWING}/main" xmlns:pic="{_DRAWING}/picture" xmlns:c="{_DRAWING}/chart" '
    f'xmlns:wp="{_DRAWING}/wordprocessingDrawing" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)


def _style(id_, name, inside="", kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{id_}"><w:name w:val="{name}"/>{inside}</w:style>'


def _numbered(list_id, level=0):
    return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'


def _list(id_, *levels):
    forms = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (form, text, start) in enumerate(levels)
    )
    return f'<w:abstractNum w:abstractNumId="{id_}">{forms}</w:abstractNum>'


# The ids are a German Word's, which differ from the names.
_STYLES = "".join(
    [
        _style("Titel", "Title"),
        *(_style(f"berschrift{n}", f"heading {n}") for n in (1, 2, 3)),
        _style("Aside", "Aside", "<w:rPr><w:vanish/></w:rPr>"),
        _style("Whisper", "Whisper", '<w:basedOn w:val="Aside"/>'),
        _style("Unseen", "Unseen", "<w:rPr><w:vanish/></w:rPr>", "character"),
        _style("Strong", "Strong", "<w:rPr><w:b/></w:rPr>", "character"),
        _style("Bullet2", "List Bullet 2", f"<w:pPr>{_numbered(1)}</w:pPr>"),
        _style("Contents", "toc 1"),
        _style("Loop", "Loop", '<w:basedOn w:val="Loop"/>'),
    ]
)
BULLETS, NUMBERS = 1, 2
_NUMBERING = (
    _list(BULLETS, *[("bullet", "•", 1)] * 3)
    + _list(NUMBERS, ("decimal", "%1.", 3), ("lowerLetter", "%2)", 1))
    + "".join(f'<w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>' for n in (1, 2))
)


def run(text, marks=""):
    return f'<w:r><w:rPr>{marks}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def bold(text):
    return run(text, "<w:b/>")


def p(*runs, style="", marks=""):
    inside = "".join(one if one.startswith("<") else run(one) for one in runs)
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{named}{marks}</w:pPr>{inside}</w:p>"


def title(text):
    return p(text, style="Titel")


def heading(text, rank=1):
    return p(text, style=f"berschrift{rank}")


def item(*runs, level=0, kind=BULLETS):
    return p(*runs, marks=_numbered(kind, level))


def table(*rows):
    def cells(row):
        return "".join(f"<w:tc>{c if c.startswith('<w:p>') else p(c)}</w:tc>" for c in row)

    return f"<w:tbl>{''.join(f'<w:tr>{cells(row)}</w:tr>' for row in rows)}</w:tbl>"


def tracked(kind, text):
    inside = run(text).replace("w:t>", "w:delText>").replace("<w:t ", "<w:delText ")
    return f'<w:{kind} w:id="1" w:author="A">{inside if kind == "del" else run(text)}</w:{kind}>'


def drawing(inside, label='descr="ALTTEXT"', kind="picture"):
    return (
        '<w:r><w:drawing><wp:inline><wp:extent cx="900000" cy="450000"/>'
        f'<wp:docPr id="1" name="x" {label}/><a:graphic><a:graphicData uri="{_DRAWING}/{kind}">'
        f"{inside}</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )


def picture(crop="", link='r:embed="picture"', **options):
    fill = f"<pic:blipFill><a:blip {link}/><a:srcRect {crop}/></pic:blipFill>"
    return drawing(f"<pic:pic>{fill}</pic:pic>", **options)


def text_box(*paragraphs):
    box = f"<w:txbxContent>{''.join(paragraphs)}</w:txbxContent>"
    new = drawing(f"<wps:wsp><wps:txbx>{box}</wps:txbx></wps:wsp>")[5:-6]
    old = f"<w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict>"
    choices = f'<mc:Choice Requires="wps">{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback>'
    return f"<w:r><mc:AlternateContent>{choices}</mc:AlternateContent></w:r>"


FOOTNOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
COMMENT = '<w:r><w:commentReference w:id="0"/></w:r>'


def png():
    """Blue on the left, and red on the right."""
    image = Image.new("RGB", (40, 20), "blue")
    image.paste("red", (20, 0, 40, 20))
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def _links(*links):
    listed = "".join(
        f'<Relationship Id="{id_}" Type="{_OFFICE}/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if ":" in target else "/>")
        for id_, kind, target in links
    )
    space = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{space}">{listed}</Relationships>'


def parts(*blocks, footnote="", header="", comment="", image=None):
    body = "".join(block if block.startswith("<") else p(block) for block in blocks)
    margins = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>'
    roots = {
        "document": ("document", f"<w:body>{body}{margins}</w:body>"),
        "styles": ("styles", _STYLES),
        "numbering": ("numbering", _NUMBERING),
        "footnotes": ("footnotes", f'<w:footnote w:id="2">{footnote}</w:footnote>'),
        "comments": ("comments", f'<w:comment w:id="0" w:author="A">{p(comment)}</w:comment>'),
        "header": ("hdr", header or p()),
    }
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = "".join(
        f'<Override PartName="/word/{name}.xml" '
        f'ContentType="{kind}.{name}{".main" * (name == "document")}+xml"/>'
        for name in roots
    )
    return {
        "[Content_Types].xml": (
            '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
            '<Default Extension="png" ContentType="image/png"/><Default Extension="rels" '
            f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>'
        ),
        "_rels/.rels": _links(("main", "officeDocument", "word/document.xml")),
        "word/_rels/document.xml.rels": _links(
            *((name, name, f"{name}.xml") for name in list(roots)[1:]),
            ("picture", "image", "media/map.png"),
            ("outside", "image", "file:../outside.png"),
        ),
        "word/media/map.png": image or png(),
    } | {f"word/{n}.xml": f"<w:{t} {_SPACES}>{xml}</w:{t}>" for n, (t, xml) in roots.items()}


def docx(*blocks, **others):
    return zipped(parts(*blocks, **others))
