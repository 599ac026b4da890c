"""The Pages screen, and the pages that other screens show."""
