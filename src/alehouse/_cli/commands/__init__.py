"""One module for each command, with a Typer-style function called `command`."""
