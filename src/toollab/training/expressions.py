"""The functions that a world's expressions and templates may use."""

import math
from functools import cache
from random import Random
from typing import Any

from jinja2 import StrictUndefined, Template
from jinja2.environment import TemplateExpression
from jinja2.sandbox import SandboxedEnvironment

Row = dict[str, Any]
_JINJA = SandboxedEnvironment(undefined=StrictUndefined)


class NotFound(LookupError):
    def __init__(self, wanted: Any, known: list[Any]) -> None:
        self.wanted, self.known = wanted, known


class Refused(ValueError):
    pass


def evaluate(expression: str, names: dict[str, Any]) -> Any:
    return _expression(expression)(names)


def fill(template: str, names: dict[str, Any]) -> str:
    return _template(template).render(names)


@cache
def _expression(source: str) -> TemplateExpression:
    return _JINJA.compile_expression(source, undefined_to_none=False)


@cache
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


def where(table: list[Row], /, **wanted: Any) -> list[Row]:
    def same(have: Any, want: Any) -> bool:
        return want is None or have == want or str(have).casefold() == str(want).casefold()

    return [row for row in table if all(same(row[key], want) for key, want in wanted.items())]


def find(table: list[Row], /, **wanted: Any) -> Row:
    if rows := where(table, **wanted):
        return rows[0]
    column, value = next(iter(wanted.items()))
    raise NotFound(value, [row[column] for row in table])


def search(table: list[Row], text: str) -> list[Row]:
    words = text.casefold().split()
    return [row for row in table if any(w in str(list(row.values())).casefold() for w in words)]


def only(rows: Row | list[Row], *columns: str) -> Any:
    if isinstance(rows, dict):
        return {column: rows[column] for column in columns}
    return [only(row, *columns) for row in rows]


def add(table: list[Row], /, **row: Any) -> Row:
    table.append(row)
    return row


def update(row: Row, /, **values: Any) -> Row:
    row.update(values)
    return row


def remove(table: list[Row], row: Row) -> Row:
    table.remove(row)
    return row


def fail(message: str) -> None:
    raise Refused(message)


def listed(items: Any) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def functions(random: Random) -> dict[str, Any]:
    def rand(low: float, high: float, decimals: int = 0) -> float:
        return (
            round(random.uniform(low, high), decimals)
            if decimals
            else random.randint(int(low), int(high))
        )

    def choice(*options: Any) -> Any:
        return random.choice(options)

    ours = (where, find, search, only, add, update, remove, fail, listed, rand, choice)
    builtin = (round, len, min, max, sum, abs, sorted)
    return {"math": math} | {function.__name__: function for function in (*ours, *builtin)}
