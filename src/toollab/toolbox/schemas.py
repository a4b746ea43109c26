"""Makes a JSON Schema short and self-contained, because a model reads every token of it."""

from collections.abc import Callable
from functools import reduce
from typing import Any
from urllib.parse import unquote

from toollab.types import JsonSchema

_HOLD_SCHEMAS = {"items", "prefixItems", "contains", "additionalProperties", "propertyNames"}
_HOLD_SCHEMAS |= {"anyOf", "oneOf", "allOf", "not", "if", "then", "else"}
_HOLD_NAMED_SCHEMAS = {"properties", "patternProperties", "$defs"}
_NOISE = {"title", "$defs", "definitions", "$schema", "discriminator", "xml", "externalDocs"}
_MOST_COPIES = 50  # types that share types would otherwise grow exponentially


def map_subschemas(schema: JsonSchema, change: Callable[[JsonSchema], JsonSchema]) -> JsonSchema:
    """A copy with each direct subschema changed. Data, such as a default, is left alone."""

    def visit(value: Any) -> Any:
        if isinstance(value, list):
            return [visit(item) for item in value]
        return change(value) if isinstance(value, dict) else value

    copy = dict(schema)
    for key in _HOLD_SCHEMAS & schema.keys():
        copy[key] = visit(schema[key])
    for key in _HOLD_NAMED_SCHEMAS & schema.keys():
        copy[key] = {name: visit(value) for name, value in schema[key].items()}
    return copy


def follow(reference: str, document: Any) -> Any:
    """What a `$ref` such as "#/$defs/Item" points to. Raises LookupError if it leads elsewhere."""
    start, *steps = unquote(reference).split("/")
    if start != "#":
        raise LookupError(f"the reference {reference} leads outside the document")
    keys = [step.replace("~1", "/").replace("~0", "~") for step in steps]
    return reduce(lambda at, key: at[int(key) if isinstance(at, list) else key], keys, document)


def tidy(schema: JsonSchema, document: Any = None) -> JsonSchema:
    """Drop titles and write references out in place. Only recursive types stay under `$defs`."""
    document = document or schema
    kept: list[str] = []
    copies = 0

    def visit(node: JsonSchema, inside: tuple[str, ...]) -> JsonSchema:
        nonlocal copies
        plain = {key: value for key, value in node.items() if key not in _NOISE}
        reference = plain.pop("$ref", None)
        plain = map_subschemas(plain, lambda child: visit(child, inside))
        if reference is None:
            return plain
        if reference in inside or reference in kept or copies >= _MOST_COPIES:
            if reference not in kept:
                kept.append(reference)
            return {"$ref": f"#/$defs/{name_of(reference)}"} | plain
        copies += 1
        return visit(follow(reference, document), (*inside, reference)) | plain

    def name_of(reference: str) -> str:
        name = reference.rpartition("/")[2]
        first = next(other for other in kept if other.rpartition("/")[2] == name)
        return name if first == reference and name.isidentifier() else f"T{kept.index(reference)}"

    result = visit(schema, ())
    for reference in kept:  # the list can grow as it is read
        result.setdefault("$defs", {})[name_of(reference)] = visit(follow(reference, document), ())
    return result
