"""Other people's games: the classes that they subclass, and what presents them to the engine."""
