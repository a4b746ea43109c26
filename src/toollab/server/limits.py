"""Refuses a body that is too large or too deeply nested, before anything parses it."""

import re
from itertools import accumulate

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from toollab.errors import InvalidRequest
from toollab.server.envelope import respond
from toollab.server.model_errors import refusal
from toollab.toolbox.failures import ToolFailure

MAX_BODY_BYTES = 16_000_000  # a model request can carry a long history
MAX_ARGUMENT_BYTES = 1_000_000
MAX_NESTING = 100

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


async def read_body(request: Request, limit: int) -> bytes:
    too_large = ToolFailure("TOO_LARGE", f"The body is over the limit of {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def check_nesting(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return
    brackets = _STRING.sub(b"", body).translate(None, _NOT_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    if any(depth > MAX_NESTING for depth in depths):
        raise ToolFailure("INVALID_INPUT", f"The body is nested more than {MAX_NESTING} deep.")


class BodyLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        try:
            body = await read_body(Request(scope, receive), MAX_BODY_BYTES)
            check_nesting(body)
        except ToolFailure as failure:
            refused = refusal(scope["path"], InvalidRequest(str(failure)), respond(failure.result))
            return await refused(scope, receive, send)
        except ClientDisconnect:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)
