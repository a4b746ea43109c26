"""One operation of an OpenAPI document as a tool: its name, and its parameters as one schema."""

import re
from dataclasses import dataclass, field
from typing import Any

from toollab.toolbox.schemas import follow, map_subschemas, tidy
from toollab.types import JsonSchema, ToolSpec

FORM = "application/x-www-form-urlencoded"
KEY_HEADER = "idempotency-key"
_NOT_FOR_A_MODEL = {KEY_HEADER, "accept", "content-type", "authorization"}
_ABOUT_THE_PARAMETER = {"name", "in", "required", "collectionFormat", "allowEmptyValue"}
_SEPARATORS = {"spaceDelimited": " ", "pipeDelimited": "|", "ssv": " ", "pipes": "|", "tsv": "\t"}


@dataclass
class Place:
    """Where an argument goes: "path", "query", "header", a "field" of the body or the "body"."""

    where: str
    name: str = ""
    separator: str | None = None  # joins a list's items; without one, the name is repeated
    deep: bool = False  # an object goes as name[key]=value


@dataclass
class Operation:
    method: str
    path: str
    spec: ToolSpec
    places: dict[str, Place] = field(default_factory=dict)
    media_type: str = "application/json"
    needs_body: bool = False


def read_operation(document: dict[str, Any], path: str, method: str) -> Operation:
    """Raises LookupError, TypeError or ValueError for one that cannot be a tool."""
    item = resolved(document["paths"][path], document)
    described = item[method]
    listed = [
        resolved(p, document) for p in item.get("parameters", []) + described.get("parameters", [])
    ]
    parameters = {(p["in"], p["name"]): p for p in listed}  # the operation's own come last and win
    reads = method in ("get", "head")
    operation = Operation(
        method.upper(),
        path,
        ToolSpec(
            name=_name(described.get("operationId"), path, method),
            description=" ".join(
                (described.get("description") or described.get("summary") or "").split()
            ),
            changes_state=not reads,
            safe_to_retry=reads
            or any((w, n.lower()) == ("header", KEY_HEADER) for w, n in parameters),
        ),
    )
    schema: JsonSchema = {"type": "object", "properties": {}, "required": []}

    def offer(place: Place, own: JsonSchema, required: bool) -> None:
        name = place.name or "body"
        name = f"{place.where}_{name}" if name in operation.places else name
        operation.places[name], schema["properties"][name] = place, own
        schema["required"] += [name] * required

    body = resolved(described.get("requestBody"), document)
    for (where, name), parameter in parameters.items():
        required = bool(parameter.get("required")) or where == "path"
        if where == "body":  # Swagger 2
            body = {"required": required, "content": {"application/json": parameter}}
        elif where == "formData":  # Swagger 2
            operation.media_type = FORM
            offer(Place("field", name), _schema_of(parameter), required)
        elif where in ("path", "query") or (
            where == "header" and required and name.lower() not in _NOT_FOR_A_MODEL
        ):
            deep = parameter.get("style") == "deepObject"
            offer(Place(where, name, _separator(parameter), deep), _schema_of(parameter), required)
    if body:
        operation.media_type = _media_type(body["content"])
        operation.needs_body = bool(body.get("required"))
        whole = resolved(body["content"][operation.media_type].get("schema", {}), document)
        if whole.get("properties") and not whole.keys() & {"allOf", "anyOf", "oneOf"}:
            for name, own in whole["properties"].items():  # flat arguments suit a small model
                if not own.get("readOnly"):
                    required = operation.needs_body and name in whole.get("required", [])
                    offer(Place("field", name), own, required)
        else:
            offer(Place("body"), whole, operation.needs_body)
    operation.spec.parameters = _modern(tidy(schema, document)) | {"additionalProperties": False}
    return operation


def resolved(node: Any, document: Any) -> Any:
    for _ in range(20):
        if not (isinstance(node, dict) and "$ref" in node):
            return node
        node = follow(node["$ref"], document)
    raise LookupError("its references go round in a circle")


def _name(operation_id: str | None, path: str, method: str) -> str:
    # FastAPI's ids are the function's name, then the path and the method.
    generated = re.sub(r"\W", "_", path) + f"_{method}"
    name = str(operation_id or "").removesuffix(generated) or f"{method} {path}"
    return re.sub(r"[^\w-]+", "_", name).strip("_")[:60]


def _schema_of(parameter: dict[str, Any]) -> JsonSchema:
    if "content" in parameter or parameter.get("type") == "file":
        raise ValueError(f"its parameter {parameter['name']} is not plain text or a number")
    inline = {key: value for key, value in parameter.items() if key not in _ABOUT_THE_PARAMETER}
    described = {"description": parameter["description"]} if "description" in parameter else {}
    return dict(parameter.get("schema", inline)) | described


def _separator(parameter: dict[str, Any]) -> str | None:
    if "schema" not in parameter:  # Swagger 2
        style = parameter.get("collectionFormat", "csv")
        return None if style == "multi" else _SEPARATORS.get(style, ",")
    style = parameter.get("style", "form" if parameter["in"] == "query" else "simple")
    repeats = parameter["in"] == "query" and parameter.get("explode", style == "form")
    return None if repeats else _SEPARATORS.get(style, ",")


def _media_type(content: dict[str, Any]) -> str:
    usable = [kind for kind in content if "json" in kind]
    usable += [kind for kind in content if kind in (FORM, "text/plain", "*/*")]
    if not usable:
        raise ValueError(f"its body is {', '.join(content)}, which a model cannot write")
    return usable[0]


def _modern(schema: JsonSchema) -> JsonSchema:
    """Before 3.1, OpenAPI had its own way to write null and exclusive bounds."""
    schema = map_subschemas(schema, _modern)
    for exclusive, bound in ("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum"):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    return {"anyOf": [schema, {"type": "null"}]} if schema.pop("nullable", False) else schema
