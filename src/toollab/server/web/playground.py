"""Answers one question from the page with an ordinary `Agent`."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from toollab.agent import Agent, Guards
from toollab.agent.guards import Guard
from toollab.server.models import MAX_OUTPUT_TOKENS, QueuedModel
from toollab.server.web.rows import Row, rows_of_event, status_of
from toollab.toolbox import fresh_state, with_faults
from toollab.toolbox.sources import Combined
from toollab.types import Mode, ToolSource

MAX_STEPS = 20

Tell = Callable[[Row | None], None]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str
    model: str
    tools: list[str]
    system: str = Field(default="", max_length=100_000)
    mode: Mode = Mode.AUTO
    max_steps: int = Field(default=6, ge=1, le=MAX_STEPS)
    max_tokens: int = Field(default=1024, ge=1, le=MAX_OUTPUT_TOKENS)
    grammar: bool = True
    guards: bool = True
    trace: bool = False
    faults: float = Field(default=0, ge=0, le=1)
    seed: int = 0  # decides which calls fail
    fresh_state: bool = False  # so that two models side by side do not see each other's tasks


def play(question: Question, source: ToolSource, model: QueuedModel, log: Path, tell: Tell) -> None:
    """Tell each row of the run. When `tell` raises, the run ends and is logged as interrupted."""
    with ExitStack() as stack:
        if question.fresh_state:
            source = stack.enter_context(fresh_state(source))
        chosen = Combined([source], only=question.tools)
        agent = Agent(
            with_faults(chosen, question.faults, seed=question.seed),
            model,
            question.system.strip() or None,
            question.mode,
            question.max_steps,
            max_tokens=question.max_tokens,
            grammar=question.grammar,
            guards=question.guards,
            trace=question.trace,
            log=log,
        )
        # As in the console, calls and results are shown without their secrets.
        guard = Guard(Guards(secrets=question.guards, system_prompt=False), question.system)
        status = None
        for event in stack.enter_context(closing(agent.stream(question.text, deltas=True))):
            # Told even with no news, so that a page which has left gives up its place at once.
            last, status = status, status_of(event) or status
            for row in rows_of_event(event, guard.clean_value):
                tell(row)
            tell(Row(kind="status", text=status) if status and status != last else None)
