"""Reading a gathering's ledger."""

from collections import Counter
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import select

from alehouse._house.storage.schema import ledger
from alehouse._house.storage.store import Store
from alehouse._house.text import csv_text


async def read_entries(store: Store, gathering_id: str) -> list[dict[str, Any]]:
    rows = await store.read(select(ledger).where(ledger.c.gathering == gathering_id).order_by(ledger.c.n))
    balances: Counter[str] = Counter()
    entries = []
    for row in rows:
        balances[row.payer] -= row.coins
        balances[row.payee] += row.coins
        entries.append(
            {
                "n": row.n,
                "time": row.time,
                "from": row.payer_name,
                "to": row.payee_name,
                "coins": row.coins,
                "reason": row.reason,
                "game": row.game,
                "from_balance": balances[row.payer],
                "to_balance": balances[row.payee],
            }
        )
    return entries


def as_csv(entries: list[dict[str, Any]]) -> str:
    columns = {
        "n": "Entry",
        "time": "Time (UTC)",
        "from": "From",
        "to": "To",
        "coins": "Coins",
        "reason": "Reason",
        "from_balance": "Payer now has",
        "to_balance": "Payee now has",
        "game": "Game",
    }
    dated = (
        {**entry, "time": f"{datetime.fromtimestamp(entry['time'], UTC):%Y-%m-%d %H:%M:%S}"}
        for entry in entries
    )
    return csv_text([list(columns.values()), *([entry[key] for key in columns] for entry in dated)])
