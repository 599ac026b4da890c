"""The entries in Word and Markdown documents."""
