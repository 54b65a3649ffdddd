"""Kholiast, an elven game for the standard deck and two dice."""
