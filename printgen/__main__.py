"""Runs the command line, for `python -m printgen`."""

from printgen.cli import main

main()
