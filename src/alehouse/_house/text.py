"""Tidying what people type."""

import unicodedata

from alehouse._house.errors import Refusal
from alehouse._house.limits import NAME_LENGTH

# Emoji and several scripts need the two joiners. Other format characters hide or reorder text.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Phones type curly quotes and long dashes by themselves.
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2010\u2012\u2013\u2014", "'''\"\"----")


def _shows(character: str) -> bool:
    if character in _JOINERS:
        return True
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs") and character not in _BLANK_LETTERS


def clean_line(text: str, what: str, longest: int) -> str:
    """One visible line of at most `longest` characters."""
    shown = "".join(c for c in unicodedata.normalize("NFC", text) if c.isspace() or _shows(c))
    line = " ".join(shown.split())
    if not name_key(line):
        raise Refusal("invalid", f"The {what} is empty.")
    if len(line) > longest:
        raise Refusal("limit", f"A {what} may have at most {longest} characters.")
    return line


def clean_name(text: str) -> str:
    return clean_line(text, "name", NAME_LENGTH)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing, kind of quote or dash, or unseen marks."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_PLAIN_MARKS)
    return "".join(c for c in folded if c not in f" \u034f{_JOINERS}" and not "\ufe00" <= c <= "\ufe0f")
