"""The table from each tag of the vocabulary to the function that builds its block."""

from printgen.typeset.block_builder import TagTable
from printgen.typeset.container_tags import CONTAINER_TAGS
from printgen.typeset.drawn_tags import DRAWN_TAGS

TAG_TABLE: TagTable = {**CONTAINER_TAGS, **DRAWN_TAGS}
