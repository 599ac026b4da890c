"""The local web app behind `printgen open` and `printgen preview`. See docs/app.md."""
