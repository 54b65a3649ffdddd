"""Tournaments, with their entrants, matches, games and prizes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _part(name: str, keys: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        f"tournament_{name}",
        sa.Column("tournament", sa.String(32), sa.ForeignKey("tournaments.id"), primary_key=True),
        *(sa.Column(key, sa.Integer, primary_key=True) for key in keys),
        *columns,
    )


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("status", sa.String(16), nullable=False, index=True),
        sa.Column("changed", sa.Double, nullable=False),
        sa.Column("head", sa.JSON, nullable=False),
    )
    _part(
        "entrants",
        ["id"],
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("token_hash", sa.String(64)),
        sa.Column("status", sa.String(16), nullable=False),
    )
    _part(
        "matches",
        ["round", "place"],
        sa.Column("one", sa.Integer),
        sa.Column("other", sa.Integer),
        sa.Column("opener", sa.Integer),
        sa.Column("ruling", sa.String(16)),
        sa.Column("winner", sa.Integer),
    )
    _part(
        "games",
        ["round", "place", "number"],
        sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), nullable=False, index=True),
        sa.Column("first_seat", sa.Integer, nullable=False),
        sa.Column("second_seat", sa.Integer, nullable=False),
        sa.Column("method", sa.String(32), nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("winner", sa.Integer),
    )
    _part("prizes", ["entrant"], sa.Column("coins", sa.BigInteger, nullable=False))
