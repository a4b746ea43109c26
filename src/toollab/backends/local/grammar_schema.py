"""Translates a JSON Schema for llguidance. What it leaves out, jsonschema checks afterwards."""

from typing import Any

from toollab.types import JsonSchema

_OPTIONS = {
    # With fixed separators most of a call is forced, and no model can fill it with whitespace.
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "json_allow_general_unicode_escapes": True,
    "coerce_one_of": True,
    "lenient": True,
}
_HOLD_ONE = ("items", "additionalProperties")
_HOLD_A_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_BY_NAME = ("properties", "$defs", "definitions", "patternProperties")

_DATE = r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_TIME = r"([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?(Z|[+-][0-9]{2}:[0-9]{2})?"
# The standard formats demand a time zone, which would make the model invent one.
_ZONE_OPTIONAL = {"date-time": f"^{_DATE}T{_TIME}$", "time": f"^{_TIME}$"}


def for_grammar(schema: JsonSchema, without: tuple[str, ...] = ()) -> JsonSchema:
    """`without` names keywords to leave out, at every depth."""
    return {**_translate(schema, without), "x-guidance": _OPTIONS}


def _translate(schema: Any, without: tuple[str, ...], is_part: bool = False) -> Any:
    if not isinstance(schema, dict):
        return schema
    result = {key: value for key, value in schema.items() if key not in without}
    for key, value in result.items():
        if key in _HOLD_ONE:
            result[key] = _translate(value, without)
        elif key in _HOLD_A_LIST:
            result[key] = [_translate(member, without, key == "allOf") for member in value]
        elif key in _HOLD_BY_NAME:
            result[key] = {name: _translate(member, without) for name, member in value.items()}
    properties = result.get("properties", {})
    is_whole = not is_part and not result.keys() & {"allOf", "anyOf", "oneOf", "$ref"}
    if properties and is_whole and set(result.get("required", [])) <= properties.keys():
        result.setdefault("additionalProperties", False)  # or the model could invent arguments
    if result.pop("unevaluatedItems", None) is False:
        result.setdefault("items", False)
    if result.get("format") in _ZONE_OPTIONAL:
        result.setdefault("pattern", _ZONE_OPTIONAL[result.pop("format")])
    return result
