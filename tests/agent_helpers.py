"""Tools and shorthands for the tests of the loop."""

from typing import Annotated

from pydantic import Field

from toollab import Agent, ScriptedModel, ToolCall
from toollab.types import Mode


def call(name, /, **arguments):
    return ToolCall(name=name, arguments=arguments)


def play(tools, script, question="Go on.", **settings):
    """The run of a scripted model, and the requests that the model got."""
    model = ScriptedModel(script)
    return Agent(tools, model, **settings).run(question), model.requests


def for_ever(turn, answer="Done."):
    """A script that gives the same turn until it is made to answer."""
    return lambda request: answer if request.mode is Mode.NONE else turn


def kinds(run):
    return [notice.kind for notice in run.notices]


def get_price(item: str) -> float:
    """Get the price of an item."""
    if item not in ("pen", "ink"):
        raise LookupError(f"No item is called {item}.")
    return {"pen": 2.5, "ink": 4}[item]


def set_level(level: Annotated[int, Field(ge=1, le=5)]) -> str:
    """Set the fan's level."""
    return f"level {level}"


class Tasks:
    """Tools with state, unmarked as a student's would be."""

    def __init__(self):
        self.titles = []
        self.tools = [self.add_task, self.list_tasks]

    def add_task(self, title: str) -> int:
        """Add a task."""
        self.titles.append(title)
        return len(self.titles)

    def list_tasks(self) -> list[str]:
        """List the tasks."""
        return list(self.titles)
