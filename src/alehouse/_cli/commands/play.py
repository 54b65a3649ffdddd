"""alehouse play"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alehouse._cli.options import (
    GAME_HELP,
    Ascii,
    Players,
    Rules,
    Seed,
    Stake,
    open_record,
    read_rules,
    read_stake,
)
from alehouse._core import registry
from alehouse._core.errors import SetupError
from alehouse._core.game import Game, configure
from alehouse._core.setup import as_name

if TYPE_CHECKING:
    from alehouse._terminal.prompter import Prompter


def command(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAME_HELP, show_default=False)] = None,
    players: Players = None,
    stake: Stake = None,
    rules: Rules = None,
    seed: Seed = None,
    seat: Annotated[
        list[str] | None,
        typer.Option(
            metavar="human|BOT",
            help="Who sits in each seat in turn: human, random, regular, expert or expert:N. "
            "By default you sit first, against regulars.",
        ),
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="The name of each person in turn.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the game in this file.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    ascii_only: Ascii = False,
) -> None:
    """Play in the terminal, against bots or round one keyboard.

    Examples:
      alehouse play floop
      alehouse play dagger --rule deaths=after_deal
      alehouse play styrok --seat human --seat expert --save duel.toml
      alehouse play --resume duel.toml
    """
    from alehouse._terminal import seats
    from alehouse._terminal.evening import Evening
    from alehouse._terminal.prompter import Prompter, Quit
    from alehouse._terminal.screen import Screen

    prompter = Prompter(Screen(ascii_only))
    kinds = seats.read_kinds(seat or [])
    game_file = game if game and Path(game).is_file() else None
    save = save and save.expanduser()
    if resume is not None:
        for flag, value in (("--players", players), ("--stake", stake), ("--rule", rules), ("--name", name)):
            if value is not None:
                raise SetupError(f"{flag} cannot go with --resume: the saved game has its own")
        record = open_record(resume, game)
        Evening(prompter, seats.reseat(record.players, kinds), seed, game_file).resume(record, resume, save)
        return
    if players is None and len(kinds) > 1:
        players = len(kinds)
    with suppress(Quit, EOFError):
        chosen = _set_up(prompter, game, players, stake, rules or [])
        seated = seats.seat_players(kinds, chosen.players, name or [])
        Evening(prompter, seated, seed, game_file).deal(chosen, save)


def _set_up(
    prompter: "Prompter", name: str | None, players: int | None, stake: str | None, rules: Sequence[str]
) -> Game:
    from alehouse._terminal import lobby

    house_rules = read_rules(rules)
    definition = lobby.choose_game(prompter) if name is None else registry.open_source(name)
    game = configure(definition, players, read_stake(stake), house_rules)
    if game.name == "dagger" and "deaths" not in map(as_name, house_rules):
        return lobby.offer_after_deal(prompter, game, players)
    return game
