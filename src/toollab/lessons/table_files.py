"""The rows of a table's file, as text."""

import csv
import io
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import httpx

from toollab.errors import ToollabError
from toollab.text import first_line

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_BYTES = 50_000_000
MAX_CELLS = 20_000_000
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
# Invisible marks go, and the wide letters of East Asian keyboards become ordinary ones.
_PLAIN = {0x200B: None, 0xFEFF: None} | {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}

Row = list[str]


class BadTable(ToollabError):
    """This table cannot be read as it stands."""


def read_rows(source: str | os.PathLike[str], sheet: str | None) -> list[Row]:
    """The rows that hold anything."""
    place = str(source).strip().strip('"')  # Windows puts quotes around a copied path
    data = _download(place) if re.match("https?://", place, re.IGNORECASE) else _open(place)
    if len(data) > MAX_BYTES:
        raise BadTable(f"The file is larger than {MAX_BYTES // 10**6} MB. Keep fewer rows.")
    rows = _sheet_rows(data, sheet) if data.startswith(_WORKBOOK_MARKS) else _text_rows(data)
    if not rows:
        raise BadTable("The table is empty. Check that it was saved.")
    _check_size(len(rows) * max(map(len, rows)))
    return rows


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise BadTable(f"The table has more than {MAX_CELLS:,} cells. Keep a part of it.")


def _open(place: str) -> bytes:
    path = Path(place).expanduser().absolute()
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadTable(
            f"Cannot open {path} ({error.strerror}). Check the name, with its ending, and put "
            "the file in the notebook's folder."
        ) from None


def _download(url: str) -> bytes:
    data = bytearray()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=30) as response:
            for chunk in response.raise_for_status().iter_bytes():
                data += chunk
                if len(data) > MAX_BYTES:
                    break
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = first_line(error)
        raise BadTable(f"Cannot fetch the table ({cause}). Save it beside the notebook.") from None
    return bytes(data)


def _tidy(rows: Iterable[Iterable[object]]) -> list[Row]:
    tidied = ([_as_text(cell) for cell in row] for row in rows)
    return [row for row in tidied if any(row)]


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        # The exponent keeps 1.234 from being taken for a number with a thousands mark.
        return str(int(cell)) if cell.is_integer() else f"{cell:.14e}"
    return " ".join(unicodedata.normalize("NFC", str(cell)).translate(_PLAIN).split())


def _sheet_rows(data: bytes, wanted: str | None) -> list[Row]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for name in book.sheet_names:
            if wanted is None or name.casefold() == wanted.casefold():
                sheets[name] = _unmerged(book.get_sheet_by_name(name, load_merged_cells=True))
    except CalamineError as error:
        raise BadTable(f"Cannot read the workbook ({error}). Save it as .xlsx or CSV.") from None
    tables = [name for name, rows in sheets.items() if len(rows) > 1 and len(rows[0]) > 1]
    tables = tables or [name for name, rows in sheets.items() if rows]
    if not sheets or len(tables) > 1:
        raise BadTable(
            f'Say which sheet to read, as in read_table(..., sheet="{book.sheet_names[0]}"). '
            f"The sheets are: {', '.join(book.sheet_names)}."
        )
    return sheets[tables[0]] if tables else []


def _unmerged(sheet: "CalamineSheet") -> list[Row]:
    """A cell that spans several rows counts for each of them."""
    last_row, last_column = sheet.end or (0, 0)
    _check_size((last_row + 1) * (last_column + 1))
    rows = sheet.to_python(skip_empty_area=False)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or []:
        for row in rows[top + 1 : bottom + 1]:
            if column <= last_column and any(cell != "" for cell in row):
                row[column] = rows[top][column]
    return _tidy(rows)


def _text_rows(data: bytes) -> list[Row]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadTable("The file is not UTF-8 text. Save it as .xlsx, or as CSV UTF-8.")
    if re.match(r"\s*(<[!?a-z]|[\[{]\s*[\"{\[])", text, re.IGNORECASE):
        raise BadTable("That is a web page or JSON, not a table. Get it as CSV or .xlsx.")
    text = re.sub(r"\A```\w*|```\s*\Z", "", text)  # pasted from a chat
    text = re.sub(r"\A\"?sep=.\"?[\r\n]+", "", text.rstrip("\x1a"))  # a hint that Excel reads
    try:
        shapes = {separator: _shape(text, separator) for separator in "\t;,|"}
        separator = max(shapes, key=shapes.__getitem__)
        rows = _tidy(_reader(text, separator, strict=separator in text))
    except csv.Error as error:
        raise BadTable(
            f"Cannot split the rows ({error}). Check that quotes come in pairs."
        ) from None
    width = shapes[separator][1]
    for row in rows:
        if any(row[width:]):
            raise BadTable(
                f"The row {separator.join(row)!r:.80} has more cells than the others. "
                f"Put double quotes around any cell with a {separator!r} in it."
            )
    return rows


def _reader(text: str, separator: str, strict: bool = False) -> Iterable[Row]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _shape(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows this separator splits, and into how many cells."""
    top = [row for row in islice(_reader(text[:100_000], separator), 200) if any(row)]
    widths = [len(row) for row in top if len(row) > 1]
    if not widths:
        return 0, 1
    usual = Counter(widths).most_common(1)[0][0]
    return len(widths), max(usual, widths[0])  # rows may stop short of the headings
