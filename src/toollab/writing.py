"""Writes a file whole or not at all."""

import os
from pathlib import Path

from toollab.errors import ToollabError


def write_whole(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ToollabError(
            f"{path} cannot be written ({error.strerror}). Close it if it is open, or use a "
            "folder that you can write to."
        ) from None
