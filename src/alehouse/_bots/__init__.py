"""Players that choose from a view alone. None knows a game by name."""
