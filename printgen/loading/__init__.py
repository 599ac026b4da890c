"""Reads an event together with what lies beside it: its layouts/ folder and its print record."""
