"""`toollab pull`: get models ready for a room with no network."""

from typing import Annotated

import typer

from toollab.text import printable


def pull(
    models: Annotated[
        list[str] | None, typer.Argument(metavar="[MODEL]...", help="Without one: local.")
    ] = None,
    named: Annotated[list[str] | None, typer.Option("--model", hidden=True)] = None,
) -> None:
    """Download a model, verify it and convert it. Mends missing or damaged files."""
    from toollab.classroom import pulling

    names = [*(models or []), *(named or [])] or ["local"]  # every other command takes --model
    for name in names:
        pulling.local_choice(name)  # a slip in the last name shows before the first download
    for name in names:
        print(printable(f"{name} is ready, in {pulling.pull(name)}"))
