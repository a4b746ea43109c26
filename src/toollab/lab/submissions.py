"""Finds each student's work in a folder, however it was unpacked."""

from collections.abc import Iterator
from pathlib import Path

from toollab.errors import ToollabError
from toollab.lab.exercises import EXERCISES

MAX_DEPTH = 3  # folders between a student's own and the workspace in it
_OWN_FOLDERS = {"data", "labs", "logs", "outputs", "reports", "src", "tools"}
_ARCHIVES = {".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"}


def submissions(folder: Path) -> Iterator[tuple[str, Path | str]]:
    """Each student's name, with their workspace or the reason why it cannot be marked."""
    if not folder.is_dir():
        raise ToollabError(f"There is no folder at {folder.absolute()}. Check the name.")
    entries = _entries(folder)
    if _has_work(folder):  # one student's, unless a teacher has tried the lab beside the class's
        entries = [entry for entry in entries if entry.name.casefold() not in _OWN_FOLDERS]
        if not any(map(_has_work, entries)):
            yield folder.resolve().name, folder
            return
    names = {entry.name for entry in entries}
    packed = [e for e in entries if e.suffix.lower() in _ARCHIVES and e.stem not in names]
    students = [entry for entry in entries if entry.is_dir() or entry in packed]
    if not students:
        raise ToollabError(f"{folder} has no submissions. Put each student's folder in it.")
    for entry in students:
        if not entry.is_dir():
            yield entry.stem, f"Unpack {entry.name} first."
            continue
        try:
            yield entry.name, _workspace_in(entry)
        except ToollabError as error:
            yield entry.name, str(error)


def find(root: Path, name: str) -> Path | None:
    """The file of that name in any letter case."""
    place = root
    for part in name.split("/"):
        entries = _entries(place) if place.is_dir() else []
        if not (same := [entry for entry in entries if entry.name.casefold() == part]):
            return None
        place = next((entry for entry in same if entry.name == part), same[0])
    return place if place.is_file() else None


def _workspace_in(student: Path) -> Path:
    level = [student]
    for _ in range(1 + MAX_DEPTH):
        found = list(filter(_has_work, level))
        if len(found) > 1:
            names = " and ".join(folder.name for folder in found[:2])
            raise ToollabError(f"There is work in both {names}. Remove the one not to be marked.")
        if found:
            return found[0]
        entries = [entry for folder in level for entry in _entries(folder)]
        level = [entry for entry in entries if entry.is_dir()]
    if packed := [e for e in _entries(student) if e.suffix.lower() in _ARCHIVES]:
        raise ToollabError(f"Unpack {packed[0].name} first.")
    return student


def _has_work(folder: Path) -> bool:
    return any(find(folder, name) for e in EXERCISES for name in (e.hand_in, e.code))


def _entries(folder: Path) -> list[Path]:
    """No links, which could lead to someone else's work, and nothing that a system left there."""
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name.casefold())
    except OSError as error:
        raise ToollabError(f"{folder} cannot be read ({error.strerror}).") from None
    return [e for e in entries if not e.name.startswith((".", "__")) and not e.is_symlink()]
