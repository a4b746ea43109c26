"""The values that toollab's parts pass around, and the two protocols that join them."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Literal, Protocol, Self, runtime_checkable

from pydantic import BaseModel, Field

from toollab.errors import InvalidRequest

JsonSchema = dict[str, Any]


class Mode(StrEnum):
    """Whether the model may call tools (AUTO), must (ANY) or must not (NONE)."""

    AUTO = "auto"
    ANY = "any"
    NONE = "none"


class ToolSpec(BaseModel):
    """What a model is told about one tool."""

    name: str
    description: str = ""
    parameters: JsonSchema = {"type": "object", "properties": {}}
    changes_state: bool = False
    safe_to_retry: bool = False  # a call sent again with the same id has no further effect


class ToolCall(BaseModel):
    """A model's request that a tool be run."""

    name: str
    arguments: dict[str, Any] = {}
    id: str | None = None


class ToolError(BaseModel):
    code: str
    message: str


class ToolResult(BaseModel):
    """What came of a call: a JSON value, or an error that the model can read."""

    value: Any = None
    error: ToolError | None = None
    retried: list[ToolError] = []  # how each earlier attempt at the same call failed

    @classmethod
    def failure(cls, code: str, message: str) -> Self:
        return cls(error=ToolError(code=code, message=message))

    @property
    def ok(self) -> bool:
        return self.error is None

    def envelope(self) -> dict[str, Any]:
        """The result as the tool server sends it."""
        if self.error:
            return {"ok": False, "error": self.error.model_dump()}
        return {"ok": True, "result": self.value}


class Message(BaseModel):
    """One turn. A `tool` turn holds the `result` of one `call`."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    thought: str = ""
    calls: list[ToolCall] = []
    call: ToolCall | None = None
    result: ToolResult | None = None
    idempotency_key: str | None = None  # the id under which `call` went to its tool
    provider_data: Any = None  # JSON that the backend which wrote this turn wants back unchanged


class Request(BaseModel):
    """Everything that a model needs to write its next turn."""

    messages: list[Message]
    tools: list[ToolSpec] = []
    mode: Mode = Mode.AUTO
    allowed: list[str] | None = None  # narrows the tools that may be called
    max_tokens: int = Field(default=1024, ge=1)
    temperature: float | None = Field(default=None, ge=0)  # local models are greedy without one
    top_p: float | None = Field(default=None, ge=0, le=1)
    top_k: int | None = Field(default=None, ge=0)
    seed: int | None = None
    stop: list[str] = []
    response_schema: JsonSchema | None = None  # an answer's text must be JSON of this shape
    grammar: bool = True
    trace: bool = False

    def callable_tools(self) -> list[ToolSpec]:
        """The tools that the model may call in this turn."""
        if self.mode is Mode.NONE:
            return []
        if unknown := set(self.allowed or []) - {tool.name for tool in self.tools}:
            raise InvalidRequest(
                f"The allowed names {sorted(unknown)} are not among the tools. Check the spelling."
            )
        tools = [tool for tool in self.tools if not self.allowed or tool.name in self.allowed]
        if self.mode is Mode.ANY and not tools:
            raise InvalidRequest("Mode ANY must call a tool, but none is on offer. Add one.")
        return tools


class Usage(BaseModel):
    prompt_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0  # prompt tokens that needed no work
    passes: int = 0  # forward passes of a local model


class Candidate(BaseModel):
    """A token that the model weighed, with the probability it gave before the grammar spoke."""

    text: str
    probability: float
    allowed: bool


class TracedToken(BaseModel):
    text: str
    origin: Literal["chosen", "forced"]
    candidates: list[Candidate]  # the model's favourites, likeliest first


class Trace(BaseModel):
    """The inside of one local reply."""

    prompt: str
    tokens: list[TracedToken]


class Reply(BaseModel):
    """A model's turn: an answer in `text`, or `calls`.

    `finish` is "length" if the tokens ran out, "invalid" if a call could not be read (`problem`
    says why) and "blocked" if a provider refused. Such a reply has no calls.
    """

    text: str = ""
    thought: str = ""
    calls: list[ToolCall] = []
    finish: Literal["stop", "length", "invalid", "blocked"] = "stop"
    problem: str = ""
    raw: str = ""  # the output before it was split into thought, text and calls
    cuts: list[str] = []  # what was left out of the prompt to make it fit
    model: str = ""
    usage: Usage = Usage()
    trace: Trace | None = None
    provider_data: Any = None

    def message(self) -> Message:
        """This reply as a turn of the history."""
        return Message(
            role="assistant",
            text=self.text,
            thought=self.thought,
            calls=self.calls,
            provider_data=self.provider_data,
        )


class Delta(BaseModel):
    """News of a reply in the making: more of its thought or its text, or only a sign of life."""

    kind: Literal["thought", "text", "waiting"]
    text: str = ""
    place: int | None = None  # while waiting in a server's queue; 1 is next


OnDelta = Callable[[Delta], None]


@runtime_checkable
class Model(Protocol):
    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        """Write the next turn. Safe from several threads.

        `on_delta` runs on the caller's thread; an exception that it raises cancels the turn.
        """


@runtime_checkable
class ToolSource(Protocol):
    def list_tools(self) -> list[ToolSpec]:
        """The tools on offer."""

    def call(self, call: ToolCall) -> ToolResult:
        """Run one call. A tool's failure is a result, never an exception."""
