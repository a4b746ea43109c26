"""Keys and tokens, from the environment or a .env file."""

import os
from collections.abc import Iterator

from dotenv import dotenv_values, find_dotenv

from toollab.errors import ToollabError

# Every class token starts so, which tells it from a key of Google's.
TOKEN_PREFIX = "toollab-"
# For an SDK that insists on a key when it talks to a server on this machine.
PLACEHOLDER_KEY = f"{TOKEN_PREFIX}local"


def find_keys(*names: str) -> Iterator[str]:
    """The values of these variables: the environment's, then those of the nearest .env file."""
    yield from (_checked(name, os.environ[name]) for name in names if os.environ.get(name))
    path = find_dotenv(usecwd=True)
    try:
        saved = dotenv_values(path, encoding="utf-8-sig") if path else {}
    except (OSError, UnicodeError):
        raise ToollabError(f"{path} cannot be read. Save it as UTF-8 text.") from None
    yield from (_checked(name, value) for name in names if (value := saved.get(name)))


def _checked(name: str, value: str) -> str:
    key = value.strip().strip("\"'")  # Windows' `set` keeps the quotes
    if not (key.isascii() and key.isprintable()):  # the HTTP library's own error would show it
        raise ToollabError(f"{name} holds characters that no key has. Copy it again.")
    return key
