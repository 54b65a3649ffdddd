"""A game's rules page as plain text in named parts, for a terminal, a browser or paper to lay out."""

from dataclasses import dataclass

NOTICE = (
    "This is an unofficial adaptation, neither made nor endorsed by the game's author. Coins are play money."
)


@dataclass(frozen=True)
class Grid:
    """A small table. Every row is as long as the header."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Section:
    """Shown in this order: the heading, the paragraphs, the points as a list, the grid."""

    heading: str
    paragraphs: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    numbered: bool = False
    grid: Grid | None = None


@dataclass(frozen=True)
class Example:
    """A worked example. `record` is the game that it tells of, as TOML, so that it can be checked."""

    paragraphs: tuple[str, ...]
    record: str = ""


@dataclass(frozen=True)
class Ruling:
    """What we decided where the source is silent, and why."""

    ruling: str
    reason: str


@dataclass(frozen=True)
class Credit:
    text: str
    url: str | None = None


@dataclass(frozen=True)
class RulesPage:
    """The house rules are not here: they come from the game's definition."""

    introduction: str = ""
    sections: tuple[Section, ...] = ()
    example: Example | None = None
    rulings: tuple[Ruling, ...] = ()
    credits: tuple[Credit, ...] = ()
    notice: str = ""
    tip: str = ""  # advice on the setup, to be shown prominently before a game
