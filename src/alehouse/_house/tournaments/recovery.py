"""Letting an organiser back in who has lost their browser.

A key is signed, not stored, so another process can make one while the server runs. It signs the organiser's
present token, which using it replaces, so it works once.
"""

import time

from sqlalchemy import Engine, select

from alehouse._house.gathering.door import RECOVERIES_LISTED, RECOVERY_KEY_SECONDS
from alehouse._house.tokens import same_secret
from alehouse._house.tournaments.model import Change, Head, Tournament
from alehouse._house.tournaments.schema import tournaments


def organiser_keys(engine: Engine) -> list[tuple[str, str, str]]:
    """The latest unfinished tournaments, each as its id, its title and a key to its organiser's place."""
    unfinished = select(tournaments.c.head).where(tournaments.c.status.in_(["open", "running"]))
    with engine.connect() as connection:
        rows = connection.execute(unfinished.order_by(tournaments.c.changed.desc()).limit(RECOVERIES_LISTED))
        heads = [Head.model_validate(row.head) for row in rows]
    expires = str(int(time.time() + RECOVERY_KEY_SECONDS))
    return [(head.id, head.settings.title, _key(Tournament(head), expires)) for head in heads]


def is_key(tournament: Tournament, key: str | None) -> bool:
    expires = (key or "").partition("-")[0]
    return expires.isdecimal() and same_secret(key, _key(tournament, expires)) and time.time() < int(expires)


def hand_over(tournament: Tournament, token_hash: str) -> Change:
    """An organiser who also plays gets that place back too."""
    old = tournament.head.organiser_hash
    own = [each for each in tournament.entrants.values() if each.token_hash == old]
    return Change(
        tournament.head.but(organiser_hash=token_hash), [each._replace(token_hash=token_hash) for each in own]
    )


def _key(tournament: Tournament, expires: str) -> str:
    return f"{expires}-{tournament.derive(f'recovery {expires} {tournament.head.organiser_hash}')[:32]}"
