"""Starting the server: what it says, and one clear line when it cannot."""

import os
import pty
import re
import signal
import socket
import subprocess

import pytest

from alehouse._cli.frame import run
from tests.house.programs import free_port
from tests.web.client import Guest
from tests.web.server import serve_command


@pytest.fixture
def refusal(capsys):
    def serve(*flags):
        assert run(["serve", "--no-browser", "--port", "0", *map(str, flags)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line.removeprefix("alehouse: ")

    return serve


def test_a_busy_port(refusal, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("--db", tmp_path / "a.db", "--port", port)


def test_an_unreachable_database_is_named_without_its_password(refusal):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        line = refusal("--db", f"postgresql://ilse:hunter2@127.0.0.1:{closed.getsockname()[1]}/cards")
    assert re.fullmatch(r"Cannot open the database postgresql://ilse:\*\*\*@.*/cards: .*refused\.", line)


def test_a_file_that_is_no_database_is_left_as_it_was(refusal, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The innkeeper owes me four coins. " * 10)
    assert "not a database" in refusal("--db", notes)
    assert notes.read_text() == "The innkeeper owes me four coins. " * 10
    assert "it is a folder" in refusal("--db", tmp_path)
    assert "no such file" in refusal("--recover", "--db", tmp_path / "typo.db")
    assert not (tmp_path / "typo.db").exists()


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--db", "mysql://localhost/cards", "SQLite or PostgreSQL"),
        ("--db", "sqlite://", "needs a file"),
        ("--public-url", "cards.example.org", "whole address"),
        ("--public-url", "https://example.org/cards", "host name to itself"),
        ("--limit", "chairs=3", "no limit called 'chairs'"),
        ("--game", "poker", "poker"),
    ],
)
def test_a_bad_flag(refusal, tmp_path, flag, value, cause):
    assert cause in refusal("--db", tmp_path / "a.db", flag, value)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_enter_in_the_terminal_gives_a_host_their_place_back_and_a_signal_closes_quietly(tmp_path, ending):
    keyboard, terminal = pty.openpty()
    url = f"http://127.0.0.1:{(port := free_port())}"
    command = serve_command(tmp_path / "a.db", "--port", str(port))
    with subprocess.Popen(
        command, stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            assert next(line for line in server.stdout if "Press Enter" in line)
            host = Guest.host(url, "floop", bots=[{}])
            os.write(keyboard, b"\n")
            link = next(line for line in server.stdout if "#token=" in line).strip()
            again = host.follow(link)
            assert again.gathering["you"]["host"]
            again.ask("start")
            again.move("surrender")
            again.until(lambda again: again.game["turn"])
            server.send_signal(ending)
            assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)
        finally:
            server.kill()
            os.close(keyboard)
            os.close(terminal)
