"""`GET /health`, `GET /tools` and a route for each tool."""

import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote

import anyio
from fastapi import APIRouter, Request, Response
from pydantic_core import from_json

from toollab.server.envelope import Failure, Success, error_response, respond
from toollab.server.limits import MAX_ARGUMENT_BYTES, read_body
from toollab.toolbox.failures import BadTools, ToolFailure, unknown_tool
from toollab.toolbox.schemas import map_subschemas
from toollab.types import JsonSchema, ToolCall, ToolResult, ToolSource, ToolSpec

_REPLIES: dict[int | str, dict[str, Any]] = {
    200: {"model": Success, "description": "The tool's result"},
    "4XX": {"model": Failure, "description": "The request is at fault"},
    "5XX": {"model": Failure, "description": "The tool or the server failed"},
}
_KEY_HEADER = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Send the same key with a retry, and the call takes effect once.",
    "schema": {"type": "string"},
}


def tool_routes(source: ToolSource, routes: Mapping[str, str]) -> APIRouter:
    """`routes` gives tools a second address, as in {"POST /weather": "get_weather"}."""
    router = APIRouter(tags=["tools"])
    tools = {tool.name: tool for tool in source.list_tools()}

    @router.get("/health")
    async def health() -> dict[str, bool]:
        return {"ok": True}

    @router.get("/tools")
    async def list_tools() -> dict[str, Any]:
        return {"ok": True, "tools": [tool.model_dump() for tool in tools.values()]}

    own = {f"POST /tools/{name}": name for name in tools}
    for route, name in (own | dict(routes)).items():
        method, _, path = route.partition(" ")
        if name not in tools or method not in ("GET", "POST") or not path.startswith("/"):
            raise BadTools(
                f'The route "{route}": "{name}" is not usable. Write "POST /path" or "GET /path", '
                f"and name one of: {', '.join(tools)}."
            )
        router.add_api_route(
            path,
            _endpoint(source, tools[name]),
            methods=[method],
            summary=name,
            description=tools[name].description,
            operation_id=name if route in own else None,
            responses=_REPLIES,
            openapi_extra=_documented(tools[name], path) if method == "POST" else None,
        )

    @router.post("/tools/{name:path}", include_in_schema=False)
    async def no_such_tool(name: str) -> Response:
        return respond(unknown_tool(name, tools))

    return router


async def call_on_a_thread(source: ToolSource, call: ToolCall) -> ToolResult:
    # Not from the shared pool: slow tools must not starve the model routes that they may wait for.
    own = anyio.CapacityLimiter(1)
    return await anyio.to_thread.run_sync(source.call, call, abandon_on_cancel=True, limiter=own)


def _endpoint(source: ToolSource, tool: ToolSpec) -> Callable[[Request], Awaitable[Response]]:
    name = tool.name

    async def call_tool(request: Request) -> Response:
        arguments = _arguments(await read_body(request, MAX_ARGUMENT_BYTES))
        if request.method == "GET":  # ?key= is a student's token
            query = {key: text for key, text in request.query_params.items() if key != "key"}
            arguments |= _from_query(query, tool)
        call = ToolCall(name=name, arguments=arguments, id=request.headers.get("idempotency-key"))
        try:
            return respond(await call_on_a_thread(source, call))
        except anyio.get_cancelled_exc_class():  # Ctrl-C: the caller gets a reply, not a bare 500
            return error_response("LOST_REPLY", f"The server stopped while {name} was running.")

    return call_tool


def _arguments(body: bytes) -> dict[str, Any]:
    try:
        arguments = json.loads(body.decode("utf-8-sig").strip() or "{}")
        json.dumps(arguments, ensure_ascii=False, allow_nan=False).encode()  # NaN, 1e999, "\ud800"
    except ValueError as error:
        raise ToolFailure("INVALID_INPUT", f"The body is not valid JSON: {error}.") from None
    if not isinstance(arguments, dict):
        raise ToolFailure("INVALID_INPUT", 'The body must be a JSON object: {"argument": value}.')
    return arguments


def _from_query(query: Mapping[str, str], tool: ToolSpec) -> dict[str, Any]:
    """A query has only text. It is read as JSON where the tool takes no text."""
    arguments: dict[str, Any] = {}
    for name, text in query.items():
        arguments[name] = text
        schema = tool.parameters.get("properties", {}).get(name, {})
        kinds = [option.get("type") for option in schema.get("anyOf", [schema])]
        if "string" not in kinds:
            with suppress(ValueError):
                arguments[name] = from_json(text, allow_inf_nan=False)
    return arguments


def _documented(tool: ToolSpec, path: str) -> dict[str, Any]:
    """The tool's own schema as the body in /docs, so that it holds for any kind of source."""
    step = quote(path.replace("~", "~0").replace("/", "~1"))
    home = f"#/paths/{step}/post/requestBody/content/application~1json/schema"

    def moved(schema: JsonSchema) -> JsonSchema:
        schema = map_subschemas(schema, moved)
        return schema | {"$ref": home + schema["$ref"][1:]} if "$ref" in schema else schema

    body = {
        "required": bool(tool.parameters.get("required")),
        "content": {"application/json": {"schema": moved(tool.parameters)}},
    }
    return {"requestBody": body, "parameters": [_KEY_HEADER]}
