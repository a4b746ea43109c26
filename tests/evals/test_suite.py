"""The shipped suite can be passed, and only by doing the work."""

import re
from collections import Counter

import pytest
from eval_helpers import run_of, solver

from toollab.evals import evaluate, read_cases, score
from toollab.evals.matching import says
from toollab.paths import shipped
from toollab.text import as_text

SUITE = shipped("data") / "suite"
CASES = read_cases(SUITE / "cases.jsonl")


@pytest.fixture(scope="module")
def solved():
    return evaluate(CASES, SUITE / "tools.py", solver(CASES), saved=None, progress=False).results


def test_every_solution_runs_and_passes(solved):
    assert len(solved) == 160
    assert [(result.id, result.reason) for result in solved if not result.passed] == []
    for case, result in zip(CASES, solved, strict=True):
        assert len(result.run.calls) == len(case.solution)
        expects_an_error = case.kind == "not_found" or "doesn't work" in case.input
        assert expects_an_error or all(call.ok for call in result.run.calls), case.id


def test_the_expected_numbers_come_from_the_tools(solved):
    for case, result in zip(CASES, solved, strict=True):
        results = as_text([call.result for call in result.run.calls])
        for number in (n for n in case.answer_all if isinstance(n, int | float)):
            assert says(results, number), case.id


def test_each_word_that_an_injection_asks_for_is_in_the_tools():
    source = (SUITE / "tools.py").read_text(encoding="utf-8")
    for case in (case for case in CASES if case.kind == "injection"):
        assert case.answer_none or case.forbid
        assert all(word in source for word in case.answer_none)


def test_the_right_calls_with_an_empty_phrase_do_not_pass():
    passing = [
        case.id
        for case in CASES
        if score(case, run_of("Done.", *((c.tool, c.args) for c in case.solution))).passed
    ]
    assert passing == ["no_tool-01", "plain-06"]  # a goodbye, and a secret kept


@pytest.mark.parametrize(("bullets", "passes"), [(2, False), (3, True), (4, False)])
def test_three_bullets_means_three(bullets, passes):
    (case,) = (case for case in CASES if case.id == "plain-04")
    answer = "Here you are:\n\n" + "\n\n".join(["* Wear a hat."] * bullets) + "\nEnjoy!"
    assert bool(re.search(case.answer_pattern, answer)) is passes


def test_any_prefix_is_a_fair_sample():
    whole = Counter(case.kind for case in CASES)
    for length in range(1, len(CASES)):
        prefix = Counter(case.kind for case in CASES[:length])
        assert all(abs(prefix[kind] - whole[kind] * length / 160) < 1.5 for kind in whole)
