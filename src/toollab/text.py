"""Text from users, tools and models, made fit to be shown or stored."""

import json
import re
from collections.abc import Callable
from typing import Any

# Escape codes, and the marks that reverse the direction of writing.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot steer a terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def shorten(text: str, limit: int) -> str:
    """The first `limit` characters, and how many were left out."""
    if len(text) <= limit:
        return text
    return f"{text[:limit]}... [{len(text) - limit:,} more characters cut]"


def first_line(error: Exception) -> str:
    """What a library's error says, without the pages of advice that may follow."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def as_text(value: Any) -> str:
    """A string as it is, and any other JSON value as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def map_strings(value: Any, change: Callable[[str], str]) -> Any:
    """A copy of a JSON value with every string changed, keys included."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list):
        return [map_strings(item, change) for item in value]
    if isinstance(value, dict):
        return {map_strings(k, change): map_strings(v, change) for k, v in value.items()}
    return value
