"""Styrok, from The Denary Realms."""
