"""Turns whatever a user gives as `tools` into one source."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from toollab.toolbox.definition import Function
from toollab.toolbox.failures import BadTools, unknown_tool
from toollab.toolbox.files import functions_in
from toollab.toolbox.functions import FunctionSource, refuse_duplicates
from toollab.toolbox.remote import ServerSource
from toollab.types import ToolCall, ToolResult, ToolSource, ToolSpec

Tools: TypeAlias = "ToolSource | Function | str | os.PathLike[str] | Iterable[Tools] | None"


def as_source(tools: Tools) -> ToolSource:
    """A source for functions, a .py file, a folder of them, a URL, a source, or a list of these."""
    if isinstance(tools, ToolSource):
        return tools
    if isinstance(tools, str) and tools.strip().lower().startswith(("http://", "https://")):
        return ServerSource(tools.strip())
    if isinstance(tools, str | os.PathLike):
        return FunctionSource(functions_in(Path(tools)))
    if callable(tools):
        return FunctionSource([tools])
    if isinstance(tools, dict):
        raise BadTools("Tools cannot be a dict. Give the functions themselves, in a list.")
    if tools is None or isinstance(tools, Iterable):
        return Combined([as_source(part) for part in tools or []])
    raise BadTools(
        f"{tools!r:.60} is not a tool. Give a function (its name, without brackets), "
        "a .py file or a URL."
    )


class Combined:
    """Several sources as one. Their tools are listed once, here."""

    def __init__(self, sources: Iterable[ToolSource]) -> None:
        listed = [(tool, source) for source in sources for tool in source.list_tools()]
        refuse_duplicates(tool.name for tool, _ in listed)
        self._tools = [tool for tool, _ in listed]
        self._sources = {tool.name: source for tool, source in listed}

    def list_tools(self) -> list[ToolSpec]:
        return list(self._tools)

    def call(self, call: ToolCall) -> ToolResult:
        if call.name not in self._sources:
            return unknown_tool(call.name, self._sources)
        return self._sources[call.name].call(call)
