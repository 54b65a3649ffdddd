"""Kholiast's rules page."""

from alehouse._core.rules_page import NOTICE, Credit, Example, Grid, RulesPage, Ruling, Section

_EXAMPLE_RECORD = """
format = 1
game = "kholiast"
players = ["Ilse", "Oren"]
chance = [
  "4D", "9D", "KS", "2H", "5H", "3C", "6C", "AD", "3S", "8S", "7H", "8H", "9C", "10C",
  "6", "5", "1", "2", "2", "4", "2D", "3D", "5D", "6D", "7D", "1", "1",
]
moves = ["p1 favor KS spades", "p2 lay"]
"""

PAGE = RulesPage(
    introduction="Kholiast is an elven game for two to six, played with the standard 52 cards and two dice. "
    "Each round the dice favour one suit, and only that suit scores, unless a face card bends the round.",
    sections=(
        Section(
            "The aim",
            (
                "Have the highest score when the deck runs out. That makes you the Aráto, and "
                "wins you the pot.",
            ),
        ),
        Section(
            "Setting up",
            (
                "Each player pays the stake and is dealt seven cards. Everyone rolls two dice, and the "
                "highest is the first active player; those tied for highest roll again.",
                "Number cards score their number, a Jack 11, a Queen 12, a King 13 and an Ace 14.",
            ),
        ),
        Section(
            "A round",
            points=(
                "Roll. The active player rolls two dice for the Favor.",
                "Play. From the active player round to the left, each lays every card of the Favor in their "
                "hand. With none, you must pass.",
                "Score. You score every card that you put down. The highest card of the Favor earns 20 more. "
                "Those cards then leave the game.",
                "Draw. From the active player, everyone draws back to seven while cards last. If the deck "
                "is now empty the game ends; otherwise the next player becomes active.",
            ),
            numbered=True,
            grid=Grid(
                ("Roll", "Favor", "Element"),
                (
                    ("2 to 4", "♥ hearts", "Fire"),
                    ("5 to 7", "♦ diamonds", "Air"),
                    ("8 to 10", "♣ clubs", "Earth"),
                    ("11 or 12", "♠ spades", "Water"),
                ),
            ),
        ),
        Section(
            "Face cards",
            (
                "When you lay, you may also put down one Jack, Queen or King of any suit. It scores like "
                "the rest, and has one of two powers:",
            ),
            (
                "Favor: change the Favor to another suit, for those who follow you and for the bonus.",
                "Skip: mark an opponent who is not yet marked. They miss their next turn.",
            ),
        ),
    ),
    example=Example(
        (
            "Ilse rolls 2 and 4, so the Favor is diamonds. She must lay her 4♦ and 9♦. She adds K♠, and "
            "uses it to change the Favor to spades.",
            "Oren holds A♦, which would have won the bonus. Now it stays in his hand, and he lays 3♠ and 8♠.",
            "Oren scores 11. Ilse scores 26, and 20 more because her K♠ is the highest card of the Favor as "
            "it now stands: 46 in all.",
        ),
        _EXAMPLE_RECORD,
    ),
    rulings=(
        Ruling(
            "Each player pays the stake, and the winner takes it all. A stake of 0 plays for "
            "the title alone.",
            "The source has no wager. This one lets Kholiast share a purse with the other games.",
        ),
        Ruling(
            "You may use one power a turn, from any face card held at the start of the turn, "
            "of the Favor or not.",
            "The source gives the power to whoever holds a face card, and lets them do only "
            "one thing with it.",
        ),
        Ruling(
            "A mark waits for that player's next turn, in this round or the next.",
            "Otherwise the last to play in a round could skip nobody.",
        ),
        Ruling(
            "A face card used for a power counts both for its points and for the bonus.",
            "The source scores every card played, and makes no exception for these.",
        ),
        Ruling(
            "The bonus goes by the Favor at the round's end. With no card of it down, nobody has the bonus.",
            "Scoring comes after play, when there is only one Favor.",
        ),
        Ruling(
            "Cards put down leave the game.",
            "The game ends when the deck runs out, which it never would if they came back.",
        ),
        Ruling("Cards left in hand score nothing.", "The source scores only the cards that are played."),
        Ruling(
            "The game also ends after round 200.",
            "The dice could keep naming a suit that nobody holds, and every game must end.",
        ),
        Ruling(
            "A roll of two dice settles a tie for the highest score.",
            "There is only one Aráto, and a roll is how the game already picks its first player.",
        ),
    ),
    credits=(
        Credit("Kholiast is an elven game, adapted to the standard deck. Its description names no author."),
    ),
    notice=NOTICE,
)
