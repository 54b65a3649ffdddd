"""Floop tournaments.

The rules are plain functions from a `Tournament` to a `Change`. The server's `Director` stores each change
before it applies it; the command line applies the same changes in memory.
"""
