"""The Will it play? screen."""
