"""Python functions as a source of tools, run in this process."""

import asyncio
import inspect
import os
import time
from collections.abc import Iterable
from concurrent.futures import wait
from typing import Any

from toollab.toolbox.definition import Definition, Function
from toollab.toolbox.failures import BadTools, unknown_tool
from toollab.toolbox.ledger import Ledger
from toollab.toolbox.results import error_in, result_of_value
from toollab.types import ToolCall, ToolResult, ToolSpec


def default_timeout() -> float:
    """The seconds that one call may take."""
    setting = os.environ.get("TOOLLAB_TOOL_TIMEOUT") or "60"
    if not setting.replace(".", "", 1).isdecimal() or not float(setting):
        raise BadTools(f"TOOLLAB_TOOL_TIMEOUT is {setting!r}. Set it to seconds, such as 120.")
    return float(setting)


def refuse_duplicates(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise BadTools(f"Two tools are called {name}. Rename one or leave it out.")
        seen.add(name)


class FunctionSource:
    def __init__(self, functions: Iterable[Function], timeout: float | None = None) -> None:
        definitions = [Definition(function) for function in functions]
        refuse_duplicates(definition.name for definition in definitions)
        self._tools = {definition.name: definition for definition in definitions}
        self._timeout = timeout or default_timeout()
        self._ledger = Ledger()

    def list_tools(self) -> list[ToolSpec]:
        return [t.spec.model_copy(update={"safe_to_retry": True}) for t in self._tools.values()]

    def call(self, call: ToolCall) -> ToolResult:
        if call.name not in self._tools:
            return unknown_tool(call.name, self._tools)
        future = self._ledger.start(call, lambda: self._run(call))
        deadline = time.monotonic() + self._timeout
        while not wait([future], timeout=0.1).done:  # short waits let Ctrl-C through on Windows
            if time.monotonic() > deadline:
                return ToolResult.failure(
                    "TIMEOUT",
                    f"{call.name} gave no result in {self._timeout:g} s and may still be running.",
                )
        return future.result()

    def _run(self, call: ToolCall) -> ToolResult:
        value = self._tools[call.name].bind(call)()
        if inspect.isawaitable(value) or inspect.isasyncgen(value):
            value = _run_async(value)
        result = result_of_value(value)
        return error_in(result.value) or result  # the course teaches tools to return the envelope


_idle_loops: list[asyncio.AbstractEventLoop] = []


def _run_async(value: Any) -> Any:
    """This thread has no loop, even inside Jupyter. Loops are kept and used again, because a
    tool's client may hold connections that belong to the loop of its last call."""
    try:
        loop = _idle_loops.pop()
    except IndexError:
        loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(_awaited(value))
    finally:
        _idle_loops.append(loop)


async def _awaited(value: Any) -> Any:
    while inspect.isawaitable(value):
        value = await value
    return [item async for item in value] if inspect.isasyncgen(value) else value
