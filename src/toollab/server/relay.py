"""Runs slow, blocking work on a thread, and relays its news for as long as the client listens."""

import asyncio
import json
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, suppress
from contextvars import copy_context
from typing import Any

from fastapi import Request
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from toollab.server.model_errors import STOPPED, error_body

Work = Callable[[Callable[[Any], None]], Any]


async def relay(http: Request, work: Work) -> AsyncGenerator[Any, None]:
    """Whatever `work(tell)` tells, and last of all what it returns.

    Read the request's body first. Once the client has left, `tell` raises, which ends the work.
    """
    loop = asyncio.get_running_loop()
    news: asyncio.Queue[tuple[Any, bool]] = asyncio.Queue()
    left = threading.Event()

    def put(item: Any, last: bool) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(news.put_nowait, (item, last))

    def tell(item: Any) -> None:
        if left.is_set():
            raise ClientDisconnect
        put(item, last=False)

    def run() -> None:
        try:
            put(work(tell), last=True)
        except Exception as error:
            put(error, last=True)

    async def watch() -> None:
        while (await http.receive())["type"] != "http.disconnect":
            pass
        left.set()
        put(ClientDisconnect(), last=True)

    # A thread of its own: waiting in the shared pool would leave none for the tools.
    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    watcher = asyncio.create_task(watch())
    try:
        last = False
        while not last:
            item, last = await news.get()
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        left.set()
        watcher.cancel()


async def outcome(http: Request, work: Work) -> Any:
    """What `work` returns, without its news."""
    async for item in relay(http, work):
        result = item
    return result


async def event_stream(events: AsyncGenerator[Any, None], end: str = "") -> StreamingResponse:
    """Server-sent JSON events, with no comments or pings, which google-genai cannot read."""
    first = await anext(events)  # up to here, a failure still gets its own HTTP status

    async def lines() -> AsyncIterator[str]:
        async with aclosing(events):
            yield _line(first)
            try:
                async for event in events:
                    yield _line(event)
            except Exception as error:
                yield _line(error_body(error))
        yield end

    headers = {"Cache-Control": "no-store"}
    return _EventStream(lines(), headers=headers)


class _EventStream(StreamingResponse):
    media_type = "text/event-stream"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        except asyncio.CancelledError:  # Ctrl-C
            await send({"type": "http.response.body", "body": _line(error_body(STOPPED)).encode()})


def _line(event: Any) -> str:
    return f"data: {json.dumps(event)}\n\n"
