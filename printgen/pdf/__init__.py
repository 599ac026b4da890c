"""Writes drawings as PDF. Only this package imports reportlab."""
