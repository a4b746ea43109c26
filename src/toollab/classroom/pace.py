"""Times a short task, and works out from it how long a lesson keeps a student waiting."""

import time
from dataclasses import dataclass

from toollab.agent import Agent
from toollab.backends import load_model
from toollab.classroom.checks import Finding
from toollab.toolbox import course_tools

TURNS_A_LESSON = 30  # an allowance: ten questions of three model turns each
_QUESTION = "What is 120 USD in PKR?"


@dataclass(frozen=True)
class Pace:
    load_seconds: float
    task_seconds: float
    turns: int

    @property
    def lesson_minutes(self) -> float:
        return (self.load_seconds + TURNS_A_LESSON * self.task_seconds / self.turns) / 60

    def finding(self, model: str) -> Finding:
        text = (
            f"{model} loaded in {self.load_seconds:.0f} s and did a task of {self.turns} turns in "
            f"{self.task_seconds:.1f} s. A lesson of {TURNS_A_LESSON} turns means about "
            f"{max(1, round(self.lesson_minutes))} min of waiting."
        )
        if self.lesson_minutes <= 15:
            return Finding("Speed", "ok", text)
        quicker = "A class server" if model == "local:small" else "local:small or a class server"
        return Finding("Speed", "note", f"{text} {quicker} would be quicker.")


def time_a_task(model: str) -> Pace:
    started = time.perf_counter()
    loaded = load_model(model)
    load_seconds = time.perf_counter() - started
    tools = course_tools("convert_currency", "get_weather")
    run = Agent(tools, loaded, max_steps=2, max_tokens=100, log=None).run(_QUESTION)
    return Pace(load_seconds, run.seconds, len(run.steps))
