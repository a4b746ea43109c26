"""A student's workspace: copies of what the course ships, without the solutions."""

from collections.abc import Iterator
from pathlib import Path

from toollab.errors import ToollabError
from toollab.paths import shipped

_NOT_FOR_STUDENTS = {"labs": {"teachers", "part_a"}, "data": {"suite", "plantings"}}
# Left by a lesson that was run in place.
_BY_PRODUCTS = {"__pycache__", "adapters", "chart.png", "logs", "outputs", "reports"}


def make_workspace(folder: str | Path) -> tuple[list[Path], list[Path]]:
    """Add the files that the folder lacks. Gives those added, and those that were there."""
    folder = Path(folder).expanduser()
    if folder.resolve() == shipped("labs").parent.resolve():
        raise ToollabError("This is toollab's own folder. Name another: toollab init my-lab")
    added: list[Path] = []
    kept: list[Path] = []
    for name, source in sorted(_contents().items()):
        target, content = folder / name, source.read_bytes()
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            is_new = _create(target, content)
        except OSError as error:
            raise ToollabError(
                f"{target} cannot be written ({error.strerror}). Choose a folder that you can "
                "write to."
            ) from None
        (added if is_new else kept).append(name)
    return added, kept


def _create(path: Path, content: bytes) -> bool:
    if path.is_symlink() or path.exists():
        return False
    with path.open("xb") as file:  # fails rather than overwrite
        try:
            file.write(content)
            file.flush()
        except BaseException:  # half a file would pass for the student's work next time
            file.close()
            path.unlink()
            raise
    return True


def _contents() -> dict[Path, Path]:
    """Each file's place in a workspace, and its source. The starters replace tools/server.py."""
    contents = {}
    for top in (shipped("tools"), shipped("data"), shipped("labs")):
        for name in _files_in(top):
            if name.parts[0] not in _NOT_FOR_STUDENTS.get(top.name, ()):
                contents[top.name / name] = top / name
    starters = shipped("labs") / "part_a"
    return contents | {name: starters / name for name in _files_in(starters)}


def _files_in(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if path.is_file() and not any(p.startswith(".") or p in _BY_PRODUCTS for p in name.parts):
            yield name
