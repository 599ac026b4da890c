"""How an event looks: its theme, wording, stock and templates, bundled or its own."""
