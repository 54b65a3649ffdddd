"""System programs that tests start for themselves."""

import os
import shutil
import socket
from pathlib import Path

import pytest


def find_program(name):
    """Debian keeps servers off an ordinary user's PATH."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
    ]
    path = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
