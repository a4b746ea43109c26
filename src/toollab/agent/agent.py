"""What users call: an agent joins a model, tools, guards and a log to the loop."""

import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import cast

from pydantic import ValidationError

from toollab.agent import recovery
from toollab.agent.effects import only_reads
from toollab.agent.events import CallFinished, Event, Finished, Noticed, Started
from toollab.agent.guards import Guard, Guards
from toollab.agent.log import DEFAULT_LOG, RunLog
from toollab.agent.loop import loop
from toollab.agent.records import Notice, Run, StopReason
from toollab.agent.task import Task
from toollab.backends import load_model
from toollab.errors import InvalidRequest
from toollab.toolbox import Tools, with_approval, with_retries
from toollab.toolbox.approval import Approve, ask_at_keyboard
from toollab.toolbox.retries import MAX_RETRIES, Retried
from toollab.types import Message, Mode, Model, Request, ToolSource

MAX_QUESTION_CHARACTERS = 1_000_000


class Agent:
    """A model with tools. One agent can serve several threads at once.

    Args:
        tools: Functions, a .py file, a tool server's URL, a tool source, or a list of these.
        model: A model's name, or the model itself. It is loaded when first needed.
        system: The system prompt.
        mode: "auto", "none" (no calls) or "any" (the first step must call a tool).
        max_steps: How many turns may call tools before the answer.
        allowed: The names of the tools that may be called, if not all.
        max_tokens: The most that the model may write in one turn.
        temperature: Local models are greedy without one.
        seed: Makes sampling repeatable.
        grammar: False lets a local model write calls that are not valid.
        trace: Keep each step's prompt and the origin of each token, in `run.steps[i].trace`.
        retries: How often a call is tried again after a passing fault, from 0 to 2.
        approve: Asked before each call that may change something; True asks at the keyboard.
        guards: Which guards are on; False turns them all off.
        log: The file that calls are appended to, or None.
        show: Draw each thought, call and result as it happens.
    """

    def __init__(
        self,
        tools: Tools = None,
        model: str | Model = "local",
        system: str | None = None,
        mode: Mode | str = "auto",
        max_steps: int = 6,
        *,
        allowed: Sequence[str] | None = None,
        max_tokens: int = 1024,
        temperature: float | None = None,
        seed: int | None = None,
        grammar: bool = True,
        trace: bool = False,
        retries: int = MAX_RETRIES,
        approve: Approve | bool | None = None,
        guards: Guards | bool = True,
        log: str | Path | None = DEFAULT_LOG,
        show: bool = False,
    ) -> None:
        if not isinstance(max_steps, int) or max_steps < 1:
            raise InvalidRequest(f"max_steps must be a whole number from 1 up, not {max_steps!r}.")
        if not isinstance(model, str | Model):
            raise InvalidRequest(f"The model must be a name such as 'local', not {model!r}.")
        if allowed is not None and not allowed:
            raise InvalidRequest("allowed is empty. Name a tool, or use mode='none' for no calls.")
        try:
            self._request = Request(
                messages=[Message(role="system", text=system)] if system else [],
                mode=cast(Mode, str(mode).strip().lower()),
                allowed=[allowed] if isinstance(allowed, str) else list(allowed or []) or None,
                max_tokens=max_tokens,
                temperature=temperature,
                seed=seed,
                grammar=grammar,
                trace=trace,
            )
        except ValidationError as error:
            wrong = error.errors()[0]
            name = "system" if wrong["loc"][0] == "text" else wrong["loc"][0]
            raise InvalidRequest(f"{name} cannot be {wrong['input']!r}. {wrong['msg']}.") from None
        if isinstance(guards, bool):
            guards = Guards() if guards else Guards.off()
        if not isinstance(guards, Guards):
            raise InvalidRequest(f"guards must be True, False or Guards(...), not {guards!r}.")
        self.source = _guarded_tools(tools, retries, approve)
        self.model = model
        self.max_steps = max_steps
        self.log = log
        self.show = show
        self._guard = Guard(guards, system)

    def run(self, question: str, history: Sequence[Message] = ()) -> Run:
        """Answer one question. `history` is the `messages` of the run that it follows."""
        return last_run(self.stream(question, history))

    def stream(
        self, question: str, history: Sequence[Message] = (), *, deltas: bool = False
    ) -> Generator[Event, None, None]:
        """The run's events as they happen, ending with `Finished`. Closing it ends the run.

        With `deltas`, the model's words also arrive piece by piece, as `Streamed` events.
        """
        if not self.show:
            return self._events(question, history, deltas)
        from toollab.agent.console import show_events

        return show_events(
            self._events(question, history, deltas=True), clean=self._guard.clean_value
        )

    def conversation(self) -> "Conversation":
        return Conversation(self)

    def _events(
        self, question: str, history: Sequence[Message], deltas: bool
    ) -> Generator[Event, None, None]:
        _check_question(question)
        request = self._request.model_copy(update={"tools": self.source.list_tools()})
        request.callable_tools()  # a mistake in the set-up shows before the model's slow load
        own_name = getattr(self.model, "name", type(self.model).__name__)
        name = self.model if isinstance(self.model, str) else str(own_name)
        run = Run(question=question, model=name, messages=list(history))
        blocked = self._guard.check_question(question)
        log = RunLog(self.log, self._guard.clean_value) if self.log else None
        if log:
            log.write_run(run)
        began = time.perf_counter()
        try:
            if not blocked:
                model = load_model(self.model) if isinstance(self.model, str) else self.model
                began = time.perf_counter()
            tools = [tool.name for tool in request.tools]
            yield Started(run_id=run.run_id, question=question, model=name, tools=tools)
            if blocked:
                yield from _refuse(run, blocked)
            else:
                run.messages.append(Message(role="user", text=question))
                task = Task(run, model, self.source, request, self._guard, deltas)
                for event in loop(task, request.mode, self.max_steps):
                    if log and isinstance(event, CallFinished):
                        log.write_call(run, event.call)
                    yield event
        except Exception as error:
            run.stop_reason = StopReason.ERROR
            run.notices.append(Notice(kind="error", message=str(error), step=len(run.steps)))
            raise
        finally:
            run.seconds = round(time.perf_counter() - began, 3)
            if log:
                log.write_run(run)
        yield Finished(run=run)


class Conversation:
    """An agent that remembers what was said."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        self.history: list[Message] = []

    def run(self, question: str) -> Run:
        return last_run(self.stream(question))

    def stream(self, question: str, *, deltas: bool = False) -> Generator[Event, None, None]:
        with closing(self.agent.stream(question, self.history, deltas=deltas)) as events:
            for event in events:
                if isinstance(event, Finished):
                    self.history = event.run.messages
                yield event


def last_run(events: Iterable[Event]) -> Run:
    """Play the events to their end."""
    return [event.run for event in events if isinstance(event, Finished)][-1]


def _guarded_tools(tools: Tools, retries: int, approve: Approve | bool | None) -> ToolSource:
    source = tools if isinstance(tools, Retried) else with_retries(tools, retries)
    if not approve:
        return source
    unmarked = [tool.name for tool in source.list_tools() if not only_reads(tool)]
    return with_approval(source, approve if callable(approve) else ask_at_keyboard, also=unmarked)


def _refuse(run: Run, notice: Notice) -> Iterator[Event]:
    run.notices.append(notice)
    run.stop_reason = StopReason.INPUT_BLOCKED
    run.answer = recovery.report(run.stop_reason, [])
    yield Noticed(notice=notice)


def _check_question(question: object) -> None:
    if not isinstance(question, str):
        raise InvalidRequest(f"The question must be text, not {type(question).__name__}.")
    if not question.strip():
        raise InvalidRequest("The question is empty. Say what the agent should do.")
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise InvalidRequest(
            f"The question is longer than {MAX_QUESTION_CHARACTERS:,} characters. "
            "Give the agent a tool that searches the long text instead."
        )
