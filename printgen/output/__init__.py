"""Every write to disk."""
