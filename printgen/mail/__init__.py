"""Writes unsent email drafts that carry each player their own PDF."""
