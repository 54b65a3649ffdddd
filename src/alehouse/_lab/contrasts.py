"""What a change to the game did, in plain sentences. Only a clear difference is reported."""

from alehouse._lab.findings import Finding, Level
from alehouse._lab.phrases import span
from alehouse._lab.results import Difference, Measured

# Lesser figures either repeat one of these, or are so many that they would bury them.
_HEADLINES = (
    "no_decision_rate",
    "no_move_rate",
    "no_choice_rate",
    "draw_rate",
    "tie_break_rate",
    "seat_edge",
    "ladder_edge",
    "real_choice_rate",
    "comeback_rate",
    "rounds",
    "moves",
    "pot",
)
_MOST_LESSER = 3


def contrasts(first: Measured, side: Measured) -> list[Finding]:
    """How `side` differs from the first: the largest changes for worse or better, and then the rest."""
    clear = sorted([each for each in side.differences.values() if each.is_clear], key=_size, reverse=True)
    if not clear:
        return [Finding("same", "No clear difference in any figure.")]
    headlines = [each for each in clear if each.after.metric.name in _HEADLINES]
    # One seat's gain is the others' loss, so the largest stands for all.
    seats = [each for each in headlines if each.after.metric.name == "seat_edge"]
    headlines = [each for each in headlines if each not in seats[1:]]
    found = [_finding(first, side, each) for each in headlines or clear[:_MOST_LESSER]]
    found.sort(key=lambda finding: finding.level == "different")
    if not headlines:
        found.insert(0, Finding("same", "No clear difference in fairness, agency, skill or pace."))
    return found


def _size(difference: Difference) -> float:
    if difference.unit == "edge":
        return abs(difference.value)
    return abs(difference.value) / (abs(difference.before.value) + abs(difference.after.value) + 1)


def _finding(first: Measured, side: Measured, difference: Difference) -> Finding:
    before, after = difference.before, difference.after
    way = "up" if difference.value > 0 else "down"
    unit = " points" if difference.unit == "edge" else ""
    text = (
        f"{side.label_of(after)}: {way} from {before} to {after}{' points' if after.unit == 'edge' else ''} "
        f"(a change of {span(difference.ci, difference.unit)}{unit})."
    )
    gain = after.metric.better * difference.value
    if after.metric.name == "seat_edge":
        gain = _unfairness(first) - _unfairness(side)
    level: Level = "better" if gain > 0 else "worse" if gain < 0 else "different"
    return Finding(level, text, [after], _size(difference))


def _unfairness(side: Measured) -> float:
    return max(abs(edge.value) for edge in side.all_of("seat_edge"))
