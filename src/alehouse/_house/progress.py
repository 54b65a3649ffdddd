"""How far a game has got. A move makes a new `Progress`, so the old one stands until the move is stored."""

from collections.abc import Sequence

import alehouse
from alehouse._core import registry
from alehouse._house.thinking import Position


class Progress:
    def __init__(self, start: Position, state: alehouse.State) -> None:
        self.state = state
        self.position = start._replace(outcomes=state.outcomes, moves=state.history)
        if start.source not in registry.BUILT_IN:
            # A plug-in that cannot show a position must fail now, before that position is stored.
            for seat in (None, *range(start.players)):
                state.view(seat)

    @classmethod
    def replay(cls, position: Position, script: Sequence[str]) -> "Progress":
        """`script` is a whole scripted deal, of which the position may have used only a part."""
        outcomes = [*position.outcomes, *script[len(position.outcomes) :]]
        return cls(position, position._replace(outcomes=outcomes).replay())

    def after(self, seat: int, move: str) -> "Progress":
        state = self.state.copy()
        state.play(seat, move)
        return Progress(self.position, state)

    def before_last_move_of(self, seat: int, script: Sequence[str]) -> "Progress":
        """Chance outcomes after that point are forgotten, so an undo gives no look at the deck."""
        moves = self.position.moves
        kept = moves[: max(n for n, (mover, _) in enumerate(moves) if mover == seat)]
        used = self.position._replace(moves=kept).replay().outcomes
        return Progress.replay(self.position._replace(outcomes=used, moves=kept), script)

    def moves_of(self, seat: int) -> list[str]:
        return [move for mover, move in self.position.moves if mover == seat]

    def looks_like(self, other: "Progress") -> bool:
        """Whether a spectator cannot tell the two apart."""
        return self.state.view(None).to_dict() == other.state.view(None).to_dict()
