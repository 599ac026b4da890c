"""What the Print screen shows and does."""
