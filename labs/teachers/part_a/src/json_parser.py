"""Exercise 2: strict calls."""

import json
import re

import jsonschema

CALL_START = re.compile(r"""\{\s*["']?(?:tool|arguments)["']?\s*:""")


def parse_tool_call(text: str, schemas: list[dict]) -> dict:
    """The first call in whatever a model wrote, or a failure. It never raises."""
    start = CALL_START.search(text)
    if not start:
        return failure("no_call", "The text holds no call.", text)
    try:
        call, _ = json.JSONDecoder(parse_constant=refuse).raw_decode(text, start.start())
    except (ValueError, RecursionError) as error:  # deep nesting is not a ValueError
        return failure("invalid_json", f"The call is not valid JSON: {error}", text)

    if set(call) != {"tool", "arguments"} or not isinstance(call["arguments"], dict):
        return failure("wrong_shape", 'A call is {"tool": NAME, "arguments": {...}}.', text)
    schema = next((schema for schema in schemas if schema["name"] == call["tool"]), None)
    if schema is None:
        return failure("unknown_tool", f"There is no tool called {call['tool']}.", text)
    try:
        jsonschema.validate(call["arguments"], schema["parameters"])
    except jsonschema.ValidationError as error:
        return failure("invalid_arguments", error.message, text)
    return call


def refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")  # Python would read NaN and Infinity


def failure(error_type: str, message: str, text: str) -> dict:
    return {"error_type": error_type, "message": message, "raw_output": text}
