"""Files in, values that remember where they came from out."""

from printgen.sources.images import read_image
from printgen.sources.nodes import Listing, Node, Pair, Record, Scalar
from printgen.sources.paths import confine
from printgen.sources.spelling import suggest
from printgen.sources.text import read_text
from printgen.sources.values import parse_colour, parse_flag, parse_length, parse_whole
from printgen.sources.yaml_file import read_yaml

__all__ = [
    "Listing",
    "Node",
    "Pair",
    "Record",
    "Scalar",
    "confine",
    "parse_colour",
    "parse_flag",
    "parse_length",
    "parse_whole",
    "read_image",
    "read_text",
    "read_yaml",
    "suggest",
]
