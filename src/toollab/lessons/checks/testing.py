"""Exercises on test cases."""

from typing import Any

from toollab.evals import Case
from toollab.evals.reading import as_cases
from toollab.lessons.checks.hints import Function, exercise, gives, need

_FIELDS = ("id", "input", "expected_tools", "expected_keywords", "max_steps", "description")


@exercise
def passes(rule: Function) -> None:
    gives(rule, ("It is closed.", ["closed"]), True, "`word in text` finds a word in a text.")
    gives(rule, ("It is shut.", ["closed", "shut"]), True, "Any one keyword is enough.")
    gives(rule, ("Shelf k9.", ["SHELF K9"]), True, "Make both sides lower case.")
    gives(rule, ("It is open.", ["closed"]), False, "With no keyword in it, the answer fails.")


@exercise
def my_cases(written: list[dict[str, Any]]) -> None:
    need(len(written) >= 2, "Put two cases in the list. Copy one from CASES, and change it.")
    for number, fields in enumerate(written, 1):
        missing = [name for name in _FIELDS if name not in fields]
        need(not missing, f"Case {number} still needs: {', '.join(missing)}.")
    cases = _fair_cases(written, {"find_book", "get_opening_hours"})
    for case in cases:
        need(case.id not in ("shelf", "sunday", "saturday"), f"The id {case.id!r} is taken.")
    need(any(case.expected_tools for case in cases), "One case should need a tool.")
    need(any(not case.expected_tools for case in cases), "One case should need no tool.")


@exercise
def project_cases(written: list[dict[str, Any]], registry: dict[str, Function]) -> None:
    need(len(written) >= 3, "Write at least three cases.")
    used = [set(case.expected_tools or []) for case in _fair_cases(written, set(registry))]
    for name in registry:
        need(any(name in tools for tools in used), f"No case has {name} in its expected_tools.")
    need(any(len(tools) >= 2 for tools in used), "Add a case that needs two tools.")


def _fair_cases(written: list[dict[str, Any]], tools: set[str]) -> list[Case]:
    cases = as_cases(written)
    for case in cases:
        for name in case.expected_tools or []:
            need(name in tools, f"There is no tool {name}. Choose from {', '.join(sorted(tools))}.")
        for word in case.expected_keywords:
            need(
                word.lower() not in case.input.lower(),
                f"{word!r} is in its own question, so a parrot would pass. Pick another keyword.",
            )
    return cases
