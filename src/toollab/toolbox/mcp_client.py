"""An MCP server as a source of tools, through the official SDK."""

import threading
import weakref
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Self

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal

from toollab.calls import call_problem
from toollab.errors import how_to_install
from toollab.toolbox.failures import BadTools, unknown_tool
from toollab.toolbox.functions import default_timeout
from toollab.toolbox.http import is_loopback, shown
from toollab.toolbox.results import error_in, result_of_value
from toollab.toolbox.schemas import tidy
from toollab.types import ToolCall, ToolResult, ToolSpec

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult, Tool

# Keys of `_meta`, through which two toollabs say what MCP has no words for.
IDEMPOTENCY_KEY = "toollab/idempotency-key"
FLAGS = "toollab/flags"
NOT_INSTALLED = f"MCP needs its SDK. {how_to_install('mcp>=2.4,<3')}"
_MAX_PAGES = 100


class McpSource:
    def __init__(
        self, server: str | Sequence[str], *, headers: dict[str, str] | None = None
    ) -> None:
        """`server` is a URL, or a command to start, such as ["python", "server.py"]."""
        if find_spec("mcp") is None:
            raise BadTools(NOT_INSTALLED)
        if not server or isinstance(server, str) and "://" not in server:
            raise BadTools(
                'An MCP server is a URL, or a command as a list: ["python", "server.py"].'
            )
        self._server, self._headers = server, headers
        self._name = shown(server) if isinstance(server, str) else server[0]
        self._open = ExitStack()
        self._session: tuple[BlockingPortal, Client] | None = None
        self._lock = threading.Lock()
        weakref.finalize(self, _close, self._open)
        try:
            portal, client = self._connected()
            self._tools = {tool.name: tool for tool in portal.call(_all_tools, client)}
            self._specs = [_spec(tool) for tool in self._tools.values()]
        except Exception as error:
            self.close()
            raise BadTools(f"{self._unreachable(error)} Start it, or mend its address.") from None

    def list_tools(self) -> list[ToolSpec]:
        return list(self._specs)

    def call(self, call: ToolCall) -> ToolResult:
        from mcp import MCPError, types

        if call.name not in self._tools:
            return unknown_tool(call.name, self._tools)
        if problem := call_problem(call, self._specs):
            return ToolResult.failure("INVALID_INPUT", problem)
        try:
            portal, client = self._connected()
        except Exception as error:
            return ToolResult.failure("UNAVAILABLE", self._unreachable(error))
        meta: Any = {IDEMPOTENCY_KEY: call.id} if call.id else None
        try:
            reply = portal.call(lambda: client.call_tool(call.name, call.arguments, meta=meta))
        except Exception as error:
            code = error.code if isinstance(error, MCPError) else None
            if code == types.INVALID_PARAMS:
                return ToolResult.failure("INVALID_INPUT", str(error))
            if code == types.REQUEST_TIMEOUT:
                return ToolResult.failure("TIMEOUT", f"{self._name} did not answer in time.")
            if code == types.INTERNAL_ERROR:
                return ToolResult.failure("SERVER_ERROR", str(error))
            self.close()  # the next call connects afresh
            return ToolResult.failure(
                "LOST_REPLY", f"No reply from {self._name} ({_cause(error)})."
            )
        return _result(reply, self._tools[call.name])

    def close(self) -> None:
        """End the session, and stop the server if it was started by command."""
        with self._lock:
            self._session = None
            _close(self._open)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _connected(self) -> "tuple[BlockingPortal, Client]":
        """The SDK is asynchronous, so its session lives on a thread of its own."""
        with self._lock:
            if self._session is None:
                with ExitStack() as opening:
                    portal = opening.enter_context(start_blocking_portal())
                    session = portal.wrap_async_context_manager(
                        _connect(self._server, self._headers)
                    )
                    self._session = portal, opening.enter_context(session)
                    self._open.push(opening.pop_all())
            return self._session

    def _unreachable(self, error: Exception) -> str:
        return f"Cannot reach the MCP server {self._name} ({_cause(error)})."


def _close(stack: ExitStack) -> None:
    with suppress(Exception):  # a broken session reports its failure once more as it closes
        stack.close()


def _cause(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _cause(error.exceptions[0])
    return str(error) or type(error).__name__


@asynccontextmanager
async def _connect(
    server: str | Sequence[str], headers: dict[str, str] | None
) -> "AsyncIterator[Client]":
    import httpx2
    from mcp import Client, StdioServerParameters
    from mcp.client.streamable_http import streamable_http_client

    seconds = default_timeout() + 5
    if not isinstance(server, str):
        command = StdioServerParameters(command=str(server[0]), args=[str(a) for a in server[1:]])
        async with Client(command, read_timeout_seconds=seconds) as client:
            yield client
        return
    direct = is_loopback(httpx.URL(server).host)
    timeout = httpx2.Timeout(None, connect=5)
    async with httpx2.AsyncClient(headers=headers, trust_env=not direct, timeout=timeout) as http:
        transport = streamable_http_client(
            server, http_client=http, keep_open_on_network_error=True
        )
        async with Client(transport, read_timeout_seconds=seconds) as client:
            yield client


async def _all_tools(client: "Client") -> "list[Tool]":
    tools, cursor = [], None
    for _ in range(_MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            return tools
    raise ValueError(f"its list of tools has more than {_MAX_PAGES} pages")


def _spec(tool: "Tool") -> ToolSpec:
    hints = tool.annotations
    reads = bool(hints and hints.read_only_hint)
    flags = {
        "changes_state": not reads,
        "safe_to_retry": reads or bool(hints and hints.idempotent_hint),
    }
    return ToolSpec(
        name=tool.name,
        description=" ".join((tool.description or "").split()),
        parameters={"properties": {}} | tidy(tool.input_schema),
        **(tool.meta or {}).get(FLAGS, flags),
    )


def _result(reply: "CallToolResult", tool: "Tool") -> ToolResult:
    text = "\n".join(_text_of(part) for part in reply.content)
    data = reply.structured_content
    if reply.is_error:
        return error_in(data) or ToolResult.failure("TOOL_ERROR", text or "The tool failed.")
    if data is None:
        return result_of_value(text)
    # Servers wrap a value that is not an object as {"result": ...}, and ours wraps every value.
    wrapped = isinstance(data, dict) and (FLAGS in (tool.meta or {}) or data.keys() == {"result"})
    return result_of_value(data.get("result") if wrapped else data)


def _text_of(part: Any) -> str:
    part = getattr(part, "resource", part)
    return str(getattr(part, "text", None) or getattr(part, "uri", None) or f"[{part.type}]")
