"""What an exercise works with: a solution, a model, tools, and a list of checks."""

import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel
from rich.console import Console
from rich.text import Text

from toollab.agent import CallFinished, Event, Finished, Guards, Run, RunLog, Started
from toollab.agent.console import ConsoleTrace
from toollab.agent.guards import Guard
from toollab.agent.log import DEFAULT_LOG
from toollab.backends import load_model
from toollab.errors import ModelUnavailable
from toollab.evals import Case
from toollab.lab.routes import HandoutServer
from toollab.lab.solutions import Solution, Unfinished
from toollab.lab.tasks import read_tasks, shortfall
from toollab.lab.watching import Watcher
from toollab.server.background import serving
from toollab.text import printable
from toollab.toolbox.http import client_for
from toollab.types import Model, OnDelta, Reply, Request, ToolSource, ToolSpec


class Check(BaseModel):
    claim: str
    passed: bool
    hint: str = ""


class LabModel:
    """Loads only when asked, so that a hint about unfinished code needs no model."""

    def __init__(self, model: str | Model) -> None:
        self.name = model if isinstance(model, str) else type(model).__name__
        self.used = False
        self.outage: ModelUnavailable | None = None  # kept, in case a student's loop swallows it
        self._model = model

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        self.used = True
        try:
            model = load_model(self._model) if isinstance(self._model, str) else self._model
            return model.generate(request, on_delta)
        except ModelUnavailable as error:
            self.outage = error
            raise


@dataclass
class Bench:
    folder: Path
    solution: Solution
    model: LabModel
    console: Console
    checks: list[Check] = field(default_factory=list)

    def check(self, claim: str, passed: object, hint: str) -> bool:
        self.checks.append(Check(claim=claim, passed=bool(passed), hint="" if passed else hint))
        self.say(f"  {'pass' if passed else 'FAIL'}  {claim}", "green" if passed else "red")
        if not passed:
            self.say(f"        {hint}")
        return bool(passed)

    def check_task(self, case: Case, run: Run) -> None:
        reason = shortfall(case, run)
        self.check(f"Task {case.id} is done", not reason, f"{reason} Answer: {run.answer:.200}")

    def stop_if_failing(self, waiting: str = "The runs with the real model") -> None:
        """The drills take no time, and the model's runs do. They wait until the drills pass."""
        if not all(check.passed for check in self.checks):
            raise Unfinished(f"Mend that first. {waiting} come after it.")

    def say(self, text: str, style: str = "") -> None:
        self.console.print(Text(printable(text), style), soft_wrap=True)

    def tasks(self, name: str) -> list[Case]:
        return read_tasks(name, self.folder / "data")

    @contextmanager
    def server(self, specs: Sequence[ToolSpec] = ()) -> Iterator[HandoutServer]:
        """The solution's server, on a free port of this machine."""
        with serving(self.solution.app()) as url, client_for(url) as client:
            yield HandoutServer(url, client, list(specs))

    def run_task(
        self,
        case: Case,
        source: ToolSource,
        names: Sequence[str],
        system: str | None = None,
        show: bool = False,
    ) -> Run:
        """A task from a file, which may name its own tools and system prompt."""
        system = case.system or system
        return self.run(case.input, source, case.tools or names, system=system, show=show)

    def run(
        self,
        question: str,
        source: ToolSource,
        names: Sequence[str],
        *,
        system: str | None = None,
        stand_in: Model | None = None,
        show: bool = False,
    ) -> Run:
        """One run of the solution's agent with those tools only, from empty tables.

        A run with a `stand_in` for the model is a drill, and stays out of the log.
        """
        specs = {spec.name: spec for spec in source.list_tools()}
        if missing := [name for name in names if name not in specs]:
            raise Unfinished(f"No function in tools/ is called {missing[0]}. Put it there.")
        run = Run(question=question, model="scripted" if stand_in else self.model.name)
        guard = Guard(Guards(), system)
        log = None if stand_in else RunLog(self.folder / DEFAULT_LOG, guard.clean_value)
        with closing(ConsoleTrace(self.console, guard.clean_value)) as draw, empty_tables():

            def tell(event: Event) -> None:
                if show:
                    draw(event)
                if log and isinstance(event, CallFinished):
                    log.write_call(run, event.call)

            offered = [specs[name] for name in names]
            watcher = Watcher(run, stand_in or self.model, source, offered, guard, tell)
            tell(Started(run_id=run.run_id, question=question, model=run.model, tools=list(names)))
            began = time.perf_counter()
            watcher.finish(self.solution.run_agent(question, watcher, watcher, system))
            run.seconds = round(time.perf_counter() - began, 3)
            if self.model.outage:
                raise self.model.outage
            if log:
                log.write_run(run)
                run.answer = guard.clean(run.answer)  # a drill's answer must show any leak
            tell(Finished(run=run))
        return run


@contextmanager
def empty_tables() -> Iterator[None]:
    """Tasks and tickets go to a file that is thrown away, never to the student's own."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        patch.dict(os.environ, TOOLLAB_STATE=str(Path(folder) / "state.sqlite3")),
    ):
        yield


def without_secrets(value: Any) -> Any:
    """Hand-ins get passed around, and a student's code may hold a key."""
    return Guard(Guards(), None).clean_value(value)
