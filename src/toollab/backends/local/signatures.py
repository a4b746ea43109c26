"""Tools as the model reads them: a signature line, at about a third of a JSON Schema's tokens."""

import json
from typing import Any

from toollab.types import JsonSchema, ToolSpec

_TYPE_NAMES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
_BOUNDS = {"minimum": ">=", "maximum": "<=", "exclusiveMinimum": ">", "exclusiveMaximum": "<"}


def describe_tool(tool: ToolSpec) -> str:
    """`name(parameters): description`, then a line for each described parameter."""
    writer = _Writer(tool.parameters)
    head = f"{tool.name}({writer.fields(writer.resolve(tool.parameters), '')})"
    description = _one_line(tool.description)
    return "\n".join([f"{head}: {description}" if description else head, *writer.notes])


def describe_shape(schema: JsonSchema) -> str:
    writer = _Writer(schema)
    return "\n".join([writer.type_of(schema, ""), *writer.notes])


def _one_line(text: object) -> str:
    return " ".join(str(text).split())


def _literal(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


class _Writer:
    """Writes the types of one schema and gathers its descriptions on the way."""

    def __init__(self, root: JsonSchema) -> None:
        self.root = root
        self.notes: list[str] = []
        self.written: set[str] = set()  # each definition is spelled out once, so recursion ends

    def resolve(self, schema: JsonSchema) -> JsonSchema:
        target: Any = self.root
        if not isinstance(reference := schema.get("$ref"), str):
            return schema
        for key in reference.split("/")[1:]:
            target = target.get(key, {}) if isinstance(target, dict) else {}
        return target if isinstance(target, dict) else {}

    def fields(self, schema: JsonSchema, path: str) -> str:
        parts = []
        for name, field in schema.get("properties", {}).items():
            field = field if isinstance(field, dict) else {}
            if description := field.get("description"):
                self.notes.append(f"  {path}{name}: {_one_line(description)}")
            kind = self.type_of(field, f"{path}{name}.")
            if name in schema.get("required", []):
                parts.append(f"{name}: {kind}")
            elif field.get("default") is not None:
                parts.append(f"{name}: {kind} = {_literal(field['default'])}")
            else:
                parts.append(f"{name}?: {kind}")
        return ", ".join(parts)

    def type_of(self, schema: Any, path: str) -> str:
        if not isinstance(schema, dict):
            return "any"
        if isinstance(schema.get("$ref"), str):
            return self._definition(schema, path)
        if "const" in schema:
            return _literal(schema["const"])
        if "enum" in schema:
            return "|".join(map(_literal, schema["enum"]))
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return "|".join(self.type_of(option, path) for option in options)
        if parts := schema.get("allOf"):
            return " & ".join(self.type_of(part, path) for part in parts)
        kind = schema.get("type", "object" if "properties" in schema else "any")
        if isinstance(kind, list):
            return "|".join(self.type_of({**schema, "type": one}, path) for one in kind)
        if kind == "array":
            return self._array(schema, path)
        if kind == "object":
            return self._object(schema, path)
        return self._scalar(kind, schema)

    def _definition(self, schema: JsonSchema, path: str) -> str:
        reference, target = schema["$ref"], self.resolve(schema)
        name: str = reference.rpartition("/")[2]
        if "enum" in target:
            return "|".join(map(_literal, target["enum"]))
        if reference in self.written:
            return name
        self.written.add(reference)
        return f"{name} {self.type_of(target, path)}"

    def _array(self, schema: JsonSchema, path: str) -> str:
        if members := schema.get("prefixItems"):
            return f"[{', '.join(self.type_of(member, path) for member in members)}]"
        return f"list[{self.type_of(schema.get('items'), path)}]"

    def _object(self, schema: JsonSchema, path: str) -> str:
        if schema.get("properties"):
            return f"{{{self.fields(schema, path)}}}"
        values = schema.get("additionalProperties")
        return f"dict[str, {self.type_of(values, path)}]" if isinstance(values, dict) else "dict"

    def _scalar(self, kind: str, schema: JsonSchema) -> str:
        words = [_TYPE_NAMES.get(kind, kind)]
        words += [f"{sign}{schema[key]:.15g}" for key, sign in _BOUNDS.items() if key in schema]
        words += [f"({schema[key]})" for key in ("format", "pattern") if key in schema]
        return " ".join(words)
