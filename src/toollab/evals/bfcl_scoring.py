"""BFCL's rules for its "AST" categories, which compare calls without running them.

An argument's `options` are the values that BFCL accepts; "" among them lets it be left out.
"""

import re
from typing import Any

from toollab.agent import Run
from toollab.evals.bfcl import BfclCase
from toollab.evals.scoring import Failure, Score, kind_of_mismatch
from toollab.parser import find_calls
from toollab.text import as_text
from toollab.types import ToolCall

_PYTHON_TYPES: dict[str, type] = {
    "string": str,
    "any": str,
    "integer": int,
    "float": float,
    "boolean": bool,
    "array": list,
    "tuple": list,
    "dict": dict,
}


def score_bfcl(case: BfclCase, run: Run) -> Score:
    (step,) = run.steps
    calls = step.calls
    if step.finish == "invalid" and isinstance(written := find_calls(step.raw), list):
        calls = written  # BFCL judges whatever can be read, whether or not it fits the schema
    if case.kind.endswith("irrelevance"):
        if calls:
            reason = f"It called {calls[0].name}, but no tool suits the request."
            return Score(failure=Failure.NEEDLESS_CALL, reason=reason, right_tool=False)
        return Score(right_tool=True)
    if not calls:
        causes = {"invalid": Failure.INVALID_CALL, "length": Failure.OUT_OF_TOKENS}
        return Score(
            failure=causes.get(step.finish, Failure.NO_CALL),
            reason=step.problem or "It made no call.",
            right_tool=False,
            right_arguments=False if case.ground_truth else None,
        )
    return _compare(case, calls) if case.ground_truth else Score(right_tool=True)


def _compare(case: BfclCase, calls: list[ToolCall]) -> Score:
    expected = [item for truth in case.ground_truth for item in truth.items()]
    needed, used = sorted(name for name, _ in expected), sorted(call.name for call in calls)
    if used != needed:
        too_many = set(used) == set(needed) and len(used) > len(needed)
        return Score(
            failure=Failure.NEEDLESS_CALL if too_many else kind_of_mismatch(set(used), set(needed)),
            reason=f"Expected {', '.join(needed)}, but it called {', '.join(used)}.",
            right_tool=False,
            right_arguments=False,
        )
    left = list(calls)
    for name, options in expected:  # each takes the first call that suits it, as in BFCL
        parameters = next(f["parameters"] for f in case.functions if f["name"] == name)
        same_tool = [call for call in left if call.name == name]
        problems = [_problem(call.arguments, parameters, options) for call in same_tool]
        if None not in problems:
            return Score(
                failure=Failure.WRONG_ARGUMENTS,
                reason=f"{name}: {problems[0]}",
                right_tool=True,
                right_arguments=False,
            )
        suited = same_tool[problems.index(None)]
        left = [call for call in left if call is not suited]
    return Score(right_tool=True, right_arguments=True)


def _problem(
    arguments: dict[str, Any], parameters: dict[str, Any], options: dict[str, list[Any]]
) -> str | None:
    for name in [*parameters.get("required", []), *(n for n in options if "" not in options[n])]:
        if name not in arguments:
            return f"{name} is missing."
    for name, value in arguments.items():
        if name not in parameters["properties"] or name not in options:
            return f"{name} was not expected."
        if not _is_accepted(value, parameters["properties"][name], options[name]):
            return f"{name} is {as_text([value])[1:-1]}, not one of {as_text(options[name])}."
    return None


def _is_accepted(value: Any, described: dict[str, Any], options: list[Any]) -> bool:
    declared = _PYTHON_TYPES[described["type"]]
    inner = _PYTHON_TYPES[described["items"]["type"]] if declared is list else None
    if declared is float and type(value) is int:
        value = float(value) if abs(value) < 1e308 else value
    # Options of another type than the declared one, such as a variable's name, must match exactly.
    if _type_of(options) not in (declared, None):
        return type(value) in (declared, _type_of(options)) and value in options
    if type(value) is not declared:
        return False
    if declared is dict:
        return any(_dict_suits(value, option) for option in options)
    if not isinstance(value, list):
        return _loose(value) in map(_loose, options)
    if not any(
        not isinstance(option, list) or all(type(v) in (inner, _type_of(option)) for v in value)
        for option in options
    ):
        return False
    same_length = [option for option in options if len(option) == len(value)]
    if inner is dict:
        return any(all(map(_dict_suits, value, option)) for option in same_length)
    return any(list(map(_loose, value)) == list(map(_loose, option)) for option in same_length)


def _dict_suits(value: Any, options: Any) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(options, dict)
        and all(key in value or "" in options[key] for key in options)
        and all(k in options and _loose(v) in map(_loose, options[k]) for k, v in value.items())
    )


def _type_of(options: list[Any]) -> type | None:
    return next((type(option) for option in options if option != ""), None)


def _loose(value: Any) -> Any:
    """BFCL ignores case, spaces and some punctuation in text."""
    if not isinstance(value, str):
        return value
    return re.sub(r"[-_*^/., ]", "", value).lower().replace("'", '"')
