"""`toollab pull`: get models ready for a room with no network, and clear old ones away."""

from typing import Annotated

import typer

from toollab.errors import ToollabError
from toollab.text import printable


def pull(
    models: Annotated[
        list[str] | None, typer.Argument(metavar="[MODEL]...", help="Without one: local.")
    ] = None,
    named: Annotated[list[str] | None, typer.Option("--model", hidden=True)] = None,
    show: Annotated[bool, typer.Option("--list", help="List the converted models.")] = False,
    prune: Annotated[bool, typer.Option("--prune", help="Remove the unused ones.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Remove MODEL's conversion.")] = False,
) -> None:
    """Download a model, verify it and convert it. Mends missing or damaged files."""
    from toollab.classroom import pulling

    names = [*(models or []), *(named or [])]  # every other command takes --model
    if show + prune + remove > 1 or (names and (show or prune)) or (remove and not names):
        raise ToollabError(
            "Use one of: pull MODEL, pull MODEL --remove, pull --list, pull --prune."
        )
    for name in names:
        pulling.local_choice(name)  # a slip in the last name shows before the first download
    if show or prune or remove:
        return _list() if show else _remove(names)
    for name in names or ["local"]:
        print(printable(f"{name} is ready, in {pulling.pull(name)}"))
    return None


def _list() -> None:
    from toollab.classroom.stored import stored_models
    from toollab.paths import cache_folder

    stored = stored_models()
    print(printable(f"{len(stored)} converted in {cache_folder() / 'converted'}"))
    for model in stored:
        users = ", ".join(model.names) or "unused (toollab pull --prune removes it)"
        print(printable(f"{model.gigabytes:5.1f} GB  {model.folder.name}  {users}"))


def _remove(names: list[str]) -> None:
    """Those models' conversions, or with no names the unused ones."""
    from toollab.backends.local.converted import converted_folder
    from toollab.classroom.pulling import local_choice
    from toollab.classroom.stored import remove, stored_models

    folders = [converted_folder(local_choice(name).weights) for name in names]
    doomed = [m for m in stored_models() if (m.folder in folders if names else not m.names)]
    for model in doomed:
        gigabytes = model.gigabytes
        remove(model.folder)
        print(printable(f"Removed {model.folder.name} ({gigabytes:.1f} GB)."))
    if not doomed:
        print("There is nothing to remove.")
