"""Reading what people saved, and saving so that a crash loses nothing."""

import codecs
import os
import secrets
import stat
from pathlib import Path

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(data: bytes) -> str:
    """UTF-8, 16 or 32 as text with plain line ends. Raises `UnicodeDecodeError` for anything else."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1 and len(data) > 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    return data.decode(encoding).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file's contents whole or not at all."""
    target = Path(path)
    if target.exists() and not target.is_file():
        target.write_bytes(data)  # a device or pipe must not be replaced; a folder raises
        return
    target = target.resolve()  # write through a link, not over it
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
