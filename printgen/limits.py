"""The limits on how much an event may hold. docs/reference/limits.md states each of them."""

FILE_BYTES = 20_000_000
EVENT_BYTES = 100_000_000
UNPACKED_BYTES = 40_000_000  # of a .docx or an .ods, with its pictures
ELEMENTS = 500_000  # in its XML
PARAGRAPHS = 50_000
FILES = 50_000
NESTING = 50
NODES = 1_000_000
LINES = 1_000_000
ROWS = 100_000
COLUMNS = 16_384
PEOPLE = 5_000
ENTRIES = 20_000
SIGNUPS = 5_000
PARTS_TO_CAST = 1_000
NUMBER = 1_000
NAME_LENGTH = 1_000
PROSE_LETTERS = 500_000  # in one box of the app
IMAGE_BYTES = 100_000_000
SVG_SHAPES = 100_000
PIXELS = 100_000_000
PASTE_BYTES = 20_000_000  # of its HTML, with its pictures
PASTE_TAGS = 200_000
PASTE_DEPTH = 200
PASTE_STYLES = 500_000  # characters of CSS, counting each repeated style once
