"""The local web app behind `printgen open`. See docs/app.md."""
