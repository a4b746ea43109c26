"""Idempotency keys: a call that arrives again with the same id is answered, not run again."""

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar, copy_context

from toollab.toolbox.failures import NOT_STARTED
from toollab.toolbox.results import result_of_error
from toollab.types import ToolCall, ToolResult

MAX_REMEMBERED = 1_000

# Whose keys and tool state these are. A server with several users sets it for each request.
owner: ContextVar[str] = ContextVar("owner", default="")
# The key and the tool's name of the call that is running now.
running_call: ContextVar[tuple[str | None, str] | None] = ContextVar("running_call", default=None)


def key_of(call: ToolCall) -> str | None:
    """What a retry shares with its first attempt. The same id on another call is no retry."""
    if not call.id:
        return None
    whole = json.dumps(
        [owner.get(), call.id, call.name, call.arguments], sort_keys=True, default=repr
    )
    return hashlib.sha256(whole.encode()).hexdigest()


class Ledger:
    """Runs each call on a thread of its own, and remembers the latest ones by key."""

    def __init__(self) -> None:
        self._calls: OrderedDict[str, Future[ToolResult]] = OrderedDict()
        self._lock = threading.Lock()

    def start(self, call: ToolCall, work: Callable[[], ToolResult]) -> Future[ToolResult]:
        """The call's result to come. A retry gets the first attempt's, even while that runs."""
        key, future = key_of(call), Future[ToolResult]()
        with self._lock:
            if key and key in self._calls and not _did_nothing(self._calls[key]):
                return self._calls[key]
            if key:
                self._calls[key] = future
            if len(self._calls) > MAX_REMEMBERED:
                self._calls.popitem(last=False)

        def run() -> None:
            running_call.set((key, call.name))
            try:
                future.set_result(work())
            except BaseException as error:  # sys.exit in a tool must not end the run
                future.set_result(result_of_error(error))

        # A daemon, because Python cannot stop a tool that hangs, and it must not block the exit.
        threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
        return future


def _did_nothing(future: Future[ToolResult]) -> bool:
    error = future.result().error if future.done() else None
    return error is not None and error.code in NOT_STARTED
