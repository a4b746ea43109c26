"""A model that plays back prepared replies, for testing a loop without weights."""

from collections.abc import Callable

from toollab.errors import ModelUnavailable
from toollab.types import Delta, OnDelta, Reply, Request, ToolCall

Turn = str | ToolCall | list[ToolCall] | Reply


class ScriptedModel:
    """Gives its turns in order: an answer, one or more calls, or a whole reply.

    Given a function in place of a list, it asks that function for each turn.
    """

    def __init__(self, script: list[Turn] | Callable[[Request], Turn]) -> None:
        self.script = script
        self.requests: list[Request] = []

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        request.callable_tools()  # refuses what a real model would refuse
        self.requests.append(request)
        reply = _as_reply(self._next_turn(request))
        if on_delta and reply.thought:
            on_delta(Delta(kind="thought", text=reply.thought))
        if on_delta and reply.text:
            on_delta(Delta(kind="text", text=reply.text))
        return reply

    def _next_turn(self, request: Request) -> Turn:
        if callable(self.script):
            return self.script(request)
        if len(self.requests) > len(self.script):
            raise ModelUnavailable(f"The script ended after {len(self.script)} turns. Add one.")
        return self.script[len(self.requests) - 1]


def _as_reply(turn: Turn) -> Reply:
    if isinstance(turn, Reply):
        return turn
    if isinstance(turn, str):
        return Reply(text=turn, model="scripted")
    return Reply(calls=turn if isinstance(turn, list) else [turn], model="scripted")
