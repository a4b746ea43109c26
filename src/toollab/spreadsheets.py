"""Tables as CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from toollab.text import printable, shorten

MAX_CELL_CHARACTERS = 32_000  # Excel splits a longer cell


def to_csv(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet which splits at semicolons finds no formula inside a text.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return "\ufeff" + text.getvalue()  # the mark tells Excel that this is UTF-8


def _cell(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    text = shorten(printable(value), MAX_CELL_CHARACTERS)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
