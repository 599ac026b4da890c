"""A view, a template and a theme in; pages of marks out."""
