"""One module for each command, with a Typer-style function called `command`.

A module that also has `parse` reads its own arguments, and `command` is given the result.
"""
