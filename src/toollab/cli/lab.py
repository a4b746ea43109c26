"""`toollab lab`: the seven exercises of the tool-server lab."""

import re
from typing import Annotated

import typer

from toollab.cli import options
from toollab.errors import ToollabError


def lab(
    model: options.ModelOption = "local",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="N", help="Run only these exercises: 4, or 1,2, or 5-7."),
    ] = None,
) -> None:
    """Run the lab's exercises and write their hand-ins into this folder.

    In a workspace from `toollab init` it runs your code, and elsewhere the reference solution.
    """
    numbers = _numbers(only or [])

    from toollab.lab.runner import run_lab

    raise typer.Exit(0 if all(run_lab(".", model, numbers).values()) else 1)


def _numbers(choices: list[str]) -> set[int]:
    numbers: set[int] = set()
    for part in (part for choice in choices for part in choice.split(",")):
        found = re.fullmatch(r"\s*(\d{1,2})(?:-(\d{1,2}))?\s*", part)
        if not found or not (chosen := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise ToollabError(f"--only cannot be {part!r}. Give numbers, such as 4, 1,2 or 5-7.")
        numbers.update(chosen)
    return numbers
