"""Reads an event's files, its layouts/ folder and its print record into an `Event`."""
