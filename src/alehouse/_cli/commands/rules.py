"""alehouse rules"""

from typing import Annotated

import typer

from alehouse._cli.options import GAME_HELP, Ascii, find_game


def command(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAME_HELP, show_default=False)] = None,
    ascii_only: Ascii = False,
) -> None:
    """Learn a game: its rules, an example, rulings and house rules.

    Example: alehouse rules floop
    """
    from alehouse._terminal.rules import list_of_games, rules_of
    from alehouse._terminal.screen import Screen

    screen = Screen(ascii_only)
    if game is None:
        screen.show(list_of_games(screen))
        screen.say("\nFor one game's rules: alehouse rules GAME")
    else:
        screen.show(rules_of(find_game(game), screen))
