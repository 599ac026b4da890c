"""The values that typesetting hands to the PDF writer: sizes, marks and their roles."""
