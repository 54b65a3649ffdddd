"""Floop, from the world of Solus Mari."""
