"""Our source against the SDK's server, and the SDK's client against our server."""

import asyncio
import runpy
import sys

import pytest
from mcp import Client
from tool_calls import call, code, value

from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.toolbox import BadTools, McpSource, as_source, course_tools, fresh_state

SERVER = '''
import os
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("counter")
counted = []

@server.tool()
def count(by: int) -> int:
    """Count on."""
    counted.append(by)
    return sum(counted)

@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def divide(a: float, b: float) -> dict[str, float]:
    """Divide."""
    return {"quotient": a / b}

@server.tool()
def crash():
    """End the process."""
    os._exit(1)

if __name__ == "__main__":
    server.run()
'''


@pytest.fixture
def script(tmp_path):
    (tmp_path / "counter.py").write_text(SERVER)
    return tmp_path / "counter.py"


def check_counter(source):
    count, divide, _ = source.list_tools()
    assert count.parameters["properties"] == {"by": {"type": "integer"}}
    assert (count.changes_state, count.safe_to_retry) == (True, False)
    assert (divide.changes_state, divide.safe_to_retry) == (False, True)
    assert [value(source, "count", by=2), value(source, "count", by=3)] == [2, 5]
    assert value(source, "divide", a=1, b=4) == {"quotient": 0.25}
    assert code(source, "divide", a=1, b=0) == "TOOL_ERROR"
    assert code(source, "count", by="many") == "INVALID_INPUT"
    assert code(source, "multiply") == "UNKNOWN_TOOL"


def test_a_server_started_by_command_and_restarted_after_a_crash(script):
    with McpSource([sys.executable, script]) as source:
        check_counter(source)
        assert code(source, "crash") == "LOST_REPLY"
        assert value(source, "count", by=1) == 1


def test_a_server_over_http_from_inside_a_running_loop(script):
    async def notebook_cell(url):
        check_counter(source := as_source(f"{url}/mcp"))
        return source

    with serving(runpy.run_path(str(script))["server"].streamable_http_app()) as url:
        source = asyncio.run(notebook_cell(url))
    assert [code(source, "count", by=1) for _ in range(2)] == ["LOST_REPLY", "UNAVAILABLE"]


def test_a_command_that_does_not_exist_is_named(tmp_path):
    with pytest.raises(BadTools, match="Cannot reach the MCP server .*missing"):
        McpSource([str(tmp_path / "missing")])
    with pytest.raises(BadTools, match="as a list"):
        McpSource("python server.py")


@pytest.fixture
def ours():
    with fresh_state(course_tools()) as source, serving(create_app(source)) as url:
        yield f"{url}/mcp"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_sdks_client_uses_our_server(ours, mode):
    async def session():
        async with Client(ours, mode=mode) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert tools["convert_currency"].input_schema["required"] == ["amount", "from", "to"]
            good = await client.call_tool("calculate", {"expression": "6 * 7"})
            assert (good.is_error, good.content[0].text) == (False, "42")
            bad = await client.call_tool("get_weather", {"city": " "})
            assert bad.is_error and bad.content[0].text.startswith("INVALID_INPUT")

    asyncio.run(session())


def test_two_toollabs_keep_keys_codes_and_flags(ours):
    with McpSource(ours) as source:
        assert source.list_tools() == course_tools().list_tools()
        added = [value(source, "add_task", "key", title="Read") for _ in range(2)]
        assert value(source, "list_tasks") == added[:1]
        assert call(source, "get_ticket", ticket_id=9).error.code == "NOT_FOUND"
