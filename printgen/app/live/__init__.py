"""Follows an open event's files, and keeps its pages and problems up to date."""
