"""The server's side of OpenAI's chat completions: read a request, write a reply."""

import time
from typing import Any, Literal
from uuid import uuid4

from toollab.backends.wire.fields import SAMPLING, Fields, Json, read, unsupported, without_nulls
from toollab.backends.wire.openai_message import read_call, write_assistant
from toollab.backends.wire.results import unwrap_text
from toollab.backends.wire.schemas import standard_schema, standard_tool
from toollab.backends.wire.turns import answer_text, model_turn, tidy, unsent
from toollab.errors import InvalidRequest
from toollab.types import JsonSchema, Message, Mode, Reply, Request, ToolCall

_MODES = {"auto": Mode.AUTO, "required": Mode.ANY, "none": Mode.NONE}
_FINISH_REASONS = {"length": "length", "blocked": "content_filter"}


class CalledFunction(Fields):
    name: str
    arguments: str | Json = ""
    parsed_arguments: Any = None  # the SDK's own copy of `arguments`


class Call(Fields):
    id: str | None = None
    index: int = 0
    type: Literal["function"] = "function"
    function: CalledFunction


class ChatMessage(Fields):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[Json] = ""
    name: str = ""
    tool_calls: list[Call] = []
    tool_call_id: str | None = None
    reasoning_content: str = ""
    reasoning: str = ""
    parsed: Any = None  # the SDK's own copy of `content`


class Function(Fields):
    name: str
    description: str = ""
    parameters: JsonSchema | None = None
    strict: bool = True  # the grammar always is


class Tool(Fields):
    type: Literal["function"] = "function"
    function: Function


class ChatCompletion(Fields):
    """The body of /v1/chat/completions."""

    model: str = ""
    messages: list[ChatMessage]
    tools: list[Tool] = []
    tool_choice: Any = "auto"
    parallel_tool_calls: bool = True
    response_format: Json = {"type": "text"}
    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None
    seed: int | None = None
    max_tokens: int | None = None
    max_completion_tokens: int | None = None
    stop: str | list[str] = []
    n: Literal[1] = 1
    modalities: list[Literal["text"]] = []
    stream: bool = False
    stream_options: Json = {}
    # Labels and hints, which change no answer here.
    user: str = ""
    metadata: Json = {}
    safety_identifier: str = ""
    prompt_cache_key: str = ""
    service_tier: str = ""
    reasoning_effort: str = ""


def read_request(body: ChatCompletion) -> Request:
    mode, allowed = _choice(body.tool_choice)
    functions = [tool.function for tool in body.tools]
    fields = {
        "messages": tidy([_message(message) for message in body.messages]),
        "tools": [standard_tool(f.name, f.description, f.parameters) for f in functions],
        "mode": mode,
        "allowed": allowed,
        "max_tokens": body.max_completion_tokens or body.max_tokens,
        "stop": [body.stop] if isinstance(body.stop, str) else body.stop,
        "response_schema": _response_schema(body.response_format),
        **body.model_dump(include=SAMPLING),
    }
    return read(Request, without_nulls(fields))


def _message(message: ChatMessage) -> Message:
    content = message.content
    text = content if isinstance(content, str) else "\n".join(map(_text, content))
    if message.role == "tool":
        call = ToolCall(name=message.name, id=message.tool_call_id)
        return Message(role="tool", call=call, result=unwrap_text(text))
    if message.role == "assistant":
        try:
            calls = [
                read_call(call.function.name, call.function.arguments, call.id)
                for call in message.tool_calls
            ]
        except ValueError as error:
            raise InvalidRequest(f"{error} Send each call back as it came.") from None
        return model_turn(message.reasoning_content or message.reasoning, text, calls)
    return Message(role="user" if message.role == "user" else "system", text=text)


def _text(part: Json) -> str:
    match part:
        case {"type": "text", "text": str(text)}:
            return text
    raise unsupported(f"content of the type {part.get('type')!r}")


def _choice(choice: Any) -> tuple[Mode, list[str] | None]:
    match choice:
        case "auto" | "required" | "none":
            return _MODES[choice], None
        case {"type": "function", "function": {"name": str(name)}}:
            return Mode.ANY, [name]
        case {"allowed_tools": {"mode": "auto" | "required" as mode, "tools": [_, *_] as tools}}:
            return _MODES[mode], [read(Tool, tool).function.name for tool in tools]
    raise InvalidRequest("tool_choice must be auto, required, none, a function or allowed_tools.")


def _response_schema(response_format: Json) -> JsonSchema | None:
    match response_format:
        case {"type": "text"}:
            return None
        case {"type": "json_object"}:
            return {"type": "object", "additionalProperties": True}
        case {"type": "json_schema", "json_schema": {"schema": dict(schema)}}:
            return standard_schema(schema, "the response")
    raise InvalidRequest("response_format must be text, json_object, or json_schema with a schema.")


class Completion:
    """Writes one reply, whole or as chunks that share an id."""

    def __init__(self, body: ChatCompletion, model: str) -> None:
        self._body = body
        self._role = {"role": "assistant"}  # goes in the first chunk alone
        self._head = {"id": f"chatcmpl-{uuid4().hex}", "created": int(time.time()), "model": model}

    def whole(self, reply: Reply) -> Json:
        self._head["model"] = reply.model
        choice = {"index": 0, "message": self._message(reply), "finish_reason": _finish(reply)}
        whole = {"object": "chat.completion", "choices": [choice], "usage": _usage(reply)}
        return self._head | whole | ({"cuts": reply.cuts} if reply.cuts else {})

    def chunk(self, delta: Json, finish: str | None = None) -> Json:
        choice = {"index": 0, "delta": self._role | delta, "finish_reason": finish}
        self._role = {}
        return self._head | {"object": "chat.completion.chunk", "choices": [choice]}

    def last_chunks(self, reply: Reply, streamed: str) -> list[Json]:
        """The rest of a reply whose text began with `streamed`."""
        self._head["model"] = reply.model
        delta = self._message(reply)
        del delta["role"]
        delta["content"] = unsent(answer_text(reply), streamed) or None
        for index, call in enumerate(delta.get("tool_calls", [])):
            call["index"] = index
        finish = self.chunk({}, _finish(reply)) | ({"cuts": reply.cuts} if reply.cuts else {})
        chunks = [self.chunk(delta), finish]
        if self._body.stream_options.get("include_usage"):
            chunks.append(self.chunk({}) | {"choices": [], "usage": _usage(reply)})
        return chunks

    def _message(self, reply: Reply) -> Json:
        calls = reply.calls if self._body.parallel_tool_calls else reply.calls[:1]
        return write_assistant(model_turn(reply.thought, answer_text(reply), calls))


def _finish(reply: Reply) -> str:
    return "tool_calls" if reply.calls else _FINISH_REASONS.get(reply.finish, "stop")


def _usage(reply: Reply) -> Json:
    return {
        "prompt_tokens": reply.usage.prompt_tokens,
        "completion_tokens": reply.usage.output_tokens,
        "total_tokens": reply.usage.prompt_tokens + reply.usage.output_tokens,
        "prompt_tokens_details": {"cached_tokens": reply.usage.cached_tokens},
    }
