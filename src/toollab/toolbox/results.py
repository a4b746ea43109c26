"""Whatever a tool returns or raises, as a result that is valid JSON."""

import dataclasses
import json
import logging
import math
from collections.abc import Iterable, Mapping, Set
from enum import Enum
from itertools import islice
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from toollab.text import as_text
from toollab.toolbox.failures import ToolFailure
from toollab.types import ToolResult

MAX_DEPTH = 64
MAX_ITEMS = 1_000_000  # so that an endless generator cannot fill the memory


def result_of_value(value: Any) -> ToolResult:
    if isinstance(value, ToolResult):
        return value if value.error else result_of_value(value.value)
    try:
        plain = _plain(value, 0)
        json.dumps(plain)  # refuses an integer of thousands of digits
    except ValueError as error:
        return ToolResult.failure("TOOL_ERROR", _text(f"The tool's result is unusable: {error}"))
    return ToolResult(value=plain)


def result_of_error(error: BaseException) -> ToolResult:
    if isinstance(error, ToolFailure):
        return error.result
    if isinstance(error, SystemExit):
        return ToolResult.failure("TOOL_ERROR", f"The tool called sys.exit({error.code!r}).")
    message = _text(str(error))
    if isinstance(error, ValueError):
        return ToolResult.failure("INVALID_INPUT", message or "The tool refused these arguments.")
    if "SQLite objects created in a thread" in message:
        message = "Each call has its own thread. Call sqlite3.connect inside the tool."
    if type(error) is LookupError:  # KeyError and IndexError are more often bugs
        return ToolResult.failure("NOT_FOUND", message or "Nothing was found.")
    logging.getLogger("toollab.tools").info("A tool raised an exception.", exc_info=error)
    return ToolResult.failure("TOOL_ERROR", f"{type(error).__name__}: {message}".removesuffix(": "))


def error_in(body: object) -> ToolResult | None:
    """The failure that a body reports with `"ok": false`."""
    match body:
        case {"ok": False, "error": {"code": str(code), "message": str(message)}}:
            return ToolResult.failure(code, message)
        case {"ok": False, "error": error}:
            return ToolResult.failure("TOOL_ERROR", as_text(error))
    return None


def _text(text: str) -> str:
    """Half of a surrogate pair could not be written as UTF-8."""
    return text.encode("utf-8", "backslashreplace").decode()


def _plain(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise ValueError(f"it contains itself or is nested more than {MAX_DEPTH} deep.")
    value = _unpacked(value)
    if isinstance(value, str):
        return _text(value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else json.dumps(value)  # "NaN", "Infinity"
    if isinstance(value, Mapping):
        return {str(_plain(k, depth + 1)): _plain(v, depth + 1) for k, v in value.items()}
    if isinstance(value, Iterable):
        items = [_plain(item, depth + 1) for item in islice(value, MAX_ITEMS + 1)]
        if len(items) > MAX_ITEMS:
            raise ValueError(f"it has more than {MAX_ITEMS:,} items.")
        return sorted(items, key=str) if isinstance(value, Set) else items
    try:
        return to_jsonable_python(value)  # dates, decimals, paths and the like
    except (ValueError, TypeError):
        if " object at 0x" not in str(value) or not hasattr(value, "__dict__"):
            return _text(str(value))
        return _plain({k: v for k, v in vars(value).items() if not k.startswith("_")}, depth + 1)


def _unpacked(value: Any) -> Any:
    """One layer of a rich object as built-in values. pandas and NumPy are not imported."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, type):
        return value.__name__
    if isinstance(value, bytes | bytearray):
        return value.decode("utf-8", "backslashreplace")
    if isinstance(value, BaseModel):
        return value.model_dump(by_alias=True)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "_asdict"):
        return value._asdict()
    if hasattr(value, "to_dict") and hasattr(value, "iloc"):
        return _table(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "keys") and not isinstance(value, Mapping):  # a row from sqlite3
        return dict(value)
    return value


def _table(table: Any) -> Any:
    if table.ndim == 1:
        if table.index.is_unique:
            return table.to_dict()
        return list(table.items())
    only_row_numbers = table.index.names == [None] and table.index.dtype.kind == "i"
    if not only_row_numbers and not all(name in table.columns for name in table.index.names):
        table = table.reset_index()
    return table.to_dict("records")
