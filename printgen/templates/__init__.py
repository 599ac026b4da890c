"""Jinja templates: the bundled ones, and an event's own, which are checked and run in a sandbox."""

# The standalone program has no Python to start, so given this argument it becomes the sandbox.
SANDBOX_ARGUMENT = "--template-sandbox"
