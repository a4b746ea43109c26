"""Finds the calls in whatever a model wrote. It never raises, and reads the text in linear time."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from toollab.calls import call_problem
from toollab.types import ToolCall, ToolSpec

MAX_DEPTH = 64
FORMAT = '{"tool": NAME, "arguments": {...}}'

ErrorType = Literal["no_call", "invalid_json", "wrong_shape", "unknown_tool", "invalid_arguments"]

# An opening brace counts only before a key, so that braces in prose are passed over.
_OBJECT_START = re.compile(r"""\{\s*+(?:["'“]|\w++\s*+:)""")
# A string ends with its line at the latest: one stray quote must not swallow the text after it.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}\[\]]')
_ACTION = re.compile(r"^Action:[ \t]*+\{", re.MULTILINE)
_CALL_KEY = re.compile(r"""\b(?:tool|arguments)["'”]?\s*+:""")


class ParseFailure(BaseModel):
    """Why a text gave no calls. `no_call` means that it did not try: it may be a plain answer."""

    error_type: ErrorType
    message: str
    raw_output: str


def parse_calls(text: str, tools: Sequence[ToolSpec]) -> list[ToolCall] | ParseFailure:
    """Every call in the text, checked against the tools. One bad call fails them all."""
    calls = find_calls(text)
    if isinstance(calls, ParseFailure):
        return calls
    names = {tool.name for tool in tools}
    for call in calls:
        problem = call_problem(call, tools)
        if problem and call.name not in names:
            return ParseFailure(error_type="unknown_tool", message=problem, raw_output=text)
        if problem:
            message = f"Invalid arguments for {call.name}: {problem}"
            return ParseFailure(error_type="invalid_arguments", message=message, raw_output=text)
    return calls


def find_calls(text: str) -> list[ToolCall] | ParseFailure:
    """Every call in the text, whether or not a tool would accept it."""

    def failure(error_type: ErrorType, message: str) -> ParseFailure:
        message = f"{message} Write a call as {FORMAT}."
        return ParseFailure(error_type=error_type, message=message, raw_output=text)

    # A thought may quote a result or the format. Where there are Action lines, the calls are there.
    action = _ACTION.search(text)
    calls = []
    for source, depth in _objects(text[action.start() :] if action else text):
        if not _CALL_KEY.search(source):
            continue
        if depth > MAX_DEPTH:
            return failure("invalid_json", f"The call is nested more than {MAX_DEPTH} deep.")
        try:
            value = _strict_json(source)
        except ValueError as error:
            return failure("invalid_json", f"The call is not valid JSON: {error}.")
        if problem := _shape_problem(value):
            return failure("wrong_shape", problem)
        calls.append(ToolCall(name=value["tool"], arguments=value["arguments"]))
    return calls or failure("no_call", "The text holds no call.")


def _objects(text: str) -> Iterator[tuple[str, int]]:
    """Each outermost `{...}` and how deep it goes. One that never closes runs to the end."""
    end = 0
    while start := _OBJECT_START.search(text, end):
        depth, deepest, end = 0, 0, len(text)
        for token in _STRING_OR_BRACKET.finditer(text, start.start()):
            depth += {"{": 1, "[": 1, "}": -1, "]": -1}.get(token[0], 0)
            deepest = max(deepest, depth)
            if depth == 0:
                end = token.end()
                break
        yield text[start.start() : end], deepest


def _strict_json(source: str) -> Any:
    """Refuses what Python's reader lets through: NaN, a key given twice, half a character."""
    value = json.loads(
        source, parse_constant=_finite, parse_float=_finite, object_pairs_hook=_without_doubles
    )
    json.dumps(value, ensure_ascii=False).encode()
    return value


def _finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise ValueError(f"{number[:20]} is not a finite number")
    return value


def _without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(value := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return value


def _shape_problem(value: dict[str, Any]) -> str | None:
    if not isinstance(value.get("tool"), str):
        return 'The key "tool" must hold the name of a tool.'
    if not isinstance(value.get("arguments"), dict):
        return 'The key "arguments" must hold an object, which may be empty.'
    if extra := sorted(value.keys() - {"tool", "arguments"}):
        return f"The key {extra[0]!r} does not belong in a call."
    return None
