"""`toollab run`: one task."""

import json
import os
import sys
from typing import Annotated, TextIO

import typer

from toollab.cli import options


def run(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="What to ask.")],
    tools: options.ToolsOption = None,
    model: options.ModelOption = "local",
    as_json: Annotated[bool, typer.Option("--json", help="Print only the run, as JSON.")] = False,
    system: options.SystemOption = None,
    mode: options.ModeOption = "auto",
    max_steps: options.MaxStepsOption = 6,
    max_tokens: options.MaxTokensOption = 1024,
    grammar: options.GrammarOption = True,
    guards: options.GuardsOption = True,
    approve: options.ApproveOption = False,
    log: options.LogOption = True,
) -> None:
    """Answer one question with tools, showing each step."""
    output = reserve_stdout() if as_json else None
    with options.agent_over_http(
        tools,
        log,
        model=model,
        system=system,
        mode=mode,
        max_steps=max_steps,
        max_tokens=max_tokens,
        grammar=grammar,
        guards=guards,
        approve=approve,
        show=not as_json,
    ) as agent:
        result = agent.run(" ".join(question))
    if output:
        with output:
            print(json.dumps(result.summary(), indent=2), file=output)


def reserve_stdout() -> TextIO:
    """Give the caller the only way to stdout. What tools or their programs print goes to stderr."""
    sys.stdout.flush()
    reserved = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    return reserved
