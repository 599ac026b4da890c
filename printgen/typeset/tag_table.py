"""The function that builds a block from each tag of the vocabulary."""

from printgen.typeset.block_builder import TagTable
from printgen.typeset.container_tags import CONTAINER_TAGS
from printgen.typeset.drawn_tags import DRAWN_TAGS

TAG_TABLE: TagTable = {**CONTAINER_TAGS, **DRAWN_TAGS}
