"""The start page, which finds, starts and opens events."""
