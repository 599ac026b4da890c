"""Unsent drafts that carry each player their own PDF."""
