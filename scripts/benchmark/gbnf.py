"""Our grammar in llama.cpp's notation, for the flat schemas that the benchmark's tools have."""

import json

from toollab.backends.local.grammar import MAX_CALLS
from toollab.backends.local.prompt import ACTION, ANSWER, OBSERVATION, THOUGHT
from toollab.types import JsonSchema, Request, ToolSpec

_TERMS = r"""
text ::= [^ \n] [^\x00]*
string ::= "\"" ([^"\\\x00-\x1f] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
integer ::= "-"? ("0" | [1-9] [0-9]*)
number ::= integer ("." [0-9]+)? ([eE] [-+]? [0-9]+)?
boolean ::= "true" | "false"
"""


def gbnf(request: Request) -> str:
    calls = " | ".join(map(_call, request.callable_tools()))
    actions = f' | action ("\\n" action){{0,{MAX_CALLS - 1}}} "\\n{OBSERVATION}"?' * bool(calls)
    rules = [f'root ::= "{THOUGHT} " [^ \\n] [^\\n]{{0,239}} "\\n" ("{ANSWER} " text{actions})']
    if calls:
        rules.append(f'action ::= "{ACTION} {{\\"tool\\": " ({calls}) "}}}}"')
    return "\n".join(rules) + _TERMS


def _call(tool: ToolSpec) -> str:
    parts = [json.dumps(f'"{tool.name}", "arguments": {{')]
    for number, (name, schema) in enumerate(tool.parameters["properties"].items()):
        key = json.dumps(f'{", " * bool(number)}"{name}": ')
        is_optional = name not in tool.parameters.get("required", [])
        parts.append(f"({key} {_value(schema)}){'?' * is_optional}")
    return " ".join(parts)


def _value(schema: JsonSchema) -> str:
    choices = [json.dumps(json.dumps(choice)) for choice in schema.get("enum", [])]
    return f"({' | '.join(choices)})" if choices else str(schema["type"])
