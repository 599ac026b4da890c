"""The typed event, its references and its casting."""
