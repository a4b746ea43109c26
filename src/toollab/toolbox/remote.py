"""A toollab tool server as a source of tools."""

import json
from urllib.parse import quote

import httpx

from toollab.toolbox.failures import BadTools
from toollab.toolbox.http import client_for, exchange, key_header, shown
from toollab.toolbox.results import error_in, result_of_value
from toollab.types import ToolCall, ToolResult, ToolSpec


class NotToollab(BadTools):
    """Something answers at that address, but not with a list of tools."""


class ServerSource:
    def __init__(self, url: str, *, headers: dict[str, str] | None = None) -> None:
        self._client = client_for(url, headers)
        self._base = url.rstrip("/").removesuffix("/tools")
        self.url = shown(self._base)

    def list_tools(self) -> list[ToolSpec]:
        request = self._client.build_request("GET", f"{self._base}/tools")
        listing = exchange(self.url, self._client, lambda: request, _specs)
        if listing.error is None:
            return list(listing.value)
        if listing.error.code in ("UNAVAILABLE", "TIMEOUT", "LOST_REPLY"):
            raise BadTools(
                f"{listing.error.message} Start it with `toollab serve`, or mend the URL."
            )
        raise NotToollab(f"{self.url} did not list its tools. {listing.error.message}")

    def call(self, call: ToolCall) -> ToolResult:
        def request() -> httpx.Request:
            return self._client.build_request(
                "POST",
                f"{self._base}/tools/{quote(call.name, safe='').replace('.', '%2E')}",
                content=json.dumps(call.arguments),
                headers={"Content-Type": "application/json"} | key_header(call),
            )

        return exchange(self.url, self._client, request, read_envelope)


def _specs(response: httpx.Response) -> ToolResult:
    match response.json():
        case {"ok": True, "tools": list(tools)}:
            return ToolResult(value=[ToolSpec.model_validate(tool) for tool in tools])
    raise ValueError("not a list of tools")


def read_envelope(response: httpx.Response) -> ToolResult:
    match body := response.json():
        case {"ok": True, "result": value}:
            return result_of_value(value)
    if failure := error_in(body):
        return failure
    raise ValueError("not an envelope")
