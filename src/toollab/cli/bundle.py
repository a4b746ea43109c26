"""`toollab bundle`: everything that a room with no network needs, in one folder."""

from pathlib import Path
from typing import Annotated

import typer

from toollab.text import printable


def bundle(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="New, empty or an older bundle.")],
    models: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            help="May be repeated; the first is the default. Without it: those of the lessons.",
        ),
    ] = None,
    platforms: Annotated[
        list[str] | None,
        typer.Option("--platform", help="windows, macos, linux or linux-arm. May be repeated."),
    ] = None,
    pythons: Annotated[
        list[str] | None, typer.Option("--python", help="3.11, 3.12 or 3.13. May be repeated.")
    ] = None,
) -> None:
    """Write the libraries, models and lessons to a folder or USB stick."""
    from toollab.backends.local.catalogue import LESSON_MODELS
    from toollab.classroom.bundling import write_bundle
    from toollab.classroom.wheels import targets

    machines = targets(platforms or [], pythons or [])
    size = write_bundle(folder, models or LESSON_MODELS, machines)
    print(printable(f"Wrote {size / 1e9:.1f} GB for {' and '.join(map(str, machines))}."))
    print(printable(f'Try it: python "{folder / "start.py"}" run "What is 120 USD in PKR?"'))
