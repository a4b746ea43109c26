"""A student's own table as a DataFrame, however their spreadsheet saved it."""

import os
import re
from collections import Counter
from typing import TYPE_CHECKING, Literal

from toollab.lessons.table_cells import is_number, read_columns
from toollab.lessons.table_files import BadTable, Row, read_rows
from toollab.text import printable, shorten

if TYPE_CHECKING:
    import pandas

MAX_TITLE_ROWS = 50
_TOTAL = re.compile(r"((grand |sub ?)?totals?|sum|average|mean):?", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")


def read_table(
    source: str | os.PathLike[str],
    *,
    sheet: str | None = None,
    decimal: Literal[".", ","] | None = None,
) -> "pandas.DataFrame":
    """Read a CSV, TSV, Excel or OpenDocument file. Rows that are left out are printed.

    Args:
        source: A path or a web address.
        sheet: Which sheet to read, if several hold a table.
        decimal: The decimal mark, if the numbers do not show which it is.
    """
    import pandas

    if decimal not in (None, ".", ","):
        raise BadTable(f'decimal is "." or ",", not {decimal!r}.')
    rows = _without_empty_columns(read_rows(source, sheet))
    start = _heading_row(rows)
    headings, body = rows[start], [row for row in rows[start + 1 :] if row != rows[start]]
    left_out = rows[:start] + _take_units(body) + _take_footer(body)
    if not body:
        raise BadTable("The table has no rows under its headings. Check that it was saved.")
    for row in left_out:
        print("Left out, as it is not data:", printable(shorten(" ".join(filter(None, row)), 80)))
    headings, *body = _without_empty_columns([headings, *body])  # a title may have had its own
    columns = dict(zip(_names(headings), zip(*body, strict=True), strict=True))
    return pandas.DataFrame(read_columns(columns, decimal))


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = sorted({place for row in rows for place, cell in enumerate(row) if cell})
    return [[row[place] if place < len(row) else "" for place in used] for row in rows]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _has_figures(row: Row) -> bool:
    return any(is_number(cell) and not _YEAR.fullmatch(cell) for cell in row)


def _heading_row(rows: list[Row]) -> int:
    """Titles are short, and data has figures. The headings are the first wide row without any."""
    top = rows[:MAX_TITLE_ROWS]
    widest = max(map(_filled, top))
    wide = [place for place, row in enumerate(top) if 2 * _filled(row) > widest]
    first_full = next((place for place in wide if top[place][-1]), wide[0])
    for place in reversed([place for place in wide if place <= first_full]):
        if not _has_figures(top[place]):
            return place
    raise BadTable(
        f"The first row has numbers where headings should be: {', '.join(top[wide[0]])!r:.80}. "
        "Put a row above it that names each column in words."
    )


def _take_units(body: list[Row]) -> list[Row]:
    """Remove a row such as "cm, kg" that stands only over numbers, or is all in brackets."""
    if len(body) < 2 or any(map(is_number, body[0])):
        return []
    pairs = zip(body[0], body[1], strict=True)
    is_units = all(not cell or cell[0] in "([" or is_number(below) for cell, below in pairs)
    return [body.pop(0)] if is_units else []


def _take_footer(body: list[Row]) -> list[Row]:
    """Remove the totals and the notes that end a table."""
    footer: list[Row] = []
    while body:
        last = body[-1]
        is_note = len(last) > 1 and _filled(last) == 1 and len(last[0].split()) > 1
        if not (is_note or _TOTAL.fullmatch(next(filter(None, last)))):
            break
        footer.append(body.pop())
    return footer[::-1]


def _names(headings: Row) -> list[str]:
    names = [" ".join(text.split()) or f"column {n}" for n, text in enumerate(headings, 1)]
    name, count = Counter(map(str.casefold, names)).most_common(1)[0]
    if count > 1:
        raise BadTable(f"Two columns are called {name!r:.80}. Rename one of them.")
    return names
