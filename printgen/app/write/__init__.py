"""The Write screen."""
