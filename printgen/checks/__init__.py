"""Whole-event checks, each a small function with a stable code."""
