"""Builds the program that runs without Python, and the download that holds it."""
