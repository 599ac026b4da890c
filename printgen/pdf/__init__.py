"""Marks in, PDF out. The only importer of reportlab."""
