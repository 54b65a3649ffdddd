"""Unguessable names and secrets."""

import hashlib
import re
import secrets


def new_id() -> str:
    return secrets.token_hex(12)


def could_be_id(text: str) -> bool:
    """Spares the database a look-up, and text that it cannot hold."""
    return re.fullmatch(r"[A-Za-z0-9_-]{1,32}", text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored of a token. With 192 random bits it needs neither salt nor stretching."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def same_secret(offered: str | None, real: str) -> bool:
    return offered is not None and secrets.compare_digest(digest(offered), digest(real))
