"""Kings, Queens, Jacks and Titans, from the waist up. The origin is the middle of the waist."""

from dataclasses import dataclass

from alehouse._art import emblems
from alehouse._art.drawing import (
    Drawing,
    around,
    group,
    line,
    merged,
    painted,
    pair,
    place,
    solid,
    trim,
    wash,
)
from alehouse._art.palette import GOLD, INK, IVORY, LEAF, PALE_GOLD, RED, STEEL, WOOD, darker, lighter, mix
from alehouse._art.paths import box, disc, limb, oval, star, symmetric


@dataclass(frozen=True)
class Looks:
    skin: str
    hair: str
    robe: str
    tunic: str


def king(looks: Looks) -> Drawing:
    ermine = "".join(f"M{x} {y}l-2 6h4Z" for x, y in [(30, -54), (44, -48), (30, -38), (25, -22), (57, -42)])
    return group(
        _robe(looks),
        pair(
            painted("M14 -68Q44 -62 66 -44Q58 -30 40 -32Q34 -16 32 0H16Q22 -34 14 -68Z", IVORY), solid(ermine)
        ),
        _curls(looks.hair),
        _face(looks),
        _beard(looks.hair),
        place(emblems.crown(), 0, -130, 0.6),
        place(emblems.dagger(), 63, -66, 1.0, 180),
        _hand(63, -30, looks),
    )


def queen(looks: Looks) -> Drawing:
    rose = group(
        around(painted("M0 0C-13 -8 -7 -18 0 -14C7 -18 13 -8 0 0Z", RED, 1.2), 5),
        place(around(painted(disc(0, -5, 3.6), IVORY, 0.9), 5), turn=36),
        painted(disc(0, 0, 3.5), GOLD, 1),
    )
    return group(
        _robe(looks),
        _gown(looks),
        _tresses(looks.hair),
        _face(looks, lips=True),
        _parting(looks.hair),
        painted(symmetric("M0 -150L8 -132L16 -143L20 -128L29 -135L23 -115Q12 -120 0 -120"), GOLD),
        pair(painted(disc(16, -145, 2.8), IVORY, 1), painted(disc(29.5, -137, 2.8), IVORY, 1)),
        painted(disc(0, -152, 3), IVORY, 1),
        painted(symmetric("M0 -136L4 -130L0 -124"), looks.robe, 1),
        line("M62 -16Q60 -50 63 -78", INK, 2.4),
        painted("M61 -52Q64 -66 77 -65Q74 -52 61 -52ZM61 -58Q50 -58 48 -69Q59 -69 61 -58Z", LEAF, 1.1),
        place(rose, 63, -88),
        _hand(61, -30, looks),
    )


def jack(looks: Looks) -> Drawing:
    return group(
        _robe(looks),
        painted(box(-9, -74, 9, -56), looks.skin),
        painted(symmetric("M0 -58L11 -66L40 -55L32 -45L24 -48L19 -37L10 -43L0 -33"), IVORY),
        painted(
            symmetric("M0 -122C24 -122 30 -104 29 -88C29 -82 34 -78 32 -73Q24 -68 16 -74L0 -74"), looks.hair
        ),
        _face(looks),
        painted(
            "M-22 -100Q-24 -118 0 -118Q24 -118 22 -100Q16 -104 14 -110Q0 -104 -16 -109Z", looks.hair, 1.2
        ),
        painted(limb("14 -122 3, 2 -140 12, -18 -149 13, -38 -143 0"), IVORY, 1.3),
        line("M12 -125Q-4 -152 -32 -145", INK, 0.8),
        painted("M-25 -113C-44 -120 -30 -136 -4 -136C20 -140 42 -128 25 -113Z", looks.robe),
        painted("M-25 -118Q0 -126 25 -118L24 -110Q0 -117 -24 -110Z", GOLD, 1.3),
        painted(disc(14, -119, 4.4), looks.tunic, 1.2),
        painted(box(59.5, -100, 64.5, -6), WOOD, 1.2),
        painted(
            "M62 -122L67 -104L64 -97Q72 -96 77 -103Q85 -88 77 -73Q72 -82 64 -82H60L49 -89L60 -95L57 -104Z",
            STEEL,
        ),
        _hand(62, -30, looks),
    )


def titan(looks: Looks, *, female: bool) -> Drawing:
    shoulders = painted(symmetric("M0 -76L12 -76Q13 -62 24 -59C52 -56 66 -44 68 0L0 0"), looks.skin)
    if female:
        return group(
            shoulders,
            painted(symmetric("M0 -24Q22 -34 34 -58L50 -53Q46 -24 52 0L0 0"), looks.robe),
            _necklace(looks.tunic),
            _tresses(looks.hair),
            _face(looks, lips=True, iris=looks.tunic),
            _parting(looks.hair),
            painted("M-24 -112Q0 -126 24 -112L23 -107Q0 -119 -23 -107Z", GOLD, 1.2),
            place(crescent(), 0, -136, 0.85),
            painted(star(0, -141, 9, 2.6, 4), PALE_GOLD, 0.9),
        )
    return group(
        shoulders,
        painted("M-52 -52L-30 -59Q0 -24 46 0H-20Q-42 -22 -52 -52Z", looks.robe),
        painted(disc(-41, -51, 7), GOLD),
        line("M46 -30Q48 -14 47 0"),
        _curls(looks.hair),
        _face(looks, iris=looks.tunic),
        _beard(looks.hair),
        painted(symmetric("M0 -152L7 -128L17 -144L18 -124L33 -134L24 -110Q12 -115 0 -115"), GOLD),
        painted(disc(0, -123, 4), looks.tunic, 1.1),
    )


def crescent() -> Drawing:
    return painted(symmetric("M0 9C12 9 20 -1 16 -15C29 0 18 22 0 22"), IVORY)


def _face(looks: Looks, *, lips: bool = False, iris: str = INK) -> Drawing:
    mouth = (
        painted(symmetric("M0 -79.5Q2.5 -81.5 6.5 -78.5Q3 -74.5 0 -75"), RED, 0.7)
        if lips
        else line("M-6 -79Q0 -76.5 6 -79M-2 -74.5H2")
    )
    return group(
        painted(symmetric("M0 -122C14 -122 21 -114 21 -100C21 -82 12 -68 0 -67"), looks.skin),
        pair(
            wash(oval(12, -86.5, 4.4, 3.2), mix(looks.skin, RED, 0.2)),
            painted("M4.5 -96.5Q10 -102 16 -97Q10 -93 4.5 -96.5Z", IVORY, 0.7),
            solid(disc(10, -97.3, 2.3), iris),
            line("M4.5 -96.5Q10 -102 16.5 -97", INK, 1.3),
            line("M4 -103Q10 -106.5 17 -103", INK, 1.2),
        ),
        line("M-2.5 -99Q-2 -92 -4 -86.5Q0 -83.5 3.5 -86", INK, 1),
        mouth,
    )


def _robe(looks: Looks) -> Drawing:
    stars = [(50, -16), (73, -12), (46, -34), (68, -30)]
    return group(
        painted(symmetric("M0 -66L14 -66C50 -58 86 -52 90 0L0 0"), looks.robe),
        pair(
            trim("M56 -50Q80 -38 83 0", GOLD, 2.2),
            wash("".join(star(x, y, 5, 1.8, 4) for x, y in stars), lighter(looks.robe, 0.7)),
        ),
        painted(symmetric("M0 -62L30 -60L24 0L0 0"), looks.tunic),
        pair(
            painted("M28 -61L37 -59L32 0H23Z", GOLD, 1.2),
            trim("M0 -36L24 -12M0 -20L20 0M0 -20L25 -45M0 -4L24 -28", GOLD, 0.9),
        ),
    )


def _gown(looks: Looks) -> Drawing:
    return group(
        painted(symmetric("M0 -64L30 -62Q26 -32 0 -30"), IVORY),
        painted(symmetric("M0 -74L8 -74Q8 -62 23 -60Q18 -39 0 -38"), looks.skin, 1.2),
        _necklace(looks.robe),
    )


def _necklace(jewel: str) -> Drawing:
    pearls = [(11, -60), (8, -56), (4, -53)]
    return group(
        pair(*(painted(disc(x, y, 2.2), PALE_GOLD, 0.8) for x, y in pearls)),
        painted(symmetric("M0 -54L4 -48L0 -42"), jewel, 1),
    )


def _hand(x: float, y: float, looks: Looks) -> Drawing:
    fist = group(painted(box(-8, -8, 8, 8, 5), looks.skin, 1.3), line("M-8 -3H1M-8 1H1M-7 5H1", INK, 0.8))
    return place(fist, x, y)


def _curls(hair: str) -> Drawing:
    locks = [(22, -108, 8), (26, -97, 8), (27, -85, 8), (27, -74, 8)]
    return pair(
        merged((disc(*lock) for lock in locks), hair, 1.3),
        line("".join(f"M{x + 3} {y - 3}q3 5 -3 6" for x, y, _ in locks[1:]), _strand(hair), 0.9),
    )


def _beard(hair: str) -> Drawing:
    return group(
        painted(
            symmetric(
                "M0 -74Q7 -74 9 -80Q18 -82 21 -94C25 -78 21 -66 17 -58L14 -61Q12 -50 7 -46L5 -50L0 -39"
            ),
            hair,
            1.3,
        ),
        pair(line("M15 -74Q16 -68 13 -64M8 -69Q9 -60 6 -55", _strand(hair), 0.9)),
        line("M0 -69V-50", _strand(hair), 0.9),
        pair(painted("M0 -83C6 -86 10 -80 17 -80C13 -74 4 -77 0 -80Z", hair, 1.1)),
    )


def _tresses(hair: str) -> Drawing:
    return pair(
        painted(
            "M0 -126C22 -126 31 -112 30 -96C30 -84 39 -78 37 -66C36 -58 42 -50 38 -42C36 -36 30 -33 25 -31"
            "C29 -42 19 -48 20 -58C20 -66 12 -68 10 -76Z",
            hair,
        ),
        line("M25 -98C24 -82 33 -78 31 -66C30 -56 36 -50 32 -40M20 -80Q27 -70 25 -58", _strand(hair), 0.9),
    )


def _parting(hair: str) -> Drawing:
    return pair(painted("M0 -124C16 -125 26 -114 23 -93C18 -106 8 -108 0 -116Z", hair, 1.1))


def _strand(hair: str) -> str:
    return darker(hair, 0.55)
