"""Gathering: which pieces go in which file, on which stock, and in what order."""
