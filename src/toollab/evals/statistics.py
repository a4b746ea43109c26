"""Rates with their intervals, and whether one model really beats another."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from statistics import fmean, median

from pydantic import BaseModel
from scipy.stats import binomtest

from toollab.evals.results import Result

SIGNIFICANCE = 0.05


class Rate(BaseModel):
    """A share of cases, with its 95% Wilson interval. Without cases it has neither."""

    count: int
    of: int
    rate: float | None = None
    low: float | None = None
    high: float | None = None

    def __str__(self) -> str:
        if self.rate is None:
            return "-"
        # Only all and none may read as 100% and 0%.
        rate = min(max(self.rate, 0.01), 0.99) if 0 < self.rate < 1 else self.rate
        return f"{rate:.0%} ({self.low:.0%}-{self.high:.0%})"


def rate_of(marks: Iterable[bool | None]) -> Rate:
    known = [mark for mark in marks if mark is not None]
    if not known:
        return Rate(count=0, of=0)
    count, of = sum(known), len(known)
    low, high = binomtest(count, of).proportion_ci(1 - SIGNIFICANCE, method="wilson")
    return Rate(count=count, of=of, rate=count / of, low=low, high=high)


class Summary(BaseModel):
    """One model over all the cases. Rates and averages leave out the unscored ones."""

    model: str
    passed: int
    total: int
    unscored: int
    success: Rate
    right_tool: Rate
    right_arguments: Rate
    valid_calls: Rate
    mean_steps: float | None
    mean_prompt_tokens: float | None
    mean_output_tokens: float | None
    median_seconds: float | None
    completions: int
    tool_calls: int
    reused: int
    kinds: dict[str, Rate]
    failures: dict[str, int]
    unscored_reason: str


def summarise(model: str, results: Sequence[Result]) -> Summary:
    runs = [result.run for result in results if result.run]
    usages = [run.usage for run in runs]
    unscored = [result for result in results if result.passed is None]
    kinds: dict[str, list[bool | None]] = {}
    for result in results:
        kinds.setdefault(result.kind or "other", []).append(result.passed)
    return Summary(
        model=model,
        passed=sum(result.passed is True for result in results),
        total=len(results),
        unscored=len(unscored),
        success=rate_of(result.passed for result in results),
        right_tool=rate_of(result.right_tool for result in results),
        right_arguments=rate_of(result.right_arguments for result in results),
        valid_calls=rate_of(result.valid_calls for result in results),
        mean_steps=_mean([len(run.steps) for run in runs]),
        mean_prompt_tokens=_mean([usage.prompt_tokens for usage in usages]),
        mean_output_tokens=_mean([usage.output_tokens for usage in usages]),
        median_seconds=round(median(run.seconds for run in runs), 3) if runs else None,
        completions=sum(len(run.steps) for run in runs),
        tool_calls=sum(len(result.tools_used) for result in results),
        reused=sum(result.reused for result in results),
        kinds={k: rate_of(marks) for k, marks in kinds.items()} if [*kinds] != ["other"] else {},
        failures=dict(Counter(str(r.failure) for r in results if r.passed is False).most_common()),
        unscored_reason=unscored[-1].reason if unscored else "",
    )


def _mean(numbers: list[int]) -> float | None:
    return round(fmean(numbers), 2) if numbers else None


class Comparison(BaseModel):
    """McNemar's exact test, on the cases scored for both models."""

    first: str
    second: str
    cases: int
    only_first: int  # the cases that the first passed and the second failed
    only_second: int
    p_value: float  # multiplied by the number of pairs compared (Bonferroni)
    better: str | None

    @property
    def verdict(self) -> str:
        if not self.cases:
            return f"{self.first} and {self.second} have no scored case in common."
        if self.better is None:
            return f"{self.first} and {self.second}: the difference is too small to call."
        return f"{self.better} beats {self.second if self.better == self.first else self.first}."

    @property
    def evidence(self) -> str:
        p = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        return (
            f"They differ on {self.only_first + self.only_second} of {self.cases} cases: "
            f"{self.only_first} for {self.first}, {self.only_second} for {self.second} ({p})."
        )


def compare(by_model: Mapping[str, Sequence[Result]]) -> list[Comparison]:
    marks = {
        model: {(r.id, r.input): r.passed for r in results if r.passed is not None}
        for model, results in by_model.items()
    }
    pairs = list(combinations(marks, 2))
    comparisons = []
    for first, second in pairs:
        shared = marks[first].keys() & marks[second].keys()
        wins = sum(marks[first][case] > marks[second][case] for case in shared)
        losses = sum(marks[first][case] < marks[second][case] for case in shared)
        p_value = min(1, binomtest(wins, wins + losses).pvalue * len(pairs)) if wins + losses else 1
        comparisons.append(
            Comparison(
                first=first,
                second=second,
                cases=len(shared),
                only_first=wins,
                only_second=losses,
                p_value=p_value,
                better=(first if wins > losses else second) if p_value < SIGNIFICANCE else None,
            )
        )
    return comparisons
