"""Reads Word and Markdown documents into blocks of Markdown that remember their places."""
