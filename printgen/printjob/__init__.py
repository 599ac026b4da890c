"""Puts pieces into files: which go in which file, on which stock, and in what order."""
