"""A class: one token for each student, kept in a file so that a restart changes nothing."""

import hmac
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from toollab.errors import ToollabError
from toollab.keys import TOKEN_PREFIX

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily taken for another


class NoToken(ToollabError):
    """The request did not come from a member of the class."""


class _ClassFile(BaseModel):
    format: Literal[1] = 1
    class_id: str  # is in every name, so that a new class does not inherit the last one's state
    tokens: dict[Annotated[str, Field(pattern=r"-[0-9]{1,4}$")], str] = {}


def class_tokens(path: Path, students: int | None = None) -> dict[str, str]:
    """Each student's name and token. Those in the file are kept; a new file gets 30."""
    try:
        saved = _read(path) if path.exists() else _ClassFile(class_id=_random(4))
        numbers = (int(name.rpartition("-")[2]) for name in saved.tokens)
        count = students or max(numbers, default=30)
        names = [f"{saved.class_id}-{number:02}" for number in range(1, count + 1)]
        if new := {name: _new_token() for name in names if not saved.tokens.get(name)}:
            saved.tokens |= new
            _write(path, saved)
    except OSError as error:
        raise ToollabError(
            f"Cannot keep the class's tokens in {path}: {error.strerror}. Choose another --tokens."
        ) from None
    return {name: saved.tokens[name] for name in names}


def student_with(token: str, tokens: Mapping[str, str]) -> str | None:
    offered = token.strip().encode()
    known = ((name, own.encode()) for name, own in tokens.items() if own)
    return next((name for name, own in known if hmac.compare_digest(own, offered)), None)


def _new_token() -> str:
    return TOKEN_PREFIX + "-".join(_random(4) for _ in range(4))


def _random(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _read(path: Path) -> _ClassFile:
    try:
        return _ClassFile.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (ValidationError, UnicodeError):
        raise ToollabError(
            f"{path} is not a file of class tokens that this version can read. "
            "Move it away to make new tokens."
        ) from None


def _write(path: Path, saved: _ClassFile) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file is readable by its owner alone, and the rename is all or nothing.
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as file:
        file.write(saved.model_dump_json(indent=2))
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
