"""One case's fields as people type them, turned into what `Case` takes."""

import ast
import difflib
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from toollab.evals.cases import Case

_OTHER_NAMES = {
    "question": "input",
    "prompt": "input",
    "query": "input",
    "category": "kind",
    "keyword": "expected_keywords",
    "keywords": "expected_keywords",
    "expected_keyword": "expected_keywords",
    "expected_tool": "expected_tools",
    "forbidden_tools": "forbid",
}
_FIELDS = {
    name.replace("_", ""): field
    for name, field in ({field: field for field in Case.model_fields} | _OTHER_NAMES).items()
    if field != "place"
}
_TOOL_LISTS = ("tools", "expected_tools", "forbid")
_MENTION_LISTS = ("answer_all", "answer_none")
_LIST_COMMA = re.compile(r"(?<!\d),|,(?!\d{3}(?!\d))")  # any comma but the one in 1,200
_NUMBER = re.compile(r"-?(0|[1-9]\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?")


def field_for(heading: object) -> str | None:
    """The field that a heading such as "Expected Tools" means."""
    return _FIELDS.get(_letters(heading))


def check_headings(headings: Iterable[object]) -> None:
    """Columns of one's own are welcome, but a misspelt expectation would go unchecked."""
    seen = set()
    for heading in headings:
        if (field := field_for(heading)) is None:
            if close := difflib.get_close_matches(_letters(heading), _FIELDS, n=1, cutoff=0.85):
                raise ValueError(f"{heading!r} is not a field. Did you mean {_FIELDS[close[0]]}?")
        elif field in seen:
            raise ValueError(f"{field} is given twice. Keep one.")
        seen.add(field)


def tidy_fields(written: Mapping[Any, Any]) -> dict[str, Any]:
    fields = {}
    for heading, value in written.items():
        value = value.replace("\r\n", "\n").strip() if isinstance(value, str) else value
        if (field := field_for(heading)) and value not in (None, ""):
            try:
                fields[field] = _value_of(field, value)
            except ValueError as error:
                raise ValueError(f"{field}: {error}") from None
    return fields


def _letters(heading: object) -> str:
    return re.sub(r"[\W_]", "", str(heading).casefold())


def _value_of(field: str, value: Any) -> Any:
    if field in ("calls", "solution"):
        value = _literal(value) if isinstance(value, str) else value
        return [value] if isinstance(value, dict) else value
    if field not in (*_TOOL_LISTS, *_MENTION_LISTS, "expected_keywords"):
        return value
    if not isinstance(value, str):
        return value if isinstance(value, list | tuple) else [value]
    if field in _TOOL_LISTS:
        names = re.findall(r"[\w.-]+", value)
        return [] if value.casefold() in ("none", "-", "no tool", "no tools") else names
    if value.startswith("["):
        return _literal(value)
    items = _split(value)
    if field in _MENTION_LISTS:
        return [json.loads(i.replace(",", "")) if _NUMBER.fullmatch(i) else i for i in items]
    return items


def _split(text: str) -> list[str]:
    if re.search(r"[|;\n]", text):
        items = re.split(r"[|;\n]", text)
    elif re.search(r"\d,(?!\d{3}(?!\d))\d", text):
        raise ValueError(
            f"{text!r} could be one number or several. Put | between the items, "
            f'or write ["{text}"] for one.'
        )
    else:
        items = _LIST_COMMA.split(text)
    return [bare for item in items if (bare := item.strip().strip('"“”'))]


def _literal(text: str) -> Any:
    """JSON, or a list as Python and pandas print one."""
    for parse in (json.loads, ast.literal_eval):
        try:
            return parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    raise ValueError(f'{text[:60]!r} is not a list. Write it as JSON, such as ["a", "b"].')
