"""The same tools over MCP's streamable HTTP, at /mcp."""

from importlib.util import find_spec
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from toollab.server.envelope import error_response
from toollab.server.limits import MAX_ARGUMENT_BYTES
from toollab.server.tool_routes import call_on_a_thread
from toollab.text import as_text
from toollab.toolbox.mcp_client import FLAGS, IDEMPOTENCY_KEY, NOT_INSTALLED
from toollab.types import ToolCall, ToolSource


class McpRoute:
    """Each request stands alone, so it runs as its own owner, and the SDK loads on first use."""

    def __init__(self, source: ToolSource) -> None:
        self._source = source

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if find_spec("mcp") is None:
            return await error_response("NOT_FOUND", NOT_INSTALLED)(scope, receive, send)
        from mcp.server import Server
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        server: Server[Any] = Server("toollab", on_list_tools=self._list, on_call_tool=self._call)
        manager = StreamableHTTPSessionManager(
            server, json_response=True, stateless=True, max_request_body_size=MAX_ARGUMENT_BYTES
        )
        async with manager.run():
            return await manager.handle_request(scope, receive, send)

    async def _list(self, context: Any, parameters: Any) -> Any:
        from mcp.types import ListToolsResult, Tool

        return ListToolsResult(
            tools=[
                Tool(
                    name=tool.name,
                    description=tool.description,
                    input_schema=tool.parameters,
                    _meta={FLAGS: tool.model_dump(include={"changes_state", "safe_to_retry"})},
                )
                for tool in await run_in_threadpool(self._source.list_tools)
            ]
        )

    async def _call(self, context: Any, parameters: Any) -> Any:
        from mcp.types import CallToolResult, TextContent

        key = (parameters.meta or {}).get(IDEMPOTENCY_KEY)
        call = ToolCall(
            name=parameters.name, arguments=parameters.arguments or {}, id=key and str(key)
        )
        result = await call_on_a_thread(self._source, call)
        text = (
            f"{result.error.code}: {result.error.message}"
            if result.error
            else as_text(result.value)
        )
        return CallToolResult(
            content=[TextContent(type="text", text=text)],
            structured_content=result.envelope(),
            is_error=not result.ok,
        )
