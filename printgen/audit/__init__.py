"""Reads the finished files back, knowing nothing of the code that drew them."""
