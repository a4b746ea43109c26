"""Cases from a JSON, JSONL or CSV file. A bad one is named with its row."""

import csv
import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from toollab.evals.cases import BadCases, Case
from toollab.evals.cells import check_headings, field_for, tidy_fields

MAX_BYTES = 100_000_000
MAX_CASES = 100_000
MAX_TITLE_ROWS = 50

Row = tuple[str, Any]  # where it was written, and what


def read_cases(path: str | os.PathLike[str]) -> list[Case]:
    path = Path(path).expanduser()
    if path.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        return _as_cases(json_rows(path), path.name)
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return _as_cases(_table_rows(path), path.name)
    _check_size(path)
    raise BadCases(f"{path} is not a file of cases. Save them as CSV UTF-8, JSON or JSONL.")


def as_cases(written: Iterable[Case | Mapping[str, Any]]) -> list[Case]:
    """Cases written in Python, checked as a file's would be."""
    return _as_cases(((f"Case {n}", case) for n, case in enumerate(written, 1)), "The list")


def json_rows(path: Path) -> Iterator[Row]:
    """The items of a JSON list, or the lines of JSONL, whichever the file holds."""
    text = _read(path)
    try:
        whole = json.loads(text)
    except json.JSONDecodeError as error:
        if text.strip() and error.msg != "Extra data":
            raise _not_json(path, error.lineno, error.msg) from None
        yield from _json_lines(path, text)
        return
    except (RecursionError, ValueError):
        raise _not_json(path, 1, "too deeply nested, or a number too long") from None
    if isinstance(whole, dict) and not {"id", "input"} & set(map(field_for, whole)):
        lists = [v for v in whole.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        whole = lists[0] if len(lists) == 1 else whole  # as in {"cases": [...]}
    for number, item in enumerate(whole if isinstance(whole, list) else [whole], 1):
        yield f"{path.name}, case {number}", item


def _json_lines(path: Path, text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield f"{path.name}, line {number}", json.loads(line)
        except (ValueError, RecursionError) as error:
            raise _not_json(path, number, getattr(error, "msg", "too large")) from None


def _not_json(path: Path, line: int, cause: str) -> BadCases:
    return BadCases(f"{path.name}, line {line}: this is not valid JSON ({cause}). Mend that line.")


def _table_rows(path: Path) -> Iterator[Row]:
    text = _read(path)
    separator, heading_row, headings = _find_headings(text, path)
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if number <= heading_row or cells == headings or not "".join(cells).strip():
                continue
            place = f"{path.name}, row {number}"
            if "".join(cells[len(headings) :]).strip():
                raise BadCases(
                    f"{place}: it has more cells than there are headings. "
                    f"Put double quotes around any text with a {separator!r} in it."
                )
            yield place, {h: cell for h, cell in zip(headings, cells, strict=False) if field_for(h)}
    except csv.Error as error:
        raise BadCases(
            f"{path.name}, row {number + 1}: {error}. Check that its quotes come in pairs, "
            "or save the cases as JSON."
        ) from None


def _find_headings(text: str, path: Path) -> tuple[str, int, list[str]]:
    """The separator, row and cells that give `input` and the most other fields."""
    found = []
    for separator in ",;\t|":
        for number, line in enumerate(islice(io.StringIO(text[:100_000]), MAX_TITLE_ROWS), 1):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if "input" in (fields := set(map(field_for, cells)) - {None}):
                found.append((-len(fields), number, separator, cells))
    if not found:
        raise BadCases(
            f"{path.name} has no column called input. Give it a row of headings, such as: "
            "id,input,expected_tools,expected_keywords"
        )
    _, line_number, separator, headings = min(found)
    above = islice(io.StringIO(text), line_number)  # a title's cell may span lines
    number = len(list(csv.reader(above, delimiter=separator)))
    try:
        check_headings(headings)
    except ValueError as error:
        raise BadCases(f"{path.name}, row {number}: {error}") from None
    return separator, number, headings


def _read(path: Path) -> str:
    _check_size(path)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BadCases(
            f"{path} is not UTF-8 text. Save it again as UTF-8; Excel calls that CSV UTF-8."
        ) from None
    except OSError as error:
        raise BadCases(f"{path} cannot be read ({error.strerror}).") from None


def _check_size(path: Path) -> None:
    if not path.is_file():
        raise BadCases(f"There is no file of cases at {path.absolute()}. Check the name.")
    if path.stat().st_size > MAX_BYTES:
        raise BadCases(f"{path} is larger than {MAX_BYTES // 10**6} MB. Split it.")


def _as_cases(rows: Iterable[Row], source: str) -> list[Case]:
    cases: dict[str, Case] = {}
    for number, (place, written) in enumerate(rows, 1):
        if number > MAX_CASES:
            raise BadCases(f"{source} has more than {MAX_CASES:,} cases. Split it.")
        case = written if isinstance(written, Case) else _as_case(written, number, place)
        if case.id in cases:
            raise BadCases(f"{place}: the id {case.id!r} is used twice. Give each case its own.")
        cases[case.id] = case
    if not cases:
        raise BadCases(f"{source} has no cases. Add one, with an input and expected_keywords.")
    return list(cases.values())


def _as_case(written: Any, number: int, place: str) -> Case:
    if not isinstance(written, Mapping):
        raise BadCases(f'{place}: a case looks like {{"input": ..., "expected_keywords": [...]}}.')
    try:
        check_headings(written)
        return Case.model_validate({"id": f"case-{number}", "place": place} | tidy_fields(written))
    except ValidationError as error:
        problem = error.errors()[0]
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "missing":
            message = f"{problem['loc'][-1]} is missing or empty. Fill it in"
        elif problem["loc"]:
            message = f"{problem['loc'][0]} cannot be {problem['input']!r:.80}. {message}"
        raise BadCases(f"{place}: {message}.") from None
    except ValueError as error:
        raise BadCases(f"{place}: {error}") from None
