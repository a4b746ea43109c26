"""OpenAI's assistant message, which requests and replies both carry."""

import json

from pydantic_core import from_json

from toollab.backends.wire.fields import Json
from toollab.types import Message, ToolCall


def write_assistant(turn: Message) -> Json:
    message: Json = {"role": "assistant", "content": turn.text or (None if turn.calls else "")}
    if turn.calls:
        message["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {
                    "name": call.name,
                    "arguments": json.dumps(call.arguments, ensure_ascii=False),
                },
            }
            for call in turn.calls
        ]
        if turn.thought:  # the field in which llama.cpp and vLLM carry a thought
            message["reasoning_content"] = turn.thought
    return message


def read_call(name: str, arguments: str | Json, call_id: str | None) -> ToolCall:
    """Raises ValueError unless the arguments are a JSON object."""
    try:
        if isinstance(arguments, str):
            arguments = from_json(arguments.strip() or "{}", allow_inf_nan=False)
        return ToolCall.model_validate({"name": name, "arguments": arguments, "id": call_id})
    except ValueError:
        raise ValueError(f"The arguments of {name!r} are not a JSON object.") from None
