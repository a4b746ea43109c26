"""Reads the YAML worlds that episodes are played in (docs/training-worlds.md)."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from toollab.types import JsonSchema, ToolSpec

WORLDS = Path(__file__).parent / "worlds"
_PARAMETER = re.compile(r"(?P<type>.+?)(?: = (?P<default>.*?))?(?: \| (?P<description>.*))?", re.S)
_SCALARS = {
    "str": "string",
    "int": "integer",
    "float": "number",
    "bool": "boolean",
    "dict": "object",
}


@dataclass(frozen=True)
class Script:
    kind: str
    lines: list[tuple[str, str]]  # such as ("think", "I need the manager first.")
    tools: frozenset[str]  # those that it calls or wants on offer

    def has(self, keyword: str) -> bool:
        return any(word == keyword for word, _ in self.lines)


@dataclass(frozen=True)
class World:
    name: str
    tables: dict[str, list[dict[str, Any]]]
    tools: dict[str, ToolSpec]
    returns: dict[str, str]  # each tool's behaviour, as an expression
    scripts: list[Script]
    own_arithmetic: bool  # its tools do sums, so no calculator may stand beside them


def identifier(name: str) -> str:
    """How expressions spell a name such as `maps.route`."""
    return re.sub(r"\W", "_", name)


def load_worlds() -> list[World]:
    return [load_world(path) for path in sorted(WORLDS.glob("*.yaml"))]


def load_world(path: Path) -> World:
    source = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    tools = source.get("tools") or {}
    return World(
        name=path.stem,
        tables={
            name: [dict(zip(columns, row, strict=True)) for row in rows]
            for name, (columns, *rows) in (source.get("tables") or {}).items()
        },
        tools={name: _tool(name, tool) for name, tool in tools.items()},
        returns={name: str(tool["returns"]).strip() for name, tool in tools.items()},
        scripts=[_script(text, list(tools)) for text in source["scripts"]],
        own_arithmetic=source.get("own_arithmetic", False),
    )


def _script(text: str, tool_names: list[str]) -> Script:
    parts = (line.partition(":") for line in text.strip().splitlines())
    (_, kind), *lines = [(word.strip(), rest.strip()) for word, _, rest in parts]
    named = {rest.partition("(")[0] for word, rest in lines if word in ("call", "wrong")}
    named |= {name.strip() for word, rest in lines if word == "offer" for name in rest.split(",")}
    spelt = set(map(identifier, named))
    return Script(kind, lines, frozenset(name for name in tool_names if identifier(name) in spelt))


def _tool(name: str, tool: dict[str, Any]) -> ToolSpec:
    parameters = tool.get("params") or {}
    properties = {key.removesuffix("?"): _schema(value) for key, value in parameters.items()}
    required = [key for key in parameters if "default" not in properties.get(key, {"default": 0})]
    return ToolSpec(
        name=name,
        description=tool.get("doc") or "",
        parameters={"type": "object", "properties": properties, "required": required},
        changes_state=tool.get("changes", False),
    )


def _schema(parameter: str | JsonSchema) -> JsonSchema:
    if isinstance(parameter, dict):
        return parameter
    parts = _PARAMETER.fullmatch(parameter.strip())
    assert parts, f"a parameter has no type: {parameter!r}"
    schema = _type(parts["type"])
    if (default := parts["default"]) is not None:
        is_text = schema["type"] == "string"
        schema["default"] = default.strip("'\"") if is_text else yaml.safe_load(default)
    if parts["description"]:
        schema["description"] = parts["description"]
    return schema


def _type(name: str) -> JsonSchema:
    if name.endswith("[]"):
        return {"type": "array", "items": _type(name.removesuffix("[]"))}
    if "/" in name:
        return {"type": "string", "enum": name.split("/")}
    return {"type": "string", "format": "date"} if name == "date" else {"type": _SCALARS[name]}
