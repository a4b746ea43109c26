"""`toollab init`: a student's workspace."""

from pathlib import Path
from typing import Annotated

import typer

from toollab.lab.workspace import make_workspace
from toollab.text import printable


def init(
    folder: Annotated[Path, typer.Argument(help="Where. Without it: this folder.")] = Path(),
) -> None:
    """Make a workspace with the lessons, the tools and the lab's starters. Never overwrites."""
    added, kept = make_workspace(folder)
    print(printable(f"Files added to {folder.expanduser().resolve()}: {len(added)}."))
    if kept:
        print(f"Files that were there already, and are unchanged: {len(kept)}.")
    print("In that folder, `toollab notebook` opens the lessons, which are in labs/.")
    print("For the tool-server lab, read LAB.md and run `toollab lab`.")
