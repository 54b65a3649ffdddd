"""Results that are not won at the table: forfeits and corrections."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from alehouse._house.errors import Refusal
from alehouse._house.tournaments.entries import require_unfinished, with_fresh_pairing
from alehouse._house.tournaments.matches import Forfeit, Match, Outcome, Spot, outcome_of
from alehouse._house.tournaments.model import Change, Tournament
from alehouse._house.tournaments.rounds import new_match

Verdict = Literal["win", "forfeit", "draw", "as_played"]


def forfeited(match: Match, losers: Collection[int], how: Forfeit) -> Match:
    winner = next((player for player in match.present if player not in losers), None)
    return match._replace(ruling=Outcome(winner, how))


def departures(tournament: Tournament) -> list[Match]:
    """The current matches that someone forfeits by having left."""
    matches = []
    for match in tournament.undecided():
        gone = {
            each: status for each in match.present if (status := tournament.entrants[each].status) != "in"
        }
        if gone:
            matches.append(forfeited(match, gone, min(gone.values())))
    return matches


def no_shows(tournament: Tournament, absences: Sequence[tuple[Match, Collection[int]]]) -> Change:
    """Missing two Swiss rounds running withdraws a player, so that others stop waiting for them."""
    last_round = tournament.head.begun - 2
    absent_before = {
        player
        for match, outcome in tournament.decided()
        if match.spot.round == last_round and outcome.how == "no_show"
        for player in match.present
        if player != outcome.winner
    }
    twice = [player for _, absent in absences for player in absent if player in absent_before]
    return Change(
        entrants=[tournament.entrants[player]._replace(status="withdrawn") for player in twice],
        matches=[forfeited(match, absent, "no_show") for match, absent in absences],
    )


def why_no_correction(tournament: Tournament, match: Match) -> str | None:
    head, index = tournament.head, match.spot.round
    if len(match.present) < 2:
        return "Nobody was to play at that table."
    if index >= head.begun:
        return "That round has not begun."
    if not tournament.is_knockout(index):
        return (
            "The knockout has begun, so the Swiss results stand." if head.begun > head.swiss_rounds else None
        )
    return "Two later rounds rest on that result, so it stands." if index < head.begun - 2 else None


def correct(tournament: Tournament, spot: Spot, verdict: Verdict, winner: int | None) -> Change:
    """A forfeit without a winner is a loss for both. `as_played` lifts a ruling, and play may go on."""
    require_unfinished(tournament)
    match = tournament.match(spot)
    if why_not := why_no_correction(tournament, match):
        raise Refusal("conflict", why_not)
    match = match._replace(ruling=_ruling(tournament, match, verdict, winner))
    is_knockout, is_current = tournament.is_knockout(spot.round), spot.round == tournament.head.begun - 1
    outcome = outcome_of(match, tournament.played(match), tournament.settings.best_of, is_knockout)
    change = with_fresh_pairing(tournament, Change(matches=[match]))
    if outcome is None:
        if not is_current:
            raise Refusal(
                "conflict", "That match was never finished, and its round is over. Give it a result."
            )
        for entrant in map(tournament.entrant, match.present):
            if entrant.status != "in":
                raise Refusal("conflict", f"{entrant.name} is {entrant.status}. Reinstate them first.")
        return replace(change, head=tournament.head.but(resting_since=None))
    if is_current or not is_knockout or outcome.winner == tournament.outcomes[spot].winner:
        return change
    # The wrong player has gone through, so the next match starts afresh with the right one.
    following = tournament.match(Spot(spot.round + 1, spot.table // 2))
    first, second = following.players
    players = (first, outcome.winner) if spot.table % 2 else (outcome.winner, second)
    matches = [match, new_match(tournament, following.spot, players)]
    return replace(change, head=tournament.head.but(resting_since=None), matches=matches)


def _ruling(tournament: Tournament, match: Match, verdict: Verdict, winner: int | None) -> Outcome | None:
    if verdict == "as_played":
        return None
    if verdict == "draw":
        if tournament.is_knockout(match.spot.round):
            raise Refusal("invalid", "A knockout match cannot be drawn.")
        return Outcome(None, "corrected")
    if winner not in match.present and (verdict == "win" or winner is not None):
        raise Refusal("invalid", "The winner must be one of the two players at that table.")
    return Outcome(winner, "corrected" if verdict == "win" else "forfeit")
