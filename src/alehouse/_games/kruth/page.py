"""The rules pages of Suits and Dagger."""

from alehouse._core.rules_page import NOTICE, Credit, Example, Grid, RulesPage, Ruling, Section

_SUITS_RECORD = """
format = 1
game = "suits"
players = ["Ilse", "Oren"]
chance = [
  "sun-fate", "sun-life", "wind-kings", "water-truth", "stone-death",
  "water-kings", "water-life", "sun-truth", "stone-deceit", "wind-death", "stone-life",
]
moves = [
  "p1 pass", "p2 discard sun-truth draw", "p1 discard stone-death take", "p2 pass", "p1 pass", "p2 pass",
]
"""

_DAGGER_RECORD = """
format = 1
game = "dagger"
players = ["Ilse", "Oren"]
chance = [
  "sun-deceit", "sun-fate", "sun-life", "wind-truth", "stone-truth",
  "sun-kings", "water-fate", "water-life", "water-truth", "stone-life", "wind-death",
]
moves = ["p1 dagger sun-deceit", "p2 show sun-kings", "p1 steal sun-kings"]
"""


def _setting_up(deceit: int) -> Section:
    return Section(
        "Setting up",
        (
            "The Kruth deck has 24 cards: six ranks in each of the suits Sun, Wind, Water and "
            "Stone. Everyone pays the stake, called the ante, and is dealt five cards. The "
            "rest is the face-down stock.",
        ),
        grid=Grid(
            ("Rank", "Kings", "Fate", "Life", "Truth", "Deceit", "Death"),
            (("Points", "5", "4", "3", "2", str(deceit), "0"),),
        ),
    )


_TURN = Section(
    "Your turn",
    ("A round is one turn each. Do one of these:",),
    (
        "Draw: pay an ante, take a card from the stock, and discard one that you already held, face up.",
        "Take: the same, but take the top discard instead.",
        "Pass: keep your hand. You may still change a card in a later round.",
        "Fold: leave the hand without showing your cards. What you paid stays in the pot.",
    ),
)
_SCORING = (
    "A hand scores the points of its best single suit; its other cards count for nothing. The best score "
    "takes the pot. Tied players each draw a card, and the most points wins. If only one player is left "
    "before then, they take the pot without showing."
)
_RULINGS = (
    Ruling(
        "The Kruth deck is 24 cards in four suits, so at most four can play.",
        "The source assumes that you know the deck. This is the one described at "
        "blackmarches.wikidot.com/kruth.",
    ),
    Ruling(
        "When a card must come from an empty stock, the discards are shuffled to become the stock. With both "
        "empty, you cannot draw.",
        "Four players leave a stock of only four cards, and the source does not say what follows it.",
    ),
    Ruling(
        "One card is enough for a suit.", "The source sets no least number, and a lone card has points too."
    ),
    Ruling(
        "In a tie, only the tied players draw, from all 24 cards gathered and shuffled.",
        "A beaten hand should not win on a draw, and the stock may be too thin to draw from.",
    ),
)
_CREDITS = (
    Credit(
        "Suits and Dagger are by DustMight, for the Kruth deck of Armageddon MUD.",
        "https://www.armageddon.org",
    ),
    Credit(
        "The make-up of the Kruth deck follows the Black Marches wiki.",
        "http://blackmarches.wikidot.com/kruth",
    ),
)

SUITS_PAGE = RulesPage(
    introduction="Suits is a quick gambling game for two to four. Every new card costs another ante, so the "
    "question is always whether your hand is worth improving.",
    sections=(
        Section("The aim", ("Hold the most points in a single suit at the showdown, and take the pot.",)),
        _setting_up(deceit=1),
        _TURN,
        Section(
            "The showdown",
            (
                "Hands are shown after round three, or sooner after a quiet round, in which "
                "nobody drew or took.",
                _SCORING,
            ),
        ),
    ),
    example=Example(
        (
            "The ante is 1. Ilse holds Sun Fate and Sun Life, worth 7 together; her Wind Kings is worth "
            "only 5 alone. She passes. Oren has Water Kings and Water Life. He pays 1, discards Sun Truth "
            "and draws Stone Life, which is no help.",
            "In round two Ilse pays 1 to take that Sun Truth, and Oren passes. Both pass in round three.",
            "Ilse scores 9 in Sun, and Oren scores 8 in Water. Ilse takes the pot of 4, a gain of 2.",
        ),
        _SUITS_RECORD,
    ),
    rulings=_RULINGS,
    credits=_CREDITS,
    notice=NOTICE,
)

DAGGER_PAGE = RulesPage(
    introduction="Dagger is the back-alley cousin of Suits, for two to four. You still collect one suit, "
    "but a Death puts you out on the spot, and a Deceit lets you rob the table.",
    tip="As written, the deal alone decides 85% of games for two, 69% for three and 50% for four. For more "
    "play, use the house rule deaths=after_deal (two or three players): nobody is dealt a Death.",
    sections=(
        Section("The aim", ("Stay alive, and hold the most points in a single suit at the showdown.",)),
        _setting_up(deceit=0),
        _TURN,
        Section(
            "Death",
            (
                "If you receive a Death, in the deal or later, you show it and are out, and your coins stay "
                "in the pot. A lone survivor wins at once. If nobody is left, the pot stays, and everyone "
                "antes for a new hand from all 24 cards.",
            ),
        ),
        Section(
            "The dagger",
            ("On your turn, before your move, you may play a Deceit as a dagger. It leaves play, and then:",),
            (
                "Each opponent answers in turn. They bribe, paying two antes; or turn cloak, playing a "
                "Deceit of their own, and the first cloak costs you an ante; or become a mark, showing a "
                "card with the most points in their hand.",
                "You steal as many of the shown cards as you like. The rest stay with their owners.",
                "You discard down to five. A Deceit discarded now leaves play.",
                "Starting with you, everyone left with four cards pays an ante and draws, at the risk of a "
                "Death. Then your turn goes on, and may include another dagger.",
            ),
            numbered=True,
        ),
        Section(
            "The showdown",
            (
                "Only a quiet round, with no draw, take or dagger, brings the showdown. If "
                "round three is not quiet, more rounds follow until one is, and in those you "
                "may only play a dagger or pass.",
                _SCORING,
            ),
        ),
    ),
    example=Example(
        (
            "The ante is 1. Ilse holds Sun Fate and Sun Life, and plays Sun Deceit as a dagger. Oren has no "
            "Deceit to turn cloak with and grudges the bribe of 2, so he shows his best card, Sun Kings.",
            "Ilse steals it. She has five cards again, and scores 12 in Sun. Oren is down to four, so he "
            "must pay 1 and draw. He draws Wind Death, and is out.",
            "As the lone survivor, Ilse takes the pot of 3, a gain of 2.",
        ),
        _DAGGER_RECORD,
    ),
    rulings=(
        *_RULINGS,
        Ruling(
            "Deaths are checked when the whole deal, the whole move, or all of a dagger's "
            "refills are complete.",
            "The source allows for everyone dying, which could not happen if the last one "
            "standing won mid-deal.",
        ),
        Ruling("A card drawn to break a tie kills nobody.", "It is only compared, and never joins a hand."),
        Ruling(
            "If the twentieth hand also leaves nobody, all coins go back and nobody wins.",
            "Hands could wipe out the table for ever, and every game must end.",
        ),
        Ruling(
            "After a dagger, everyone holding four cards pays an ante and draws: the dagger and the "
            "turn-cloaks as well as the marks.",
            "The source demands five cards at all times, and an ante for each card dealt.",
        ),
        Ruling(
            "A Deceit discarded to draw or take is an ordinary discard.",
            "The source removes Deceits only when a dagger is settled.",
        ),
        Ruling(
            "A dagger waits for its holder's turn, and only a quiet round brings the showdown.",
            "The source allows a dagger at any time before the hand ends. In a game of turns, that means "
            "giving everyone a last chance.",
        ),
    ),
    credits=_CREDITS,
    notice=NOTICE,
)
