"""The options that `run` and `chat` share, and the agent that they describe."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from toollab.text import printable

if TYPE_CHECKING:
    from toollab.agent import Agent

ToolsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--tools",
        metavar="FILE_OR_URL",
        help="A .py file or a tool server. May be repeated. Without it: the course's tools.",
    ),
]
ModelOption = Annotated[
    str,
    typer.Option(
        "--model", help="local, local:small, local:base, hf:ORG/NAME, gemini or openai:NAME@URL."
    ),
]
SystemOption = Annotated[str | None, typer.Option("--system", help="The system prompt.")]
ModeOption = Annotated[
    str, typer.Option("--mode", help="auto, any (must call a tool first) or none (must not).")
]
MaxStepsOption = Annotated[
    int, typer.Option("--max-steps", min=1, help="How many turns may call tools.")
]
MaxTokensOption = Annotated[
    int, typer.Option("--max-tokens", min=1, help="The most that the model may write in a turn.")
]
GrammarOption = Annotated[bool, typer.Option(help="Hold a local model to valid calls.")]
GuardsOption = Annotated[bool, typer.Option(help="Check questions, results and replies.")]
ApproveOption = Annotated[
    bool, typer.Option("--approve", help="Ask before each call that may change something.")
]
LogOption = Annotated[bool, typer.Option(help="Append to logs/agent_runs.jsonl.")]


@contextmanager
def agent_over_http(tools: Sequence[str] | None, log: bool, **settings: Any) -> Iterator["Agent"]:
    """An agent that reaches its tools over HTTP. Files get a server of their own on a free port."""
    from rich.console import Console

    from toollab.agent import Agent
    from toollab.agent.log import DEFAULT_LOG
    from toollab.server.app import create_app
    from toollab.server.background import serving
    from toollab.toolbox import as_source, course_tools

    urls = [place for place in tools or [] if "://" in place]
    files = [place for place in tools or [] if place not in urls]
    with ExitStack() as servers:
        if files or not urls:
            source = as_source(files) if files else course_tools()
            urls.append(servers.enter_context(serving(create_app(source))))
        agent = Agent(urls, log=DEFAULT_LOG if log else None, **settings)
        if agent.show:
            names = ", ".join(tool.name for tool in agent.source.list_tools())
            served = f" (served at {urls[-1]})" if files or not tools else ""
            Console(markup=False, emoji=False).print(
                printable(f"Tools{served}: {names}"), style="dim", highlight=False
            )
        yield agent
