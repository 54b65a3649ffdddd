"""What anyone at a gathering may ask for: a name, a seat, a move, a word."""

from alehouse._house.errors import Refusal
from alehouse._house.gathering import seating
from alehouse._house.gathering.setups import Bet
from alehouse._house.gathering.visit import Visit
from alehouse._house.limits import CHAT_LENGTH
from alehouse._house.requests import Reply, Requests, anyone
from alehouse._house.text import clean_line
from alehouse._house.tokens import digest, new_token

requests = Requests[Visit]()


@requests.allow(anyone)
async def watch(visit: Visit, /, table: str) -> None:
    visit.table_id = visit.gathering.state.table(table).id
    visit.show(visit.gathering.public())
    visit.follow_game()


@requests.allow(anyone)
async def join(visit: Visit, /, name: str, sit: bool = True) -> Reply:
    gathering, token = visit.gathering, new_token()
    async with gathering.change() as draft:
        state = draft.state
        if visit.member_id:
            raise Refusal("conflict", "You have joined already.")
        if state.locked or visit not in gathering.visits:
            raise Refusal("forbidden", "The host has locked this gathering.")
        member = seating.add_member(state, gathering.house.limits, name)
        member.token_hash = digest(token)
        member.wants_table = visit.table_id if sit else None
        member.waiting = state.approval
        if not member.waiting:
            seating.let_in(draft, member)
        draft.afterwards.append(lambda: setattr(visit, "member_id", member.id))
    return {"token": token}


@requests.allow(Visit.as_member)
async def move(visit: Visit, /, move: str, turn: str) -> Reply:
    game, seat = visit.own_seat()
    return None if await game.play(seat, move, turn) else {"repeated": True}


@requests.allow(Visit.as_member)
async def why_not(visit: Visit, /, move: str) -> Reply:
    game, seat = visit.own_seat()
    return {"text": game.why_not(seat, move)}


@requests.allow(Visit.as_member)
async def sit(visit: Visit, /, table: str | None = None, member: str | None = None) -> None:
    async with visit.gathering.change() as draft:
        seating.sit(draft.state, visit.acting_for(draft.state, member).id, visit.table(draft.state, table))


@requests.allow(Visit.as_member)
async def sit_out(visit: Visit, /, member: str | None = None) -> None:
    async with visit.gathering.change() as draft:
        seating.stand(draft.state, visit.acting_for(draft.state, member).id)


@requests.allow(Visit.as_member)
async def bet(visit: Visit, /, coins: Bet, member: str | None = None) -> None:
    async with visit.gathering.change() as draft:
        bettor = visit.acting_for(draft.state, member)
        bets = draft.state.home_of(bettor.id).setup.bets
        if bets is None:
            raise Refusal("conflict", "Everyone at this table pays the same stake.")
        if not bets.least <= coins <= bets.most:
            raise Refusal("invalid", f"A bet here is from {bets.least:,} to {bets.most:,} coins.")
        if coins > max(bettor.purse, bets.least):
            raise Refusal("invalid", f"That is more than {bettor.name}'s purse holds.")
        bettor.bet = coins


@requests.allow(Visit.as_member)
async def start(visit: Visit, /, table: str | None = None) -> None:
    async with visit.gathering.change() as draft:
        chosen = visit.table(draft.state, table)
        if not visit.is_host and visit.member_id not in chosen.seats:
            raise Refusal("forbidden", "Only the host, or someone seated at this table, can deal.")
        visit.gathering.deal(draft, chosen)


@requests.allow(Visit.as_member)
async def stand_in(visit: Visit, /, on: bool = True, member: str | None = None) -> None:
    """If the host is away too, any member may call one for someone absent, lest the table be stuck."""
    gathering = visit.gathering
    deserted = not any(other.is_host or other.member_id == member for other in gathering.visits)
    player = (
        gathering.state.member(member) if member and deserted else visit.acting_for(gathering.state, member)
    )
    seated = gathering.game_of(player.id)
    if seated is None or player.bot:
        raise Refusal("conflict", "A bot can stand in only for a person who is in a game.")
    game, seat = seated
    await game.set_stand_in(seat, on)


@requests.allow(Visit.as_member)
async def chat(visit: Visit, /, text: str) -> None:
    speaker = visit.as_member()
    if speaker.muted:
        raise Refusal("forbidden", "The host has muted you.")
    line = clean_line(text, "message", CHAT_LENGTH)
    visit.gathering.chat_rate.spend(speaker.id)
    async with visit.gathering.change() as draft:
        draft.say(line, speaker)


@requests.allow(Visit.as_solo_player)
async def hint(visit: Visit, /) -> Reply:
    game, seat = visit.own_seat()
    if not game.is_running or seat not in game.state.to_move:
        raise Refusal("conflict", "It is not your turn.")
    advice = await visit.gathering.house.minds.hint(game.position(), seat)
    return {"advice": [{**each, "label": game.label(each["move"])} for each in advice]}


@requests.allow(Visit.as_solo_player)
async def undo(visit: Visit, /) -> None:
    game, seat = visit.own_seat()
    await game.undo(seat)


@requests.allow(Visit.as_solo_player)
async def skip(visit: Visit, /) -> None:
    game, seat = visit.own_seat()
    game.skip(seat)
