"""What is known about a run: its steps, its calls, and why it stopped."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, Literal, Self
from uuid import uuid4

from pydantic import BaseModel, Field

from toollab.text import as_text, shorten
from toollab.types import Message, Reply, ToolCall, ToolError, ToolResult, Usage

MAX_RESULT_CHARACTERS = 100_000


class StopReason(StrEnum):
    ANSWERED = "answered"
    REPEATED_CALL = "repeated_call"  # the model went in circles, so it was made to answer
    MAX_STEPS = "max_steps"
    OUT_OF_TOKENS = "out_of_tokens"
    INVALID_CALL = "invalid_call"  # the model did not mend a call that could not run
    TOOL_FAILED = "tool_failed"
    DENIED = "denied"  # a call did not get the approval that it needs
    INPUT_BLOCKED = "input_blocked"
    MODEL_REFUSED = "model_refused"
    EMPTY_REPLY = "empty_reply"
    # These two are seen only in the log: the caller gets the exception.
    ERROR = "error"
    INTERRUPTED = "interrupted"

    def __repr__(self) -> str:
        return repr(self.value)


def now() -> datetime:
    return datetime.now(UTC)


def bounded(result: Any) -> Any:
    """A result as a model or the log gets it: whole, or if it is huge, its start as text."""
    text = as_text(result)
    return result if len(text) <= MAX_RESULT_CHARACTERS else shorten(text, MAX_RESULT_CHARACTERS)


class CallRecord(BaseModel):
    """One call that went to a tool. If it failed, `result` is the error's envelope."""

    name: str
    arguments: dict[str, Any]
    result: Any = None
    error: ToolError | None = None
    step: int = 0
    retried: list[ToolError] = []  # how each earlier attempt failed
    latency_ms: float = 0
    timestamp: datetime = Field(default_factory=now, repr=False)

    @classmethod
    def of(cls, call: ToolCall, result: ToolResult, step: int, latency_ms: float) -> Self:
        return cls(
            name=call.name,
            arguments=call.arguments,
            result=result.value if result.ok else result.envelope(),
            error=result.error,
            retried=result.retried,
            step=step,
            latency_ms=latency_ms,
        )

    @property
    def ok(self) -> bool:
        return self.error is None

    @property
    def attempts(self) -> int:
        return 1 + len(self.retried)


class Step(Reply):
    """One turn of the model."""

    number: int
    latency_ms: float = 0


NoticeKind = Literal[
    "cut",
    "invalid_call",
    "repeated_call",
    "answer_withheld",
    "input_blocked",
    "order_in_result",
    "secret",
    "system_prompt",
    "error",
]


class Notice(BaseModel):
    """Something that the loop or a guard did, which the user should know about."""

    kind: NoticeKind
    message: str
    step: int = 0
    call: ToolCall | None = None


class Run(BaseModel):
    """One question and all that came of it. `answer` always holds words for the user."""

    answer: str = ""
    stop_reason: StopReason = StopReason.INTERRUPTED  # until the loop knows better
    calls: list[CallRecord] = []
    notices: list[Notice] = []
    question: str = ""
    model: str = ""
    run_id: str = Field(default_factory=lambda: uuid4().hex[:12])
    started: datetime = Field(default_factory=now, repr=False)
    seconds: float = 0
    steps: list[Step] = Field(default=[], repr=False)
    # The conversation so far, without the system prompt: the `history` of the next question.
    messages: list[Message] = Field(default=[], repr=False, exclude=True)

    @property
    def answered(self) -> bool:
        """Whether the model finished the task, rather than being stopped."""
        return self.stop_reason in (StopReason.ANSWERED, StopReason.REPEATED_CALL)

    def summary(self) -> dict[str, Any]:
        """The run as plain JSON, without token traces and providers' private data."""
        record = self.model_dump(exclude={"steps": {"__all__": {"trace", "provider_data"}}})
        record["started"] = self.started.isoformat()
        for call in record["calls"]:
            call["timestamp"] = call["timestamp"].isoformat()
        return record

    @property
    def usage(self) -> Usage:
        counts = [step.usage.model_dump() for step in self.steps]
        return Usage(**{name: sum(c[name] for c in counts) for name in Usage.model_fields})
