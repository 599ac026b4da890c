"""Colours, fonts, wording and stock: the bundled ones, and an event's changes to them."""

SETTINGS_FILES = ("theme.yaml", "words.yaml", "stock.yaml")
