"""The tables that the console, the page and a notebook all show, with a column for each model."""

from collections import Counter
from collections.abc import Sequence

from toollab.evals.statistics import Rate, Summary

Row = tuple[str, list[str]]

RATES = {
    "success": "Task success",
    "right_tool": "Right tool",
    "right_arguments": "Right arguments",
    "valid_calls": "Valid calls",
}


def headline_rows(models: Sequence[Summary]) -> list[Row]:
    rows = [("Passed", [f"{m.passed} of {m.total - m.unscored}" for m in models])]
    if any(model.unscored for model in models):
        rows.append(("Not scored", [str(model.unscored) for model in models]))
    return rows + [(name, [str(getattr(m, rate)) for m in models]) for rate, name in RATES.items()]


def cost_rows(models: Sequence[Summary]) -> list[Row]:
    return [
        ("Steps, mean", [_number(m.mean_steps, 1) for m in models]),
        ("Prompt tokens, mean", [_number(m.mean_prompt_tokens, 0) for m in models]),
        ("Output tokens, mean", [_number(m.mean_output_tokens, 0) for m in models]),
        ("Seconds, median", [_number(m.median_seconds, 1) for m in models]),
        ("Completions in all", [f"{m.completions:,}" for m in models]),
        ("Tool calls in all", [f"{m.tool_calls:,}" for m in models]),
    ]


def rates_by_kind(models: Sequence[Summary]) -> dict[str, list[Rate]]:
    kinds = dict.fromkeys(kind for model in models for kind in model.kinds)
    return {kind: [m.kinds.get(kind, Rate(count=0, of=0)) for m in models] for kind in kinds}


def kind_rows(models: Sequence[Summary]) -> list[Row]:
    by_kind = rates_by_kind(models).items()
    return [(kind, [f"{rate.count} of {rate.of}" for rate in rates]) for kind, rates in by_kind]


def failure_rows(models: Sequence[Summary]) -> list[Row]:
    totals = sum((Counter(model.failures) for model in models), Counter[str]())
    return [(f, [str(m.failures.get(f, 0)) for m in models]) for f, _ in totals.most_common()]


def _number(value: float | None, decimals: int) -> str:
    return "-" if value is None else f"{value:,.{decimals}f}"
