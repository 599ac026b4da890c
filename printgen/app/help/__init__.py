"""Help: the guide and the reference, shown as pages of the app."""
