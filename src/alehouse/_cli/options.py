"""The arguments that several Typer commands share."""

from pathlib import Path
from typing import Annotated

import typer

from alehouse._cli import opening
from alehouse._cli.opening import find_game as find_game
from alehouse._cli.opening import open_game as open_game
from alehouse._cli.opening import open_record as open_record
from alehouse._cli.opening import read_rules as read_rules
from alehouse._cli.opening import read_stake as read_stake

GAME_HELP = opening.GAME_HELP

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help=opening.PLAYERS_HELP)]
Stake = Annotated[str | None, typer.Option("--stake", metavar="N", help=opening.STAKE_HELP)]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help=opening.RULE_HELP)]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help=opening.SEED_HELP)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Ascii = Annotated[bool, typer.Option("--ascii", help=opening.ASCII_HELP)]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.", readable=False)]
GameFile = Annotated[
    str | None,
    typer.Option("--game", metavar="FILE", help="The Python file of the record's game, which is then run."),
]
