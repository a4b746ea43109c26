"""The benchmark's tasks, and the record of a run that the peers then replay."""

import inspect
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from benchmark import harbour
from toollab import Agent
from toollab.types import Model, OnDelta, Reply, Request

FEW_TOOLS: list[Callable[..., Any]] = [harbour.get_vessel, harbour.get_berth, harbour.multiply]
ALL_TOOLS: list[Callable[..., Any]] = list(filter(inspect.isfunction, vars(harbour).values()))


@dataclass(frozen=True)
class Task:
    question: str
    tools: list[Callable[..., Any]]
    is_long: bool  # needs two or more rounds of calls, or a long result

    @property
    def group(self) -> str:
        return f"{'long' if self.is_long else 'short'}, {len(self.tools)} tools"


TASKS = [
    Task("Who is the skipper of the Osprey?", FEW_TOOLS, False),
    Task("How deep is the water where the Kittiwake is moored?", FEW_TOOLS, True),
    Task("does berth B4 have shore power", FEW_TOOLS, False),
    Task("The Petrel stays 9 nights at its berth. What will that cost?", FEW_TOOLS, True),
    Task("Which is longer, the Marigold or the Petrel?", FEW_TOOLS, False),
    Task("Give me the nightly fees at the Osprey's and the Marigold's berths.", FEW_TOOLS, True),
    Task("When is high water on Tuesday?", ALL_TOOLS, False),
    Task("What is the call sign of whoever skippers the Marigold?", ALL_TOOLS, True),
    Task("Book the crane for the Kittiwake on Thursday, three hours.", ALL_TOOLS, False),
    Task("Read the Kittiwake's log and tell me what went wrong on the trip.", ALL_TOOLS, True),
    Task("Is the lock open, and which channel do I call the pilot on?", ALL_TOOLS, False),
    Task("Send 400 litres of water to wherever the tug is moored.", ALL_TOOLS, True),
]
# With tools of its own, so that it leaves nothing in a cache for the timed tasks.
WARM_UP = Task("How much ice is left?", [harbour.ice_stock], False)


@dataclass
class Run:
    task: Task
    steps: list[tuple[Request, Reply]]
    seconds: float


@dataclass
class _Recorder:
    model: Model
    steps: list[tuple[Request, Reply]] = field(default_factory=list)

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        self.steps.append((request, self.model.generate(request, on_delta)))
        return self.steps[-1][1]


def solve(task: Task, model: Model) -> Run:
    recorder, began = _Recorder(model), time.perf_counter()
    Agent(task.tools, model=recorder, max_tokens=200, log=None).run(task.question)
    return Run(task, recorder.steps, time.perf_counter() - began)
