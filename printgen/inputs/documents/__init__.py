"""Word and Markdown documents, as blocks of Markdown that remember their places."""
