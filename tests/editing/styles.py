"""Small events in every style that printgen reads. Each comment has a number of its own."""

BLOCK = """\
# comment 1
event:
  title: The Vigil   # comment 2
  introduction: >
    Folded over
    two lines.

    And a second paragraph.

# comment 3
characters:
  # comment 4
  - name: Abbie Thorne
    Short Name: 'Abs'
    physicality: 3  # comment 5
    background: |  # comment 6
      You met [[carl]].

      - once
      - twice
    goals:
      - Find the oar   # comment 7
      # comment 8
      - "Hide it"
    contacts:
      Carl: He owes you.  # comment 9
    gear:
      - Lamp
      - name: Gun
        power: 2

  - name: Carl Okafor
    concept: A plain text
      that runs on
    secrets: Only one
    contacts:
      - Abbie: She knows.
    _mine: kept
gear:
- Lamp  # comment 10
- {name: Rope, text: "Long, and thin"}
envelopes: []  # comment 11
# comment 12
"""

FLOW = """\
{
  event: {title: "The Vigil"},  # comment 1
  characters: [
    {name: Abbie Thorne, goals: [one, 'two'], contacts: {carl: Owes you}},  # comment 2
    # comment 3
    {"name": "Carl Okafor", "gear": [Lamp, {name: Gun}], "hope": 3},
  ],
  gear: [Lamp, Rope],
  envelopes: [{title: Letter, cost: {clubs: 2}, holder: abbie, only: "Abbie, Carl"}]
}
"""

HEADINGS = """\
event: The Vigil  # comment 1
characters:
    # comment 2
    Abbie Thorne:
        hope: 3
        gear: Lamp; Rope
        contacts: |
            Carl: He owes you.
    carl:   # comment 3
        name: Carl Okafor
        traits:
            Tough: {toughness: 1}
heroes:
    name: Hild   # comment 4
    attributes: "Brawn: 2, Wits: 3"
    powers:
        Flight: She flies.
gear:
    - Lamp:
          power: 1
      Rope:
          power: 0
    -
cast:
    abbie: Sam  # comment 5
    carl: {player: Zoë}
"""

ANCHORS = """\
_usual: &usual
  hope: 3  # comment 1
  goals: &goals [Live, Love]
characters:
  - &abbie
    name: Abbie Thorne
    <<: *usual
    concept: &plain Nobody much
  - <<: *abbie
    name: Carl Okafor  # comment 2
  - name: Dot
    goals: *goals
    concept: *plain
--- # comment 3
characters:
  - Eve
envelopes:
  - title: Letter
    holder: Dot
...
"""

MARKDOWN = {
    "event.yaml": "# comment 1\n",
    "event/about.md": "Welcome, all.\n",
    "characters/abbie.md": "---\n# comment 2\nname: Abbie Thorne\ngoals: [one]\n---\n\nA story.\n",
    "characters/carl.md": "\n---\nname: Carl  # comment 3\nbackground: Up here\n...\n",
    "envelopes/letter.md": "No front matter, and no last line end",
    "gear/lamp.md": "---\n---\nBright.\n\n\n",
}

STYLES = {
    "block": {"event.yaml": BLOCK},
    "flow": {"event.yaml": FLOW},
    "headings": {"event.yaml": HEADINGS},
    "anchors": {"event.yaml": ANCHORS},
    "unended": {"event.yaml": BLOCK.rpartition("envelopes")[0].rstrip()},
    "markdown": MARKDOWN,
}


def write(folder, files, encoding="utf-8", line_end="\n", bom=""):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes((bom + text.replace("\n", line_end)).encode(encoding))
    return folder


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def text_of(editor, name="event.yaml"):
    return (editor.folder / name).read_text("utf-8")
