"""Changing an event's files as a form would, and only the bytes that must change."""
