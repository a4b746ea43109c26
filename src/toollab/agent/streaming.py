"""Turns a model's `on_delta` callback into a generator that the loop can yield from."""

import threading
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextvars import copy_context
from queue import Empty, SimpleQueue

from toollab.types import Delta, Model, Reply, Request


def stream_reply(model: Model, request: Request) -> Generator[Delta | Reply, None, None]:
    """The deltas and then the reply. Closing the generator cancels the turn."""
    news: SimpleQueue[Delta | Reply | BaseException] = SimpleQueue()
    abandoned = threading.Event()

    def on_delta(delta: Delta) -> None:
        if abandoned.is_set():
            raise CancelledError
        news.put(delta)

    def generate() -> None:
        try:
            news.put(model.generate(request, on_delta))
        except BaseException as error:
            news.put(error)

    threading.Thread(target=copy_context().run, args=[generate], daemon=True).start()
    try:
        while True:
            try:
                item = news.get(timeout=0.5)  # on Windows, Ctrl-C cannot end an endless wait
            except Empty:
                continue
            if isinstance(item, BaseException):
                raise item
            yield item
            if isinstance(item, Reply):
                return
    finally:
        abandoned.set()
