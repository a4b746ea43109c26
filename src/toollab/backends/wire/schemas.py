"""Schemas as clients write them, made into standard JSON Schema, and ours made fit for Gemini."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import SchemaError
from pydantic.alias_generators import to_camel

from toollab.errors import InvalidRequest
from toollab.toolbox.docstrings import read_docstring
from toollab.toolbox.schemas import follow, map_subschemas
from toollab.types import JsonSchema, ToolSpec

_COUNTS = {"minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties"}
_LONGEST_DOCSTRING = 20_000
_RENAMED = {"ref": "$ref", "defs": "$defs"}


def standard_schema(schema: JsonSchema, owner: str) -> JsonSchema:
    """Undo the OpenAPI dialect (`OBJECT`, `nullable`, `max_length`), and check what is left."""
    standard = _standard(schema)
    check_schema(standard, owner)
    return standard


def standard_tool(name: str, description: str, parameters: JsonSchema | None) -> ToolSpec:
    schema = standard_schema(parameters or {}, f"the tool {name!r}")
    if schema.setdefault("type", "object") != "object":
        raise InvalidRequest(f"The parameters of the tool {name!r} must have the type object.")
    if schema.keys() <= {"type", "required"}:  # a function with no parameters
        schema["properties"] = {}
    description = _move_parameter_notes(description, schema.get("properties", {}))
    return ToolSpec(name=name, description=description, parameters=schema)


def _move_parameter_notes(description: str, properties: dict[str, Any]) -> str:
    """google-genai sends a docstring whole. Split it as we split our own tools' docstrings."""
    if "\n" not in description or len(description) > _LONGEST_DOCSTRING:
        return description
    described = read_docstring(description)
    notes = described.parameters
    if not notes or not all(isinstance(properties.get(name), dict) for name in notes):
        return description
    for name, note in notes.items():
        properties[name].setdefault("description", note)
    return described.summary


def check_schema(schema: JsonSchema, owner: str) -> None:
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise InvalidRequest(
            f"The schema of {owner} is not valid at {error.json_path}: {error.message}"
        ) from None
    for reference in _references(schema):
        try:
            follow(reference, schema)  # jsonschema would fetch an address for whoever sent it
        except (LookupError, TypeError, ValueError):
            raise InvalidRequest(
                f"The schema of {owner} refers to {reference!r}. Put that part in its $defs."
            ) from None


def gemini_schema(schema: JsonSchema) -> JsonSchema:
    """Gemini reads JSON Schema, but has no `const` and takes no `$schema`."""
    node = map_subschemas(schema, gemini_schema)
    node.pop("$schema", None)
    if "const" in node:
        node["enum"] = [node.pop("const")]
    return node


def _references(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (value[k] for k in ("$ref", "$dynamicRef") if isinstance(value.get(k), str))
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _references(item)


def _standard(written: JsonSchema) -> JsonSchema:
    node = {
        _RENAMED.get(key, to_camel(key) if "_" in key else key): value
        for key, value in written.items()
        if value is not None or key in ("default", "const")
    }
    if isinstance(node.get("$ref"), str):
        node["$ref"] = node["$ref"].replace("#/defs/", "#/$defs/", 1)
    if isinstance(node.get("type"), str):
        node["type"] = node["type"].lower()
        if node["type"] in ("any", "type_unspecified"):
            del node["type"]
    if node.get("format") == "enum":
        del node["format"]
    _mend_numbers(node)
    order = node.pop("propertyOrdering", None)
    if isinstance(order, list) and isinstance(properties := node.get("properties"), dict):
        first = {name: properties[name] for name in map(str, order) if name in properties}
        node["properties"] = first | properties
    if node.pop("nullable", False):
        _allow_null(node)
    named = (node.get(key, {}) for key in ("properties", "patternProperties", "$defs"))
    if not all(isinstance(schemas, dict) for schemas in named):
        return node  # check_schema will say what is wrong
    return map_subschemas(node, _standard)


def _mend_numbers(node: JsonSchema) -> None:
    """Protobuf's JSON writes counts and enum members as strings, and every bound as a float."""
    for key in node.keys() & _COUNTS:
        node[key] = _number(node[key])
    for key in node.keys() & {"minimum", "maximum"}:
        if isinstance(node[key], float) and node[key].is_integer():
            node[key] = int(node[key])
    if node.get("type") in ("integer", "number") and isinstance(node.get("enum"), list):
        node["enum"] = [_number(member) for member in node["enum"]]


def _number(value: Any) -> Any:
    try:
        return (float if "." in value else int)(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _allow_null(node: JsonSchema) -> None:
    if "$ref" in node:
        node["anyOf"] = [{"$ref": node.pop("$ref")}]
    if isinstance(node.get("type"), str):
        node["type"] = [node["type"]]
    for keyword, null in (("type", "null"), ("enum", None), ("anyOf", {"type": "null"})):
        if isinstance(node.get(keyword), list) and null not in node[keyword]:
            node[keyword] = [*node[keyword], null]
