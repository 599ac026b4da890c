"""Files in, values that remember where they came from out."""
