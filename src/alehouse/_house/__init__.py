"""Gatherings, live games, purses and their storage. Nothing here knows of HTTP."""
