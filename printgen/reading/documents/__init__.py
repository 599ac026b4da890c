"""Reads the entries in Word and Markdown documents."""
