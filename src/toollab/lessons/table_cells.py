"""Columns of text as numbers, where they are numbers: 1,234.5 and 1.234,5 and $12 and 40%."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from toollab.lessons.table_files import BadTable
from toollab.text import printable

Numbers = list[float | None]

_EMPTY = re.compile(r"|n/a|null|nan|[-–—]+|#[A-Z/0]+[!?]?", re.IGNORECASE)
_NO_NUMBER = re.compile(
    r"na|none|\?|\.|\\N", re.IGNORECASE
)  # in a column of words, these are words
_DRESSING = re.compile(r"[$€£¥₹%]|\b(?:USD|EUR|GBP|CHF)\b|^'")
_SHAPES = {
    mark: re.compile(
        rf"[-+]?((0|[1-9]\d*|[1-9]\d{{0,2}}([{group} '’]\d{{2,3}})*[{group} '’]\d{{3}})"
        rf"([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d{{1,2}})?"
    )
    for mark, group in (".,", ",.")
}


def is_number(cell: str) -> bool:
    return any(_number(cell, mark) is not None for mark in _SHAPES)


def read_columns(
    columns: Mapping[str, Sequence[str]], decimal: str | None
) -> dict[str, Numbers | list[str | None]]:
    readings = {name: _readings(cells) for name, cells in columns.items()}
    # A column that can be read only one way shows which mark the whole file uses.
    shown = {mark for ways in readings.values() if len(ways) == 1 for mark in ways}
    decimal = decimal or (shown.pop() if len(shown) == 1 else None)
    return {
        name: _choose(name, cells, readings[name], decimal)
        if readings[name]
        else _words(name, cells)
        for name, cells in columns.items()
    }


def _is_gap(cell: str) -> bool:
    return bool(_EMPTY.fullmatch(cell) or _NO_NUMBER.fullmatch(cell))


def _number(cell: str, mark: str) -> float | None:
    """None for anything else, and for a code such as 007."""
    text = re.sub(r"^- ", "-", _DRESSING.sub("", cell).replace("−", "-").strip())
    text = re.sub(r"^\((.*)\)$|^(.*\d)-$", r"-\1\2", text)  # as accountants write a minus
    if len(text) > 40 or not _SHAPES[mark].fullmatch(text):
        return None
    plain = re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", ".")
    return int(plain) if plain.lstrip("-+").isdecimal() else float(plain)


def _readings(cells: Sequence[str]) -> dict[str, Numbers]:
    """The column as numbers, under each decimal mark that fits all of it."""
    written = {cell for cell in cells if not _is_gap(cell)}
    readings = {}
    for mark in _SHAPES:
        numbers = {cell: _number(cell, mark) for cell in written}
        if numbers and None not in numbers.values():
            readings[mark] = [numbers.get(cell) for cell in cells]
    return readings


def _choose(name: str, cells: Sequence[str], ways: dict[str, Numbers], mark: str | None) -> Numbers:
    first, *others = ways.values()
    if not others or first == others[0]:
        return first
    if mark:
        return ways[mark]
    cell, a, b = next(row for row in zip(cells, first, others[0], strict=True) if row[1] != row[2])
    raise BadTable(
        f"In the column {name!r:.80}, {cell} could mean {a} or {b}. "
        'For the first, write read_table(..., decimal="."). For the second, decimal=",".'
    )


def _words(name: str, cells: Sequence[str]) -> list[str | None]:
    """Bus, bus and BUS are one group, under the commonest spelling."""
    counts = Counter(cell for cell in cells if not _EMPTY.fullmatch(cell))
    odd = [cell for cell in counts if not is_number(cell) and not _is_gap(cell)]
    if odd and 2 * sum(counts[cell] for cell in odd) <= counts.total():
        print(printable(f"The column {name!r:.80} is read as text, because of {odd[0]!r:.80}."))
    spellings = defaultdict(list)
    for cell, _ in counts.most_common():
        spellings[_group(cell)].append(cell)
    return [spellings[_group(cell)][0] if cell in counts else None for cell in cells]


def _group(cell: str) -> str:
    return cell.lower().removesuffix(".")
