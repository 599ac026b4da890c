"""One frozen view for each printed piece, holding only what its readers may see."""
