"""What is printed. Each kind of piece is declared in `kinds/`, with a view for its template."""
