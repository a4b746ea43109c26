"""A lesson joined to its teacher's notes, and what came of running it.

The notes are teachers/NAME.md, beside NAME.ipynb. A block that opens with ```python solution=TAG
replaces the cell with that tag. One that opens with ```python after=TAG follows that cell, and
asserts what the lesson says will happen there.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from markdown_it import MarkdownIt
from nbformat.v4 import new_code_cell

from toollab.errors import ToollabError
from toollab.lessons.checks import PASSED

Notebook = Any  # nbformat's nodes have no types


def read_lesson(path: Path, *, solved: bool = True, claims: bool = True) -> Notebook:
    notebook = nbformat.read(path, as_version=4)
    notes = path.parent / "teachers" / f"{path.stem}.md"
    for kind, tag, code in _blocks(notes):
        cells = tagged(notebook, tag)
        if len(cells) != 1:
            raise ToollabError(f"{notes} needs one cell with the tag {tag} in {path.name}. Tag it.")
        if kind == "solution" and solved:
            cells[0].source = code
        elif kind == "after" and claims:
            claim = new_code_cell(code, metadata={"tags": ["claim"], "about": tag})
            notebook.cells.insert(notebook.cells.index(cells[0]) + 1, claim)
    return notebook


def _blocks(notes: Path) -> Iterator[tuple[str, str, str]]:
    text = notes.read_text(encoding="utf-8") if notes.is_file() else ""
    for token in MarkdownIt().parse(text):
        if found := re.fullmatch(r"python (solution|after)=(\w+)", token.info.strip()):
            yield found[1], found[2], token.content.rstrip()


def tagged(notebook: Notebook, tag: str) -> list[Any]:
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def model_of(notebook: Notebook) -> str:
    """The model that a lesson names. A notebook for Google's SDK gets the default."""
    names = [re.match(r'MODEL = "(.+?)"', cell.source) for cell in tagged(notebook, "model")]
    return names[0][1] if names and names[0] else "local"


def problems(notebook: Notebook) -> Iterator[str]:
    """What went wrong in a notebook that has been run with its solutions."""
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        about = cell.metadata.get("about")
        place = f"after {about}" if about else f"in `{cell.source.partition(chr(10))[0]}`"
        for error in (output for output in outputs if output.output_type == "error"):
            yield f"{place}: {error.ename}: {error.evalue}"
        printed = "".join(output.get("text", "") for output in outputs).strip()
        if "check" in cell.metadata.get("tags", []) and PASSED not in printed:
            yield f"{place}: {printed or 'the check printed nothing'}"
