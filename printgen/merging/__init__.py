"""Brings in what was written elsewhere: dropped files, a co-writer's zip, a conflicted copy."""
