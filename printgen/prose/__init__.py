"""Prose: its tree, the Markdown that it is written in, and printgen's own fixed wording."""
