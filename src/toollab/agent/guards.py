"""The checks on what goes into a model and what comes out of it."""

from collections.abc import Iterable, Iterator
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from toollab.agent.records import Notice
from toollab.types import Delta, Reply, ToolCall, ToolResult


class Guards(BaseModel):
    """One switch a guard. All are on unless a lesson turns them off."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    input: bool = True  # block a question that tries to override the agent's rules
    results: Literal["defuse", "flag", False] = "defuse"  # orders inside a tool's result
    secrets: bool = True  # keep keys and passwords out of replies and logs
    system_prompt: bool = True  # keep the system prompt out of replies and logs
    approval: bool = True  # ask before running a tool that needs approval
    honesty: bool = True  # withhold an answer that passes over a failed call

    @classmethod
    def off(cls) -> Self:
        return cls.model_validate(dict.fromkeys(cls.model_fields, False))


class Guard:
    def __init__(self, switches: Guards, system: str | None) -> None:
        self.switches = switches

    def check_question(self, question: str) -> Notice | None:
        return None

    def check_result(self, call: ToolCall, result: ToolResult) -> tuple[ToolResult, list[Notice]]:
        return result, []

    def check_reply(self, reply: Reply) -> tuple[Reply, list[Notice]]:
        return reply, []

    def check_stream(self, stream: Iterable[Delta | Reply]) -> Iterator[Delta | Reply]:
        yield from stream

    def clean(self, text: str) -> str:
        return text
