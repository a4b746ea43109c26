"""Reaches any server that has the handout's routes, whether or not toollab made it."""

import json

import httpx

from toollab.toolbox import HANDOUT_ROUTES
from toollab.toolbox.http import exchange, key_header
from toollab.toolbox.remote import read_envelope
from toollab.types import ToolCall, ToolResult, ToolSpec

_ROUTES = {tool: route for route, tool in HANDOUT_ROUTES.items()}


def route_of(tool: str) -> str:
    """Such as "POST /weather"."""
    return _ROUTES.get(tool, f"POST /tools/{tool}")


class HandoutServer:
    def __init__(self, url: str, client: httpx.Client, specs: list[ToolSpec]) -> None:
        self._url = url
        self._client = client
        self._specs = specs

    def list_tools(self) -> list[ToolSpec]:
        return self._specs

    def call(self, call: ToolCall) -> ToolResult:
        def request() -> httpx.Request:
            built = self._request(route_of(call.name), json.dumps(call.arguments))
            built.headers.update(key_header(call))
            return built

        return exchange(self._url, self._client, request, _result)

    def send(self, route: str, body: str) -> httpx.Response:
        """A request exactly as written, however bad."""
        return self._client.send(self._request(route, body))

    def _request(self, route: str, body: str) -> httpx.Request:
        method, path = route.split()
        return self._client.build_request(
            method,
            self._url + path,
            content=body if method == "POST" else None,
            headers={"Content-Type": "application/json"},
        )


def _result(response: httpx.Response) -> ToolResult:
    match response.json():
        case {"ok": True, **fields} if "result" not in fields:  # the handout asks only for "ok"
            return ToolResult(value=fields)
    return read_envelope(response)
