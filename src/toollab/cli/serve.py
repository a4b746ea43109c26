"""`toollab serve`: keeps a server up until Ctrl-C."""

from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    tools: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="A .py file, a folder or a URL. Default: the course's tools."
        ),
    ] = None,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name to answer to.")
    ] = None,
    faults: Annotated[
        float, typer.Option(min=0, max=1, help="The share of tool calls to fail on purpose.")
    ] = 0,
    seed: Annotated[int, typer.Option(help="Decides which calls fail.")] = 0,
) -> None:
    """Serve tools over HTTP and MCP."""
    import uvicorn

    from toollab.server.app import create_app
    from toollab.server.background import listen, url_of
    from toollab.toolbox import HANDOUT_ROUTES, as_source, course_tools, with_faults

    with listen(host, port) as listener:
        source = as_source(tools) if tools else course_tools()
        if faults:
            source = with_faults(source, faults, seed=seed)
        names = [tool.name for tool in source.list_tools()]
        routes = {route: name for route, name in HANDOUT_ROUTES.items() if name in names}
        app = create_app(source, routes=routes, allowed_hosts=[host, *(allow_host or [])])
        url = url_of(listener)
        typer.echo(f"Serving {', '.join(names)}")
        typer.echo(f"at {url} (try them at {url}/docs). Ctrl-C stops the server.")
        uvicorn.Server(uvicorn.Config(app, timeout_graceful_shutdown=2)).run([listener])
