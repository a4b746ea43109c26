"""Tool results on the wire: `{"result": ...}` or `{"error": ...}`."""

import json
from typing import Any

from pydantic_core import from_json

from toollab.backends.wire.fields import Json
from toollab.types import ToolResult


def wrap(result: ToolResult) -> Json:
    return {"error": result.error.model_dump()} if result.error else {"result": result.value}


def unwrap(response: Any) -> ToolResult:
    """The result as our own loop would hold it, so that the model sees the same either way."""
    match response:
        case {"ok": True, "result": value} if len(response) == 2:
            return ToolResult(value=value)
        case {"ok": False, "error": error} if len(response) == 2:
            return _failure(error)
        case {"error": error} if len(response) == 1 and error:
            return _failure(error)
        case {"result": {"ok": bool()} as envelope} if len(response) == 1:
            return unwrap(envelope)  # a function that passes on the tool server's reply
        case {"result": value} | {"output": value} if len(response) == 1:
            return ToolResult(value=value)
    return ToolResult(value=response)


def unwrap_text(text: str) -> ToolResult:
    """OpenAI's results are strings, which often hold JSON."""
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError:
        return ToolResult(value=text)
    if isinstance(value, float) and str(value) != text:  # version 3.10 is not 3.1
        return ToolResult(value=text)
    return unwrap(value)


def _failure(error: Any) -> ToolResult:
    match error:
        case {"code": str(code), "message": str(message)} if len(error) == 2:
            return ToolResult.failure(code, message)
        case str():
            if error.startswith("Failed to invoke function "):  # google-genai's preamble
                error = error.partition(" because of error ")[2] or error
            return ToolResult.failure("TOOL_ERROR", error)
    return ToolResult.failure("TOOL_ERROR", json.dumps(error, ensure_ascii=False))
