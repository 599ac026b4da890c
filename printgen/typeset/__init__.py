"""Typesetting: lays out a piece's rendered template as drawings of pages or cards."""
