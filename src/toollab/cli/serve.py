"""`toollab serve`: keeps a server up until Ctrl-C."""

import logging
import os
import socket
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from toollab.cli import options
from toollab.keys import PLACEHOLDER_KEY

CLASS_FILE = Path(".toollab/class.json")
_CLASS = "Serving a class"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    tools: options.ToolsOption = None,
    models: Annotated[
        list[str] | None,
        typer.Option(
            "--model", help="May be repeated; the first is the default. Without it: local."
        ),
    ] = None,
    faults: Annotated[
        float, typer.Option(min=0, max=1, help="The share of tool calls to fail on purpose.")
    ] = 0,
    seed: Annotated[int, typer.Option(help="Decides which calls fail.")] = 0,
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets other machines in.", rich_help_panel=_CLASS)
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Another name to answer to.", rich_help_panel=_CLASS),
    ] = None,
    students: Annotated[
        int | None,
        typer.Option(min=1, max=1000, help="How many tokens. Default: 30.", rich_help_panel=_CLASS),
    ] = None,
    class_file: Annotated[
        Path | None,
        typer.Option(
            "--tokens",
            help=f"Where tokens are kept. Default: {CLASS_FILE}.",
            rich_help_panel=_CLASS,
        ),
    ] = None,
) -> None:
    """Serve tools, models and the web page on one port."""
    import uvicorn

    from toollab.backends import check_model
    from toollab.server.app import create_app
    from toollab.server.background import listen
    from toollab.server.models import EnabledModels
    from toollab.server.students import class_tokens
    from toollab.toolbox import HANDOUT_ROUTES, as_source, course_tools, with_faults

    enabled = EnabledModels(models or ["local"])
    for name in enabled.names:
        check_model(name)
    with listen(host, port) as listener:
        for_class = students or class_file or not ip_address(listener.getsockname()[0]).is_loopback
        if for_class:
            os.environ["HF_HUB_OFFLINE"] = "1"  # no student's request may start a download
        source = as_source(tools) if tools else course_tools()
        if faults:
            source = with_faults(source, faults, seed=seed)
        names = [tool.name for tool in source.list_tools()]
        tokens = class_tokens(class_file or CLASS_FILE, students) if for_class else None
        app = create_app(
            source,
            routes={route: name for route, name in HANDOUT_ROUTES.items() if name in names},
            allowed_hosts=[host, *(allow_host or [])],
            models=enabled,
            tokens=tokens,
        )
        typer.echo(_welcome(_addresses(listener), names, enabled.names, tokens))
        logging.getLogger("uvicorn.access").addFilter(_without_query)
        uvicorn.Server(uvicorn.Config(app, ws="none", timeout_graceful_shutdown=2)).run([listener])


def _addresses(listener: socket.socket) -> list[str]:
    """What to type into a browser. 0.0.0.0 stands for each of this machine's addresses."""
    import psutil

    from toollab.server.background import url_of

    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [url_of(listener)]
    if listener.family != socket.AF_INET:
        return [f"http://{socket.gethostname()}:{port}"]
    cards = psutil.net_if_addrs().values()
    own = [ip_address(a.address) for card in cards for a in card if a.family == socket.AF_INET]
    own.sort(key=lambda address: (address.is_loopback, address.is_link_local))
    return [f"http://{address}:{port}" for address in own]


def _welcome(
    urls: list[str], tools: list[str], models: list[str], tokens: dict[str, str] | None
) -> str:
    url, key = urls[0], "the student's token" if tokens else PLACEHOLDER_KEY
    lines = [
        f"Serving at {' and '.join(urls)}",
        "Open that in a browser, or add /docs to try the tools. Ctrl-C stops the server.",
        f"Tools: {', '.join(tools)}",
        f"Models: {', '.join(models)}",
    ]
    if tokens:
        lines += ["", "Give each student one token:"]
        lines += [f"  {student}  {token}" for student, token in tokens.items()]
    lines += [
        "",
        "To use the models from a program, set:",
        f"  google-genai  GOOGLE_GEMINI_BASE_URL={url}  GEMINI_API_KEY={key}",
        f"  openai        OPENAI_BASE_URL={url}/v1  OPENAI_API_KEY={key}",
        f"  toollab       TOOLLAB_SERVER={url}" + (f"  TOOLLAB_TOKEN={key}" if tokens else ""),
    ]
    return "\n".join(lines)


def _without_query(record: logging.LogRecord) -> bool:
    """Gemini's clients may send their key as ?key=."""
    record.args = tuple(a.partition("?")[0] if isinstance(a, str) else a for a in record.args or ())
    return True
