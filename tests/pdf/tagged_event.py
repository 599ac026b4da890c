"""An event with all that is hard to tag."""

from PIL import Image

from tests.paper import character, write_event

LONG = " ".join(f"Mark {n} of the uncompromising lighthouse keeper." for n in range(170))
ROWS = [(f"Night {n}", f"Lamp {n}") for n in range(60)]
HEBREW = "שלום לכל האורחים"
LETTER = f"""Pay 8♦ or a ♠, in café crème.

# Outer

### Inner

1. First
   - Nested one
   - Nested two
2. Second

> Quoted words.

![A map of the cellar](murderer.png)

![](murderer.png)

{HEBREW}

| When | What |
|---|---|
""" + "".join(f"| {when} | {what} |\n" for when, what in ROWS)
OWN_TEMPLATE = """<page format="1">
  <text style="subheading">Own top</text>
  <row gap="20">
    <stack>{% for n in range(70) %}<text>Left {{ n }}</text>{% endfor %}</stack>
    <stack>{% for n in range(70) %}<text>Right {{ n }}</text>{% endfor %}</stack>
  </row>
  <pips count="8" filled="2" heavy="3"/><pips count="1" shape="♥"/>
  <clock segments="6" filled="1"/><bar value="40"/><rule/><tick/><sigil name="star"/>
  <box alt="Boxed 2♣"><text>Unspoken</text></box>
  <table><tr><td>Alone</td><td/></tr><tr><td>Short</td></tr></table>
  <text link="https://example.org/a">Our site</text><qr address="https://example.org/b"/>
</page>"""
OWN_FOOTER = '<footer format="1"><text link="https://example.org/c">Footer words</text></footer>'


def write_tagged_event(folder, theme="format: 1"):
    abbie = character(
        "Abbie Thorne",
        background=LONG,
        goals=["Find the well"],
        portrait="murderer.png",
        items=[{"name": "Ledger", "text": LONG[:1500].rpartition(".")[0]}],
    )
    handouts = [{"title": "The Letter", "to": "everyone", "text": LETTER}]
    write_event(folder, characters=[abbie], handouts=handouts)
    Image.new("RGB", (40, 40), "teal").save(folder / "murderer.png")
    (folder / "layouts").mkdir()
    layouts = {"card-rules.xml": OWN_TEMPLATE, "footer.xml": OWN_FOOTER, "theme.yaml": theme}
    for name, text in layouts.items():
        (folder / "layouts" / name).write_text(text, encoding="utf-8")
    return folder
