"""Suits and Dagger, by DustMight, for the Kruth deck of Armageddon MUD."""
