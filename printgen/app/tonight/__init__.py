"""The Tonight screen, which serves the event to phones."""
