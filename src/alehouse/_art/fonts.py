"""Where the fonts lie, in the packages that bring them."""

from importlib.resources import files
from pathlib import Path


def _font(package: str, name: str) -> Path:
    return Path(str(files(package) / "files" / f"{name}.ttf"))


CINZEL = _font("fontpkg_cinzel", "Cinzel[wght]")
CRIMSON = _font("fontpkg_crimson_text", "CrimsonText-Regular")
CRIMSON_BOLD = _font("fontpkg_crimson_text", "CrimsonText-Bold")
CRIMSON_ITALIC = _font("fontpkg_crimson_text", "CrimsonText-Italic")
