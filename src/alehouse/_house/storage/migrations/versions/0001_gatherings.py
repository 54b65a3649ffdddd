"""Gatherings, their ledger and chat, and games."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "gatherings",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("changed", sa.Double, nullable=False, index=True),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "ledger",
        sa.Column("gathering", sa.String(32), sa.ForeignKey("gatherings.id"), primary_key=True),
        sa.Column("n", sa.Integer, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("payer", sa.String(32), nullable=False),
        sa.Column("payer_name", sa.Text, nullable=False),
        sa.Column("payee", sa.String(32), nullable=False),
        sa.Column("payee_name", sa.Text, nullable=False),
        sa.Column("coins", sa.BigInteger, sa.CheckConstraint("coins > 0"), nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("game", sa.String(32)),
    )
    op.create_table(
        "chat",
        sa.Column("gathering", sa.String(32), sa.ForeignKey("gatherings.id"), primary_key=True),
        sa.Column("n", sa.Integer, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("member", sa.String(32)),
        sa.Column("name", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "door_keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("gathering", sa.String(32), sa.ForeignKey("gatherings.id"), nullable=False, index=True),
        sa.Column("member", sa.String(32), nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.String(64), nullable=False, index=True),
        sa.Column("started", sa.Double, nullable=False),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("deal", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("undos", sa.Integer, nullable=False),
        sa.Column("stand_ins", sa.JSON, nullable=False),
        sa.Column("result", sa.JSON),
    )
    op.create_table(
        "moves",
        sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("n", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("chance", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
