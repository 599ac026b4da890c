"""The Narrator's static web site."""
