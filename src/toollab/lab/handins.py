"""A hand-in on disk. Its label has a checksum, which tells whether anyone has edited it."""

import hashlib
import itertools
import json
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from toollab.errors import ToollabError
from toollab.lab.solutions import Author
from toollab.writing import write_whole

MAX_BYTES = 20_000_000
LABEL_KEY = "toollab"
NOTES = "\n\n## Your notes\n\nWrite here. `toollab lab` keeps this section when it runs again.\n"
_LABEL_LINE = re.compile(rf"^<!-- {LABEL_KEY} (\{{.*\}}) -->", re.MULTILINE)


class BadHandIn(ToollabError):
    """A file that cannot be read as a hand-in."""


class Label(BaseModel):
    format_version: Literal[1] = 1
    solution: Author
    model: str | None  # None if the exercise used none
    written: str
    failed: list[str]  # the checks that did not hold
    code: str | None  # the fingerprint of the student's file behind it
    checksum: str = ""


@dataclass(frozen=True)
class HandIn:
    """Markdown text or a JSON object. `notes` is the student's own text below a report."""

    label: Label | None
    content: Any
    notes: str = NOTES

    def sealed(self) -> Self:
        assert self.label
        return replace(self, label=self.label.model_copy(update={"checksum": self._checksum()}))

    @property
    def untouched(self) -> bool:
        return self.label is not None and self.label.checksum == self._checksum()

    def text(self) -> str:
        assert self.label
        label = self.label.model_dump()
        if isinstance(self.content, str):
            comment = json.dumps(label).replace(">", "\\u003e")
            return f"{self.content}\n\n<!-- {LABEL_KEY} {comment} -->{self.notes}"
        return json.dumps({LABEL_KEY: label} | self.content, indent=2, ensure_ascii=False) + "\n"

    def _checksum(self) -> str:
        assert self.label
        label = self.label.model_dump(exclude={"checksum"})
        content = fingerprint(self.content) if isinstance(self.content, str) else self.content
        return fingerprint(json.dumps([label, content], sort_keys=True))


def fingerprint(text: str) -> str:
    """Blind to line endings, empty lines and trailing spaces, which editors change unasked."""
    lines = filter(None, map(str.rstrip, text.splitlines()))
    return hashlib.sha256("\n".join(lines).encode(errors="backslashreplace")).hexdigest()[:16]


def check_size(path: Path) -> None:
    if path.stat().st_size > MAX_BYTES:
        raise BadHandIn(f"{path.name} is larger than {MAX_BYTES // 10**6} MB.")


def read_text(path: Path) -> str:
    try:
        check_size(path)
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise BadHandIn(f"{path.name} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise BadHandIn(f"{path.name} cannot be read ({error.strerror}).") from None


def read_hand_in(path: Path) -> HandIn:
    text = read_text(path)
    if path.suffix.lower() == ".json":
        try:
            content = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise BadHandIn(f"{path.name} is not valid JSON ({error}).") from None
        label = content.pop(LABEL_KEY, None) if isinstance(content, dict) else None
        return HandIn(_label(json.dumps(label)), content)
    if not (lines := list(_LABEL_LINE.finditer(text))):
        return HandIn(None, text)
    return HandIn(_label(lines[-1][1]), text[: lines[-1].start()], text[lines[-1].end() :])


def _label(text: str) -> Label | None:
    try:
        return Label.model_validate_json(text)
    except ValueError:
        return None


def write_hand_in(path: Path, new: HandIn) -> Path:
    """Write it at `path` or, if that would lose someone's work, beside it. Gives the place."""
    places = (
        path.with_suffix(f".new{n if n > 1 else ''}{path.suffix}") for n in itertools.count(1)
    )
    for place in itertools.chain([path], places):
        if (notes := _notes_if_replaceable(place, new)) is not None:
            break
    write_whole(place, replace(new, notes=notes or NOTES).sealed().text())
    return place


def _notes_if_replaceable(path: Path, new: HandIn) -> str | None:
    if not os.path.lexists(path):
        return NOTES
    try:
        old = read_hand_in(path)
    except BadHandIn:
        return None
    if not (old.untouched and old.label and new.label):
        return None
    if (old.label.solution, new.label.solution) == ("student", "reference"):
        return None
    return old.notes
