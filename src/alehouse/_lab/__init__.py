"""Bots playing in bulk: the arena, which compares bots, and the lab, which studies games."""
