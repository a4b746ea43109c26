"""The results of an evaluation, and the forms in which they are shown and kept."""

import json
import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from toollab.errors import ToollabError, how_to_install
from toollab.evals import report
from toollab.evals.results import FORMAT_VERSION, Result
from toollab.evals.statistics import Comparison, Summary, compare, summarise
from toollab.spreadsheets import to_csv
from toollab.writing import write_whole

SUFFIXES = (".html", ".csv", ".jsonl")


class Evaluation:
    def __init__(self, results: Iterable[Result], title: str = "Evaluation") -> None:
        self.results = list(results)
        self.title = title
        self.by_model: dict[str, list[Result]] = {}
        for result in self.results:
            self.by_model.setdefault(result.model, []).append(result)

    @cached_property
    def models(self) -> list[Summary]:
        return [summarise(model, results) for model, results in self.by_model.items()]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return compare(self.by_model)

    def summary(self) -> dict[str, Any]:
        """The figures, as plain JSON."""
        return {
            "format_version": FORMAT_VERSION,
            "models": [model.model_dump() for model in self.models],
            "comparisons": [c.model_dump() | {"verdict": c.verdict} for c in self.comparisons],
        }

    def to_dataframe(self) -> Any:
        """A pandas DataFrame with a row for each model and case."""
        try:
            import pandas
        except ImportError:
            raise ToollabError(f"A DataFrame needs pandas. {how_to_install('pandas')}") from None
        marks = ("passed", "right_tool", "right_arguments", "valid_calls")
        frame = pandas.DataFrame(result.row() for result in self.results)
        return frame.astype(dict.fromkeys(marks, "boolean"))

    def save(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write PATH.html, PATH.csv and PATH.jsonl."""
        page, table, records = report_files(path)
        write_whole(records, "".join(json.dumps(result.record()) + "\n" for result in self.results))
        write_whole(page, report.page(self))
        rows = [result.row() for result in self.results]
        write_whole(table, to_csv([*rows[:1], *(row.values() for row in rows)]))  # keys first
        return [page, table, records]

    def _repr_html_(self) -> str:
        return report.notebook_table(self)

    def __repr__(self) -> str:
        return "\n".join(f"{m.model}: {m.passed} of {m.total} passed" for m in self.models)


def report_files(path: str | os.PathLike[str]) -> list[Path]:
    path = Path(path).expanduser()
    stem = path.with_suffix("") if path.suffix.lower() in SUFFIXES else path
    return [Path(f"{stem}{suffix}") for suffix in SUFFIXES]


def read_results(*paths: str | os.PathLike[str]) -> Evaluation:
    """Saved .jsonl results. Given several files, a later result replaces an earlier one."""
    results = {}
    for path in map(Path, paths):
        try:
            with path.open(encoding="utf-8-sig") as lines:
                for line in filter(str.strip, lines):
                    result = Result.model_validate(json.loads(line))
                    results[result.model, result.id] = result
        except OSError as error:
            raise ToollabError(f"{path} cannot be read ({error.strerror}).") from None
        except ValueError:
            raise ToollabError(
                f"{path} does not hold results in format {FORMAT_VERSION}. "
                "Give a .jsonl file that `toollab eval` wrote, or update toollab."
            ) from None
    return Evaluation(results.values())
