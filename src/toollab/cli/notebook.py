"""`toollab notebook`: Jupyter, wired to one shared local model."""

from typing import Annotated

import typer

# Whatever toollab does not know, such as a file's name or --no-browser, is Jupyter's.
PASS_THE_REST = {"allow_extra_args": True, "ignore_unknown_options": True}


def notebook(
    context: typer.Context,
    model: Annotated[
        str, typer.Option(help="The local model that answers google-genai.")
    ] = "local",
    server_port: Annotated[
        int, typer.Option(min=0, max=65535, help="For toollab's server. 0 takes any free port.")
    ] = 0,
) -> None:
    """Open Jupyter with the local server running. Other arguments go to Jupyter."""
    from toollab.classroom.notebook import open_jupyter

    raise typer.Exit(open_jupyter(model, server_port, context.args))
