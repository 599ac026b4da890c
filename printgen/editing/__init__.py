"""Makes the app's changes to an event's files, rewriting only the bytes that must change."""
