import io

import openpyxl
import pytest

from alehouse._house.errors import Refusal
from alehouse._house.tournaments.name_lists import read_names

NAMES = ["Ilse Varga", "Zoë O'Neil", "Oren Tam"]
LINES = "\n".join(NAMES)


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        "\n  Ilse   Varga \r\n\r\nZoe\u0308 O'Neil\rOren\u00a0Tam\n\n",
        "Ilse Varga, Zoë O'Neil, Oren Tam",
        "Ilse Varga <ilse@example.org>; Zoë O'Neil <z@example.org>; Oren Tam <o@example.org>;",
        "1. Ilse Varga\n2) Zoë O'Neil\n3 - Oren Tam",
        "Players:\n- Ilse Varga\n• Zoë O'Neil\n* Oren Tam",
        "```text\n\x1b[32mIlse Varga\x1b[0m\nZoë O'Neil\n-----\nOren Tam\n```",
        "| Name | Club |\n|:---|---|\n| Ilse Varga | A |\n| Zoë O'Neil | B |\n| Oren Tam | C |",
        "Ilse Varga,\nZoë O'Neil,\nOren Tam",
        '"Ilse Varga"\n"Zoë O\'Neil"\n"Oren Tam"',
        "1\tIlse Varga\tilse@example.org\n2\tZoë O'Neil\t\n3\tOren Tam\to@example.org",
        "Club,NAME,Paid\nVialux,Ilse Varga,yes\n,,\nRail,Zoë O'Neil,no\nRail,Oren Tam,no",
        "sep=;\nPlayers;;\n;;\nNo.;Full name;Club\n1;Ilse Varga;A, B\n2;Zoë O'Neil;C\n3;Oren Tam;C",
        "Surname,First name\nVarga,Ilse\nO'Neil,Zoë\nTam,Oren",
        'Timestamp,Your name,Notes\n1/2/26,Ilse Varga,"two\nlines"\n1/2/26,Zoë O\'Neil,\n1/3/26,Oren Tam,',
    ],
)
def test_lists_as_people_write_them(text):
    assert read_names(text.encode()) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_lists_as_programs_save_them(encoding):
    assert read_names(LINES.replace("\n", "\r\n").encode(encoding)) == NAMES


def test_a_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [["Spring Open"], [], ["#", "Name"], *enumerate(NAMES, 1)]:
        book.active.append(row)
    book.save(saved)
    assert read_names(saved.getvalue()) == NAMES


@pytest.mark.parametrize(
    "names",
    [["Ilse", "Oren, the Bold", "Tam"], ['"Lucky" Lou', "李雷", "مريم"], ["<b>Ilse</b>", "=1+1", "007"]],
)
def test_odd_names_stay_as_typed(names):
    assert read_names("\n".join(names).encode()) == names


def test_under_a_single_heading_a_comma_is_part_of_the_name():
    assert read_names(b"Name\nVarga, Ilse\nTam, Oren") == ["Varga, Ilse", "Tam, Oren"]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" \n", "no names"),
        (b"Name\n", "no names"),
        (b"Ilse\n\nOren\nILSE", "ILSE is on lines 1 and 4"),
        (b"Varga, Ilse\nTam, Oren", 'Line 1, "Varga, Ilse", could be one name or several'),
        (b"Name,Club\nIlse,A\n,B", "Line 3 has no name"),
        (b"Ilse\n" + b"o" * 41, "Line 2, .* at most 40 characters"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "cannot be read as a list"),
        (b"PK\x03\x04 broken", "cannot be read as a list"),
        ("\n".join(f"P{n}" for n in range(1025)).encode(), "more than 1,024 names"),
        (b"x" * 300_000, "at most 256 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubtful_list_is_refused_with_its_cause(data, why):
    with pytest.raises(Refusal, match=why):
        read_names(data)
