"""The local web app behind `printgen open`. See docs/reference/app.md."""
