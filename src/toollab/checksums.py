"""Lists of SHA-256 sums, as `sha256sum` writes them. Standard library only."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

SUMS = "SHA256SUMS"


def write_sums(folder: Path, files: Iterable[Path]) -> None:
    lines = [f"{sha256(file)}  {file.relative_to(folder).as_posix()}\n" for file in sorted(files)]
    (folder / SUMS).write_bytes("".join(lines).encode())


def damaged_files(folder: Path) -> list[str]:
    """The listed files that are missing or changed. If the list is, its own name."""
    try:
        lines = (folder / SUMS).read_text(encoding="utf-8").splitlines()
        sums = {name: value for value, name in (line.split("  ", 1) for line in lines)}
    except (OSError, ValueError):
        return [SUMS]
    if not sums:
        return [SUMS]
    return [name for name, value in sums.items() if not _has_sum(folder / name, value)]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _has_sum(path: Path, value: str) -> bool:
    try:
        return sha256(path) == value
    except OSError:
        return False
