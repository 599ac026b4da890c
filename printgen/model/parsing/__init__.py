"""Declaring fields, checking what was typed against them, and resolving it into values."""
