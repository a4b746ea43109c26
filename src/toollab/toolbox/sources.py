"""Turns whatever a user gives as `tools` into one source."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from toollab.errors import InvalidRequest
from toollab.toolbox.definition import Function
from toollab.toolbox.failures import BadTools, unknown_tool
from toollab.toolbox.files import functions_in
from toollab.toolbox.functions import FunctionSource, refuse_duplicates
from toollab.toolbox.mcp_client import McpSource
from toollab.toolbox.openapi import OpenApiSource
from toollab.toolbox.remote import NotToollab, ServerSource
from toollab.types import ToolCall, ToolResult, ToolSource, ToolSpec

Tools: TypeAlias = "ToolSource | Function | str | os.PathLike[str] | Iterable[Tools] | None"


def as_source(tools: Tools) -> ToolSource:
    """A source for functions, a .py file, a folder of them, a URL, a source, or a list of these."""
    if isinstance(tools, ToolSource):
        return tools
    if isinstance(tools, str) and tools.strip().lower().startswith(("http://", "https://")):
        return _from_url(tools.strip())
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


def _from_url(url: str) -> ToolSource:
    """A toollab server, an OpenAPI document, a server that has one, or an MCP endpoint."""
    server = ServerSource(url)  # refuses a URL that is not valid
    if server.url.endswith("/mcp"):
        return McpSource(url)
    if server.url.lower().endswith((".json", ".yaml", ".yml")):
        return OpenApiSource(url)
    try:
        server.list_tools()
    except NotToollab as error:
        for document in (url, f"{url.rstrip('/').removesuffix('/docs')}/openapi.json"):
            with suppress(BadTools):
                return OpenApiSource(document)
        raise BadTools(
            f"{error} Give the URL of a toollab server, an OpenAPI document or an MCP endpoint."
        ) from None
    return server


class Combined:
    """Several sources as one. Their tools are listed once, here.

    `only` chooses some. Unlike an agent's `allowed`, it keeps the others out of the prompt too.
    """

    def __init__(self, sources: Iterable[ToolSource], only: Iterable[str] | None = None) -> None:
        listed = [(tool, source) for source in sources for tool in source.list_tools()]
        refuse_duplicates(tool.name for tool, _ in listed)
        by_name = {tool.name: (tool, source) for tool, source in listed}
        names = dict.fromkeys(by_name if only is None else only)
        if unknown := names.keys() - by_name.keys():
            raise InvalidRequest(f"There is no tool {min(unknown)!r:.100}. Choose one on offer.")
        self._tools = [by_name[name][0] for name in names]
        self._sources = {name: by_name[name][1] for name in names}

    def list_tools(self) -> list[ToolSpec]:
        return list(self._tools)

    def call(self, call: ToolCall) -> ToolResult:
        if call.name not in self._sources:
            return unknown_tool(call.name, self._sources)
        return self._sources[call.name].call(call)
