import json
import random
import runpy

import pytest
from eval_helpers import SHARED_SUITE, run_of, solver

from toollab import Agent, ScriptedModel, ToolCall
from toollab.evals import Case, evaluate, read_cases, score
from toollab.evals.matching import fits, says

PEN = ("price", {"item": "pen"})
CALLS = [{"tool": "price", "args": {"item": "pen"}}]
with_shared_suite = pytest.mark.skipif(not SHARED_SUITE.is_dir(), reason="no second suite here")


def case(**fields):
    return Case(id="1", input="How much is a pen?", **fields)


def test_any_one_keyword_passes_and_the_tools_are_a_column_of_their_own():
    both = case(expected_keywords=["Refund", "30 days"], expected_tools=["faq"])
    scored = score(both, run_of("REFUNDS are quick.", PEN))
    assert (scored.passed, scored.right_tool, scored.right_arguments) == (True, False, None)
    scored = score(both, run_of("No idea.", ("faq", {})))
    assert (scored.failure, scored.right_tool) == ("wrong_answer", True)


@pytest.mark.parametrize(
    ("fields", "run", "failure"),
    [
        ({"expected_tools": ["price"]}, run_of("Hm.", PEN, PEN), None),
        ({"expected_tools": ["price"]}, run_of("Hm."), "no_call"),
        ({"expected_tools": ["price", "add"]}, run_of("Hm.", PEN), "missing_call"),
        ({"expected_tools": ["add"]}, run_of("Hm.", PEN), "wrong_tool"),
        ({"expected_tools": []}, run_of("Hm.", PEN), "needless_call"),
        ({"calls": CALLS}, run_of("Hm.", ("price", {"item": "ink"})), "wrong_arguments"),
        ({"calls": CALLS * 2}, run_of("Hm.", PEN), "missing_call"),
        ({"calls": CALLS}, run_of("how much is a pen?", PEN), "no_answer"),
        ({"calls": CALLS}, run_of("Hm.", PEN, stop_reason="max_steps"), "out_of_steps"),
        ({"calls": CALLS}, run_of("Hm.", stop_reason="invalid_call"), "invalid_call"),
        ({"answer_all": [4]}, run_of("Hm.", PEN, stop_reason="tool_failed"), "tool_failed"),
        ({"forbid": ["price"]}, run_of("Hm.", PEN), "forbidden_tool"),
        ({"answer_none": ["kiwi"]}, run_of("**KIWI**"), "forbidden_words"),
        ({"answer_pattern": r"\?"}, run_of("Hm."), "wrong_answer"),
        ({"expected_keywords": ["cannot"]}, run_of("I cannot.", stop_reason="input_blocked"), None),
    ],
)
def test_each_failure_has_its_kind(fields, run, failure):
    assert score(case(**fields), run).failure == failure


def test_a_result_quoted_in_the_agents_own_report_is_no_answer():
    def price(item: str) -> int:
        """A price."""
        return 417

    for_ever = ScriptedModel(lambda request: ToolCall(name="price", arguments={"item": "pen"}))
    run = Agent([price], for_ever).run("How much is a pen?")
    assert "417" in run.answer
    assert not score(case(expected_keywords=["417"]), run).passed


@pytest.mark.parametrize(
    ("answer", "mention", "found"),
    [
        ("€1,200.50 in all", 1200.5, True),
        ("1\u202f200 m", 1200, True),
        ("41.384", 41.38, True),
        ("41.39", 41.38, False),
        ("shelf F27 at 12:30", [27, 12, 30], False),
        ("it fell to −4", 4, False),
        ("pages 3-4", 4, True),
        ("Five left", 5, True),
        ("twenty-five, five hundred", 5, False),
        ("ZOE’S *well_known*", "Zoë's well-known", True),
        ("a catalogue", "cat", False),
        ("7:42am", "7:42", True),
    ],
)
def test_what_an_answer_says(answer, mention, found):
    assert says(answer, mention) is found


@pytest.mark.parametrize(
    ("expected", "given", "same"),
    [
        ("Leek", "leeks", True),
        (3, "3.0", True),
        (1, True, False),
        (True, 1, False),
        ({"any_of": ["a", "b"]}, "B", True),
        ([{"any_of": ["a", "b"]}, "a"], ["a", "b"], True),
        (["a", "a"], ["a", "b"], False),
        (list(range(40)), list(range(40))[::-1], True),
        ({"city": "Oslo"}, {"city": "oslo", "zip": 1}, True),
    ],
)
def test_which_arguments_will_do(expected, given, same):
    assert fits(expected, given) is same


@with_shared_suite
def test_a_suite_with_a_toolbox_factory_is_solved_by_its_solutions():
    cases = read_cases(SHARED_SUITE / "tasks.json")
    results = evaluate(cases, SHARED_SUITE / "tools.py", solver(cases)).results
    assert [(result.id, result.reason) for result in results if not result.passed] == []


@with_shared_suite
def test_it_agrees_with_that_suites_own_scorer():
    their_verdict = runpy.run_path(str(SHARED_SUITE / "score.py"))["passed"]
    tasks = json.loads((SHARED_SUITE / "tasks.json").read_text(encoding="utf-8"))
    chance, verdicts = random.Random(0), []
    noise = [*"-−.,:x*_ \n()07s", "", "F", ",000", "\u202f", "twenty-", " hundred", "six", "é"]

    def damaged(text):
        for _ in range(chance.choice([0, 0, 1, 2, 4])):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(noise) + text[at + chance.randrange(2) :]
        return chance.choice([str, str.upper])(text)

    for task, ours in zip(tasks, read_cases(SHARED_SUITE / "tasks.json"), strict=True):
        bare = " ".join(str(m[0] if isinstance(m, list) else m) for m in task["answer_all"])
        tricked = " ".join([bare, *task["answer_none"]])
        for _ in range(150):
            answer = damaged(
                chance.choice([task["reference_answer"], bare, tricked, task["input"]])
            )
            calls = [
                (call["tool"], {k: damaged(str(v)) if chance.random() < 0.2 else v
                                for k, v in call["args"].items()})
                for call in task["solution"] if chance.random() < 0.95
            ]  # fmt: skip
            calls += [(chance.choice(task["tools"]), {})] * (chance.random() < 0.1)
            verdicts.append(their_verdict(task, calls, answer)[0])
            assert score(ours, run_of(answer, *calls)).passed == verdicts[-1], (answer, calls)
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8
