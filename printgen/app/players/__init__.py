"""The Players screen: the casting board, and the email drafts."""
