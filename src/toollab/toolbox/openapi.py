"""Any HTTP API with an OpenAPI document as a source of tools, one for each operation."""

import json
import warnings
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote
from uuid import uuid4

import httpx
import yaml
from jsonschema import Draft202012Validator, SchemaError

from toollab.calls import call_problem
from toollab.text import as_text, first_line
from toollab.toolbox.definition import ToolHint
from toollab.toolbox.failures import BadTools, unknown_tool
from toollab.toolbox.http import client_for, exchange, key_header, origin, shown
from toollab.toolbox.openapi_operation import FORM, Operation, Place, read_operation, resolved
from toollab.toolbox.results import error_in, result_of_value
from toollab.types import ToolCall, ToolResult, ToolSpec

_METHODS = ("get", "post", "put", "patch", "delete", "head")


class OpenApiSource:
    def __init__(
        self,
        url: str,
        *,
        only: Iterable[str] | None = None,
        headers: dict[str, str] | None = None,
        base_url: str | None = None,
    ) -> None:
        """`url` is the document's. `only` names the tools to offer: a model does best with few."""
        with client_for(url, headers) as client:
            fetched = exchange(
                shown(url), client, lambda: client.build_request("GET", url), _document
            )
        if fetched.error:
            raise BadTools(f"No OpenAPI document at {shown(url)}. {fetched.error.message}")
        self._base = (base_url or _base_url(fetched.value, url)).rstrip("/")
        if headers and not base_url and origin(self._base) != origin(url):
            raise BadTools(
                f"The document sends calls to {shown(self._base)}, which is not where it came "
                "from. If your headers may go there, give that address as base_url."
            )
        self._client = client_for(self._base, headers)
        self._operations = _operations(fetched.value)
        if only is not None:
            names = [only] if isinstance(only, str) else list(only)
            if unknown := set(names) - self._operations.keys():
                raise BadTools(
                    f"The API has no {min(unknown)}. It has: {', '.join(self._operations)}."
                )
            self._operations = {name: self._operations[name] for name in names}
        if not self._operations:
            raise BadTools(f"{shown(url)} describes no operation that can be a tool.")

    def list_tools(self) -> list[ToolSpec]:
        return [operation.spec for operation in self._operations.values()]

    def call(self, call: ToolCall) -> ToolResult:
        if (operation := self._operations.get(call.name)) is None:
            return unknown_tool(call.name, self._operations)
        if problem := call_problem(call, [operation.spec]):
            return ToolResult.failure("INVALID_INPUT", problem)
        return exchange(
            shown(self._base), self._client, lambda: self._request(operation, call), _result
        )

    def _request(self, operation: Operation, call: ToolCall) -> httpx.Request:
        keyed = call.model_copy(update={"id": call.id or uuid4().hex})  # an API may insist on one
        path, headers = operation.path, key_header(keyed)
        query: list[tuple[str, Any]] = []
        body: Any = {} if operation.needs_body else None
        for name, value in call.arguments.items():
            place = operation.places[name]
            if place.where == "body":
                body = value
            elif place.where == "field":
                body = (body or {}) | {place.name: value}
            elif place.where == "path":
                path = path.replace(f"{{{place.name}}}", _path_step(name, _joined(value, ",")))
            elif value is None:
                continue
            elif place.where == "header":
                headers[place.name] = _joined(value, ",")
            else:
                query += _query_pairs(place, value)
        content: dict[str, Any] = {}
        if body is not None:
            headers["Content-Type"] = operation.media_type.replace("*/*", "application/json")
            if operation.media_type == FORM:
                content["data"] = {
                    name: value for name, value in dict(body).items() if value is not None
                }
            else:
                content["content"] = (
                    as_text if operation.media_type == "text/plain" else json.dumps
                )(body)
        return self._client.build_request(
            operation.method, self._base + path, params=query, headers=headers, **content
        )


def _path_step(name: str, text: str) -> str:
    if {"", ".", ".."} & set(text.split("/")):  # these would reach another route
        raise ValueError(f"{name} cannot be {text!r}.")
    return quote(text, safe=",")


def _joined(value: Any, separator: str) -> str:
    if isinstance(value, dict):
        value = [part for pair in value.items() for part in pair]
    return separator.join(map(as_text, value)) if isinstance(value, list) else as_text(value)


def _query_pairs(place: Place, value: Any) -> list[tuple[str, str]]:
    if isinstance(value, dict) and (place.deep or not place.separator):
        return [(f"{place.name}[{k}]" if place.deep else k, as_text(v)) for k, v in value.items()]
    if isinstance(value, list) and not place.separator:
        return [(place.name, as_text(item)) for item in value]
    return [(place.name, _joined(value, place.separator or ","))]


def _result(response: httpx.Response) -> ToolResult:
    kind = response.headers.get("content-type", "text/plain")
    if not response.content:
        return ToolResult(value=f"Done (HTTP {response.status_code}).")
    if "json" in kind:
        return error_in(body := response.json()) or result_of_value(body)
    if kind.startswith("text/") or "xml" in kind:
        return result_of_value(response.text)
    return ToolResult(value=f"{len(response.content):,} bytes of {kind}")


class _JsonLikeYaml(yaml.SafeLoader):
    """OpenAPI wants YAML 1.2, where NO, on and 2024-01-01 are text. PyYAML reads 1.1."""

    yaml_implicit_resolvers = {
        first: [
            (tag, pattern)
            for tag, pattern in resolvers
            if not tag.endswith(("timestamp", "value"))
            and (first in tuple("tTfF") or "bool" not in tag)
        ]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def _document(response: httpx.Response) -> ToolResult:
    try:
        is_json = response.text.lstrip("\ufeff \t\r\n").startswith("{")
        document = response.json() if is_json else yaml.load(response.text, _JsonLikeYaml)
    except (ValueError, yaml.YAMLError):
        document = None
    match document:
        case {"openapi": _, "paths": dict()} | {"swagger": _, "paths": dict()}:
            return ToolResult(value=document)
    return ToolResult.failure("BAD_REPLY", "Give the URL of its openapi.json or openapi.yaml.")


def _base_url(document: dict[str, Any], url: str) -> str:
    here = httpx.URL(url)
    match document:
        case {"servers": [{"url": str(address)} as server, *_]}:
            for name, variable in server.get("variables", {}).items():
                address = address.replace(f"{{{name}}}", str(variable["default"]))
        case {"host": str(host)}:  # Swagger 2
            schemes = document.get("schemes") or [here.scheme]
            address = f"{max(schemes, key='https'.__eq__)}://{host}{document.get('basePath', '')}"
        case _:
            address = document.get("basePath", "/")
    return str(here.join(address))


def _operations(document: dict[str, Any]) -> dict[str, Operation]:
    operations: dict[str, Operation] = {}
    for path, item in document["paths"].items():
        if not (str(path).startswith("/") and isinstance(item, dict)):
            continue  # an extension such as x-note
        for method in _METHODS:
            try:
                if method not in resolved(item, document):
                    continue
                operation = read_operation(document, path, method)
                Draft202012Validator.check_schema(operation.spec.parameters)
            except (LookupError, TypeError, ValueError, AttributeError, SchemaError) as error:
                reason = first_line(error)
                warnings.warn(f"{method.upper()} {path} is left out: {reason}.", ToolHint, 3)
                continue
            while operation.spec.name in operations:
                operation.spec.name += f"_{len(operations)}"
            operations[operation.spec.name] = operation
    return operations
