"""The files of the page."""

import mimetypes
from pathlib import Path

from fastapi.responses import FileResponse

STATIC = Path(__file__).parent / "static"

# Windows takes these from its registry, which is often wrong, and a browser runs no module of another type.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def page(name: str) -> FileResponse:
    return FileResponse(STATIC / name)
