"""An evaluation as HTML: one page that needs no other file, or a table for a notebook."""

from functools import cache
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from toollab.evals import tables
from toollab.evals.results import Result
from toollab.text import as_text, printable, shorten

if TYPE_CHECKING:
    from toollab.evals.evaluation import Evaluation

SHOWN_CHARACTERS = 2_000  # of one result or answer; the .jsonl file has the rest
NOTEBOOK_ROWS = 50


def page(evaluation: "Evaluation") -> str:
    return _render("report.html", evaluation)


def notebook_table(evaluation: "Evaluation") -> str:
    return _render("notebook.html", evaluation, limit=NOTEBOOK_ROWS)


def _render(template: str, evaluation: "Evaluation", **more: Any) -> str:
    grid: dict[str, dict[str, Result]] = {}
    for result in evaluation.results:
        grid.setdefault(result.id, {})[result.model] = result
    names = {"evaluation": evaluation, "models": evaluation.models, "grid": grid, "tables": tables}
    return _templates().get_template(template).render(names | more)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("toollab.evals"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
    )
    environment.filters["brief"] = lambda value: shorten(as_text(value), SHOWN_CHARACTERS)
    return environment
