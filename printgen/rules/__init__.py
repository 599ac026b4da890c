"""The two games' rules: plain values in and out, no I/O."""
