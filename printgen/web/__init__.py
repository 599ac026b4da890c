"""The static site and the preview."""
