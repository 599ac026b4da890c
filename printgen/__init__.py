"""Turns YAML into the paper for a game of Invictus."""
