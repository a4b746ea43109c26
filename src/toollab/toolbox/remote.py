"""A toollab tool server as a source of tools."""

import hashlib
import json
from urllib.parse import quote

import httpx

from toollab.toolbox.failures import BadTools
from toollab.toolbox.http import client_for, error_in, exchange, shown
from toollab.toolbox.results import result_of_value
from toollab.types import ToolCall, ToolResult, ToolSpec


class ServerSource:
    def __init__(self, url: str, headers: dict[str, str] | None = None) -> None:
        self.url = url.rstrip("/").removesuffix("/tools")
        self._client = client_for(url, headers)

    def list_tools(self) -> list[ToolSpec]:
        listing = exchange(shown(self.url), lambda: self._client.get(f"{self.url}/tools"), _specs)
        if listing.error is None:
            return list(listing.value)
        if listing.error.code == "UNAVAILABLE":
            raise BadTools(
                f"{listing.error.message} Start it with `toollab serve`, or mend the URL."
            )
        raise BadTools(f"{shown(self.url)} did not list its tools. {listing.error.message}")

    def call(self, call: ToolCall) -> ToolResult:
        def send() -> httpx.Response:
            headers = {"Content-Type": "application/json"}
            if call.id:  # an id can be any text, and a header cannot
                headers["Idempotency-Key"] = hashlib.sha256(call.id.encode()).hexdigest()
            return self._client.post(
                f"{self.url}/tools/{quote(call.name, safe='')}",
                content=json.dumps(call.arguments),
                headers=headers,
            )

        return exchange(shown(self.url), send, _result)


def _specs(response: httpx.Response) -> ToolResult:
    match response.json():
        case {"tools": list(tools)}:
            return ToolResult(value=[ToolSpec.model_validate(tool) for tool in tools])
    raise ValueError("not a list of tools")


def _result(response: httpx.Response) -> ToolResult:
    match body := response.json():
        case {"ok": True, "result": value}:
            return result_of_value(value)
    if failure := error_in(body):
        return failure
    raise ValueError("not an envelope")
