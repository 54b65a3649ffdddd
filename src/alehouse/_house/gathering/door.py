"""Getting in: by a token, by the invite, or by a one-time key to a member's place."""

import time

from sqlalchemy import Engine, Executable, delete, insert, select

from alehouse._core.voice import counted
from alehouse._house.audience import Client, encode
from alehouse._house.errors import Refusal
from alehouse._house.gathering.gathering import Gathering
from alehouse._house.gathering.state import HOST, GatheringState
from alehouse._house.gathering.visit import Visit
from alehouse._house.storage.schema import door_keys, gatherings
from alehouse._house.tokens import digest, new_token, same_secret

REISSUED_KEY_SECONDS = 24 * 3600
RECOVERY_KEY_SECONDS = 3600
RECOVERIES_LISTED = 20
TABS_PER_MEMBER = 8


def make_key(gathering_id: str, member_id: str, seconds: float) -> tuple[str, list[Executable]]:
    """A key, and the statements that make it the only one to that member's place."""
    key = new_token()
    row = {
        "digest": digest(key),
        "gathering": gathering_id,
        "member": member_id,
        "expires": time.time() + seconds,
    }
    return key, [_drop_keys(gathering_id, member_id), insert(door_keys).values(row)]


def _drop_keys(gathering_id: str, member_id: str) -> Executable:
    return delete(door_keys).where(door_keys.c.gathering == gathering_id, door_keys.c.member == member_id)


def recovery_keys(engine: Engine) -> list[tuple[str, GatheringState, str]]:
    """The latest hosted gatherings, each as its id, its state and a new key to its host's place."""
    hosted = select(gatherings).where(gatherings.c.state.not_like('%"invite":null%'))
    with engine.connect() as connection:
        rows = connection.execute(hosted.order_by(gatherings.c.changed.desc()).limit(RECOVERIES_LISTED)).all()
    found = []
    with engine.begin() as connection:
        for row in rows:
            key, statements = make_key(row.id, HOST, RECOVERY_KEY_SECONDS)
            for statement in statements:
                connection.execute(statement)
            found.append((row.id, GatheringState.model_validate_json(row.state), key))
    return found


async def admit(
    gathering: Gathering,
    client: Client,
    address: str,
    token: str | None,
    invite: str | None,
    table: str | None,
) -> Visit:
    fresh = await _redeem(gathering, token) if token and not gathering.state.owner_of(token) else None
    gathering.check_in_memory()
    state = gathering.state
    member = state.owner_of(fresh or token)
    if member is None:
        if not (state.invite and same_secret(invite, state.invite)):
            raise Refusal("forbidden", "This link does not work any more. Ask the host for a new one.")
        if state.locked:
            raise Refusal("forbidden", "The host has locked this gathering.")
        # Members are not counted, so that a crowd of spectators cannot shut a player out.
        most = gathering.house.limits.spectators_per_gathering
        if sum(visit.member_id is None for visit in gathering.visits) >= most:
            raise Refusal("limit", f"This gathering is full, with {counted(most, 'spectator')}.")
    elif sum(visit.member_id == member.id for visit in gathering.visits) >= TABS_PER_MEMBER:
        oldest = next(visit for visit in gathering.visits if visit.member_id == member.id)
        gathering.leave(oldest)
        oldest.client.dismiss(Refusal("conflict", "You have this gathering open in too many other tabs."))
    visit = Visit(gathering, client, member.id if member else None, address)
    if table in state.tables:
        visit.table_id = table
    client.send(encode({"type": "welcome", "token": fresh}))
    gathering.enter(visit)
    if seated := gathering.game_of(visit.member_id):
        game, seat = seated
        await game.welcome_back(seat)
    return visit


async def _redeem(gathering: Gathering, key: str) -> str | None:
    """Swaps a key for a token that whoever handed over the key has never seen."""
    query = select(door_keys.c.member).where(
        door_keys.c.digest == digest(key),
        door_keys.c.gathering == gathering.id,
        door_keys.c.expires > time.time(),
    )
    store = gathering.house.store
    if not await store.read(query):
        return None
    token = new_token()
    async with gathering.change() as draft:
        rows = await store.read(query)  # Again under the lock, so that two who race cannot both use it.
        member = draft.state.members.get(rows[0].member) if rows else None
        if member is None:
            return None
        member.token_hash = digest(token)
        draft.also.append(_drop_keys(gathering.id, member.id))
        draft.afterwards.append(
            lambda: gathering.dismiss(member.id, "Your place was opened on another device.")
        )
    return token
