"""Reading a JSON body into typed fields, with errors that name the field."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import from_json

from toollab.errors import InvalidRequest

Json = dict[str, Any]
SAMPLING = {"temperature", "top_p", "top_k", "seed"}  # settings that every protocol names alike
Shape = TypeVar("Shape", bound=BaseModel)


class Fields(BaseModel):
    """An object on the wire. A null counts as left out, and unknown fields are kept in sight."""

    model_config = ConfigDict(extra="allow", validate_by_name=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        return without_nulls(data) if isinstance(data, dict) else data


def without_nulls(data: Json) -> Json:
    return {key: value for key, value in data.items() if value is not None}


def parse(shape: type[Shape], body: bytes) -> Shape:
    try:
        # google-genai writes a tool's NaN as it is. `Fields` refuses one in a setting.
        data = from_json(body.removeprefix(BOM_UTF8), allow_inf_nan=True)
    except ValueError as error:
        raise InvalidRequest(f"The body is not valid JSON: {error}.") from None
    return read(shape, data)


def read(shape: type[Shape], data: Any) -> Shape:
    """A client's JSON as `shape`. Whatever we could not honour is refused, never passed over."""
    try:
        value = shape.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the body"
        raise InvalidRequest(f"The request is not valid at {place}: {first['msg']}.") from None
    if unknown := next(_unknown_fields(value), None):
        raise unsupported(unknown)
    return value


def unsupported(feature: str) -> InvalidRequest:
    return InvalidRequest(
        f"toollab does not support {feature}. It serves text and function calls; leave that out."
    )


def _unknown_fields(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _unknown_fields(item)
    elif isinstance(value, Fields):
        # False, 0 and [] ask for nothing. An empty object can: {"googleSearch": {}}.
        extra = value.model_extra or {}
        yield from (repr(name) for name, asked in extra.items() if asked or asked == {})
        for name in type(value).model_fields:
            yield from _unknown_fields(getattr(value, name))
