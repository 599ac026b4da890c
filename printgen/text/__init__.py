"""Plain text: unseen characters, loose spelling, and what each writing system needs."""
