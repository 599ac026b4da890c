"""Who plays whom: reads a sign-up table, and finds the best casting."""
