"""The whole printout: cards first, so that duplex starts on a front, then the rules and table sheets."""

import io
from dataclasses import dataclass
from functools import partial

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Spacer,
)

from alehouse._art.drawing import group, line, solid
from alehouse._art.palette import DARK_GOLD
from alehouse._art.paths import star
from alehouse._core.errors import SetupError
from alehouse._core.game import Game
from alehouse._print.card_sheets import PER_SHEET, draw_card_sheets
from alehouse._print.deck import cards_to_print
from alehouse._print.options import MM, PrintOptions
from alehouse._print.painting import paint
from alehouse._print.rules_sheet import describe_table, rules_story
from alehouse._print.table_sheets import Sheet, table_sheets
from alehouse._print.typography import CENTRED, ITALIC, NOTE, REGULAR, TITLE, fit, fonts, text

_MARGIN, _GUTTER, _MASTHEAD = 16 * MM, 8 * MM, 31 * MM
_SUMMARY = ParagraphStyle("summary", CENTRED, fontName=ITALIC, fontSize=12, leading=15)


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    card_pages: int
    pages: int


def make_printout(game: Game, options: PrintOptions) -> Printout:
    """Raises `SetupError` for a game that has neither rules text nor cards to print."""
    fonts()
    output = io.BytesIO()
    document = _Document(output, game, options)
    page = game._definition.wording.page
    if not (document.cards or page.introduction or page.sections):
        raise SetupError(f"{game.title} has no rules text to print; give the game some, or ask for its cards")
    document.lay_out()
    card_pages = -(-len(document.cards) // PER_SHEET) * (2 if options.backs else 1)
    return Printout(output.getvalue(), card_pages, document.canv.getPageNumber() - 1)


class _Document(BaseDocTemplate):
    def __init__(self, output: io.BytesIO, game: Game, options: PrintOptions) -> None:
        super().__init__(
            output,
            pagesize=options.paper.size,
            title=f"{game.title}: print and play",
            author="",
            subject=game._definition.summary,
            creator="Alehouse",
            lang="en",
            initialFontName=REGULAR,
            invariant=True,  # no date inside, so the same choices give the same file
        )
        self._game, self._options = game, options
        self._column = (options.paper.size[0] - 2 * _MARGIN - _GUTTER) / 2
        self.cards = cards_to_print(game, options)
        self._duplex = options.backs and bool(self.cards)

    def lay_out(self) -> None:
        self.addPageTemplates(
            [
                PageTemplate("first", self._columns(_MASTHEAD), self._masthead, autoNextPageTemplate="later"),
                PageTemplate("later", self._columns(0), self._footer),
            ]
        )
        story: list[Flowable] = list(rules_story(self._game, self._column))
        for number, sheet in enumerate(table_sheets(self._game, self._options)):
            name = f"sheet-{number}"
            self.addPageTemplates(PageTemplate(name, self._columns(0), partial(self._table_sheet, sheet)))
            story += [NextPageTemplate(name), PageBreak(), Spacer(0, 0)]
        self.build(story)

    def beforeDocument(self) -> None:  # noqa: N802
        self.canv.setViewerPreference("PrintScaling", "None")
        draw_card_sheets(self.canv, self.cards, self._options)

    def _columns(self, headroom: float) -> list[Frame]:
        height = self._options.paper.size[1] - 2 * _MARGIN - headroom
        lefts = (_MARGIN, _MARGIN + self._column + _GUTTER)
        return [Frame(left, _MARGIN, self._column, height, 0, 0, 0, 0) for left in lefts]

    def _masthead(self, canvas: Canvas, document: BaseDocTemplate) -> None:
        width, height = self._options.paper.size
        top, half = height - _MARGIN + 4 * MM, width / 2 - _MARGIN
        heading: list[Flowable] = [
            text(self._game.title, TITLE),
            text(self._game._definition.summary, _SUMMARY),
            text(describe_table(self._game), NOTE),
        ]
        fit(canvas, heading, _MARGIN, top - 27 * MM, 2 * half, 27 * MM)
        rule = group(
            line(f"M{-half} 0H-10M10 0H{half}", DARK_GOLD, 0.7), solid(star(0, 0, 6, 2, 4), DARK_GOLD)
        )
        paint(canvas, rule, width / 2, top - 29.5 * MM, 1, low_ink=self._options.low_ink)
        self._footer(canvas, document)

    def _footer(self, canvas: Canvas, _: BaseDocTemplate) -> None:
        note = text(f"The rules of {self._game.title}, page {self.page}", NOTE)
        fit(canvas, [note], _MARGIN, 8 * MM, self._options.paper.size[0] - 2 * _MARGIN, 5 * MM)

    def _table_sheet(self, sheet: Sheet, canvas: Canvas, _: BaseDocTemplate) -> None:
        if self._duplex and canvas.getPageNumber() % 2 == 0:
            canvas.setPageSize(self._options.paper.size)
            canvas.showPage()  # a mat needs a leaf of its own
        canvas.saveState()
        sheet(canvas)
        canvas.restoreState()
