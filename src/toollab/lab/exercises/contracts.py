"""Exercise 1: a JSON Schema for each of three tools, and one for a call."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, SchemaError

from toollab.lab.bench import Bench
from toollab.lab.solutions import Solution, Unfinished
from toollab.types import ToolSpec

PARAMETERS = {
    "get_weather": {"city": "string", "units": "string"},
    "convert_currency": {"amount": "number", "from": "string", "to": "string"},
    "search_faq": {"query": "string"},
}
MAY_BE_OPTIONAL = {"units"}
CALL = {"tool": "string", "arguments": "object"}


def tool_contracts(bench: Bench) -> dict[str, Any]:
    schemas, call_format = bench.solution.schemas(), bench.solution.call_format()
    for claim, problem in contract_checks(schemas, call_format):
        bench.check(claim, not problem, problem)
    return {"call_format": call_format, "tools": schemas}


def contract_checks(schemas: Any, call_format: Any) -> Iterator[tuple[str, str]]:
    """Each claim, and what is wrong if it does not hold."""
    for name in PARAMETERS:
        yield f"{name} has a whole contract", _contract_problem(name, schemas)
    yield "The call format is a schema", _schema_problem("CALL_FORMAT", call_format, CALL)


def tool_specs(solution: Solution) -> list[ToolSpec]:
    """Every tool, with the solution's own contracts for the three that have one."""
    schemas = solution.schemas()
    for name in PARAMETERS:
        if problem := _contract_problem(name, schemas):
            raise Unfinished(f"Finish exercise 1 first. {problem}")
    written = {
        name: {key: _named(name, schemas)[key] for key in ("description", "parameters")}
        for name in PARAMETERS
    }
    return [s.model_copy(update=written.get(s.name)) for s in solution.tools().list_tools()]


def _named(name: str, schemas: list[Any]) -> dict[str, Any]:
    return next((s for s in schemas if isinstance(s, dict) and s.get("name") == name), {})


def _contract_problem(name: str, schemas: Any) -> str:
    if not isinstance(schemas, list):
        return "TOOL_SCHEMAS must be a list, with a dict for each tool."
    if not (schema := _named(name, schemas)):
        return f'Add a dict to TOOL_SCHEMAS whose "name" is "{name}".'
    if not isinstance(schema.get("description"), str) or not schema["description"].strip():
        return f'Give {name} a "description". The model chooses its tool by it.'
    return _schema_problem(f'"parameters" of {name}', schema.get("parameters"), PARAMETERS[name])


def _schema_problem(what: str, schema: Any, types: dict[str, str]) -> str:
    if not isinstance(schema, dict) or schema.get("type") != "object":
        return f'{what} must be a JSON Schema with "type": "object".'
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        return f"{what} is not valid JSON Schema at {error.json_path}: {error.message:.200}."
    properties, required = schema.get("properties", {}), schema.get("required", [])
    for name, kind in types.items():
        if name not in properties:
            return f'{what} needs a property called exactly "{name}".'
        if not isinstance(properties[name], dict) or properties[name].get("type") != kind:
            return f'In {what}, give "{name}" the "type" "{kind}".'
        if name not in required and name not in MAY_BE_OPTIONAL:
            return f'In {what}, put "{name}" in the "required" list.'
    if extra := sorted({*properties, *required} - types.keys()):
        return f'{what} has "{extra[0]}", which does not belong. Keep to: {", ".join(types)}.'
    return ""
