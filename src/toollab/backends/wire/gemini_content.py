"""Gemini's `Content`, a role and its parts, which requests and replies both carry."""

from typing import Any

from pydantic import ConfigDict
from pydantic.alias_generators import to_camel

from toollab.backends.wire.fields import Fields, Json, without_nulls
from toollab.backends.wire.turns import model_turn
from toollab.types import Message, ToolCall


class GeminiFields(Fields):
    """The SDK mixes camelCase with snake_case, so both are read."""

    model_config = ConfigDict(alias_generator=to_camel)


class FunctionCall(GeminiFields):
    name: str
    args: Json = {}
    id: str | None = None


class FunctionResponse(GeminiFields):
    name: str = ""
    response: Any = None
    id: str | None = None


class Part(GeminiFields):
    text: str = ""
    thought: bool = False
    thought_signature: str = ""
    function_call: FunctionCall | None = None
    function_response: FunctionResponse | None = None


class Content(GeminiFields):
    role: str = "user"
    parts: list[Part] = []


def read_model_parts(parts: list[Part]) -> Message:
    calls = [part.function_call for part in parts if part.function_call]
    return model_turn(
        thought="".join(part.text for part in parts if part.thought),
        text="".join(part.text for part in parts if not part.thought),
        calls=[ToolCall(name=call.name, arguments=call.args, id=call.id) for call in calls],
    )


def call_part(call: ToolCall) -> Json:
    # The SDK silently skips a call that has no `args`, so an empty one is sent too.
    fields = {"id": call.id, "name": call.name, "args": call.arguments}
    return {"functionCall": without_nulls(fields)}
