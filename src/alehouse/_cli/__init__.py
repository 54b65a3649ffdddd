"""The command line. Each module in `commands` is one command, imported only when it is needed."""

from alehouse._cli.frame import main

__all__ = ["main"]
