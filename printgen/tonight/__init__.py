"""The night itself: serves the Narrator's site and the storytellers' pages to phones."""
