"""A list of names as people paste or save it: plain lines, a spreadsheet's export, or a workbook."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from alehouse._core.errors import quoted
from alehouse._core.files import decode_text
from alehouse._house.errors import Refusal
from alehouse._house.text import name_key
from alehouse._house.tournaments.settings import MOST_ENTRANTS, entrant_name

MOST_BYTES = 262_144
_MOST_UNPACKED_BYTES = 8_000_000
_MOST_ROWS = 4 * MOST_ENTRANTS
_MOST_COLUMNS = 64
_ROWS_ABOVE_HEADING = 10

# Most telling first: a sheet may have both a "Player" number and a "Name".
_WHOLE_NAME = re.compile(r"((full|your|display|player|entrant|participant)s?|whatisyour)?names?")
_OTHER_NAME = re.compile(r"(player|entrant|participant|competitor|nickname|username|attendee)s?")
_GIVEN_NAME = re.compile(r"(first|given|fore)(names?)?")
_FAMILY_NAME = re.compile(r"(last|family|sur)(names?)?")
_MARKER = re.compile(r"^\s*(\d{1,4}[.)]\s+|\d{1,4}\s+[-–]\s+|[-*•◦▪–]\s+)")
_ADDRESS = re.compile(r"\s*<[^<>\s]+@[^<>\s]+>\s*$")
# What comes along from a chat or a terminal: code fences, ruled lines and colours.
_DECORATION = re.compile(r"^[ \t]*(```\w*|[-=_|:+ ]{3,})[ \t]*$|\x1b\[[\d;]*m", re.MULTILINE)
_NOT_A_NAME = re.compile(r"[\d\s.,:/+()#%-]*|\S+@\S+\.\S+")


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_names(data: bytes) -> list[str]:
    """The names in order. Raises a `Refusal` that names the line, rather than guess."""
    if len(data) > MOST_BYTES:
        raise Refusal("limit", f"A list of names may have at most {MOST_BYTES // 1024} KB.")
    rows = _workbook_rows(data) if data.startswith(b"PK\x03\x04") else _text_rows(_decoded(data))
    rows = [_Row(line, [cell.strip() for cell in cells]) for line, cells in rows if "".join(cells).strip()]
    lines: dict[str, int] = {}
    names = []
    for line, typed in _name_cells(rows):
        try:
            name = entrant_name(_ADDRESS.sub("", _MARKER.sub("", typed)))
        except Refusal as refusal:
            raise Refusal("invalid", f"Line {line}, {quoted(typed)}: {refusal.message}") from None
        if name_key(name) in lines:
            first = lines[name_key(name)]
            where = f"on lines {first} and {line}" if first != line else f"twice on line {line}"
            raise Refusal("invalid", f"{name} is {where}. Remove one, or tell the two apart.")
        lines[name_key(name)] = line
        names.append(name)
        if len(names) > MOST_ENTRANTS:
            raise Refusal(
                "limit", f"The list has more than {MOST_ENTRANTS:,} names, the most for a tournament."
            )
    if not names:
        raise Refusal("invalid", "There are no names in that list.")
    return names


def _decoded(data: bytes) -> str:
    try:
        text = decode_text(data)
    except UnicodeDecodeError:
        # What Excel and Notepad write on a Western Windows.
        text = "\n".join(data.decode("cp1252", errors="replace").splitlines())
    if re.search(r"[\x00-\x08\ufffd]", text.rstrip("\x1a")) or text.startswith(("%PDF", "{\\rtf")):
        raise _unreadable()
    return text


def _unreadable() -> Refusal:
    return Refusal("invalid", "That file cannot be read as a list. Save it as text, CSV (UTF-8) or .xlsx.")


def _workbook_rows(data: bytes) -> list[_Row]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise Refusal("limit", "That workbook is too large. Copy the names into a new one.")
        sheet = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
        values = list(sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True))
    except Refusal:
        raise
    except Exception:  # A damaged workbook fails in any of a dozen ways.
        raise _unreadable() from None
    return [
        _Row(line, ["" if cell is None else str(cell) for cell in row]) for line, row in enumerate(values, 1)
    ]


def _text_rows(text: str) -> list[_Row]:
    text = _DECORATION.sub("", text)
    text = re.sub(r'\A"?sep=.?"?[ \t]*(?=\n)', "", text, flags=re.IGNORECASE)
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > _MOST_ROWS:
        raise Refusal("limit", f"A list of names may have at most {_MOST_ROWS:,} lines.")
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    spread = {mark: sum(mark in line for line in unquoted) for mark in "\t;|,"}
    delimiter = max(spread, key=spread.__getitem__)
    try:
        rows = _split(text, delimiter)
        heading = _find_heading(rows)
        # In a list with one column, a comma is part of a name: "Oren, the Bold".
        is_one_column = (
            len(rows[heading].cells) == 1 if heading is not None else 2 * spread[delimiter] <= len(lines)
        )
        return _split(text, "\x1f") if is_one_column and delimiter == "," else rows
    except csv.Error:
        # Not CSV after all: a name may well start with a quotation mark.
        return [_Row(number, line.split("\t")) for number, line in enumerate(text.split("\n"), 1)]


def _split(text: str, delimiter: str) -> list[_Row]:
    tidy = "\n".join(line.strip(" ") for line in text.split("\n"))
    tidy = re.sub(rf'" +(?={re.escape(delimiter)})', '"', tidy)
    reader = csv.reader(io.StringIO(tidy), delimiter=delimiter, skipinitialspace=True, strict=True)
    return [_Row(reader.line_num, cells) for cells in reader if "".join(cells).strip()]


def _name_columns(cells: Sequence[str]) -> list[int]:
    """Which columns a heading says hold the name."""
    words = [re.sub(r"[\W_]+", "", cell.casefold()) for cell in cells]

    def first(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, word in enumerate(words) if pattern.fullmatch(word)][:1]

    given, family, whole = first(_GIVEN_NAME), first(_FAMILY_NAME), first(_WHOLE_NAME)
    if family and (given or whole):
        return (given or whole) + family
    return whole or first(_OTHER_NAME) or [column for column in given + family if "name" in words[column]]


def _find_heading(rows: Sequence[_Row]) -> int | None:
    """A title such as "Players" may stand above the true heading, so the last candidate wins."""
    found = [index for index, row in enumerate(islice(rows, _ROWS_ABOVE_HEADING)) if _name_columns(row.cells)]
    return found[-1] if found else None


def _name_cells(rows: list[_Row]) -> Iterator[tuple[int, str]]:
    heading = _find_heading(rows)
    if heading is not None:
        columns, body = _name_columns(rows[heading].cells), rows[heading + 1 :]
    elif len(rows) == 1:
        line, cells = rows[0]
        yield from ((line, cell) for cell in cells if not _NOT_A_NAME.fullmatch(cell))
        return
    else:
        columns, body = _only_text_column(rows), rows
    for line, cells in body:
        name = " ".join(cells[column] for column in columns if column < len(cells)).strip()
        if not name:
            raise Refusal("invalid", f"Line {line} has no name. Fill it in, or remove the line.")
        yield line, name


def _only_text_column(rows: Sequence[_Row]) -> list[int]:
    texts = Counter(
        column for row in rows for column, cell in enumerate(row.cells) if not _NOT_A_NAME.fullmatch(cell)
    )
    if len(texts) > 1:
        line, cells = next((row for row in rows if sum(map(bool, row.cells)) > 1), rows[0])
        raise Refusal(
            "invalid",
            f"Line {line}, {quoted(', '.join(filter(None, cells)))}, could be one name or several. "
            'Put one name on each line, under a line that says "Name"; or head the right column "Name".',
        )
    return list(texts) or [0]
