"""Exercises on grammars and tuning."""

import re
from typing import Any

from jsonschema import Draft202012Validator

from toollab.calls import call_problem
from toollab.lessons.checks.hints import Function, exercise, gives, need
from toollab.toolbox import tool_spec
from toollab.types import ToolCall


@exercise
def three_bullets(schema: dict[str, Any]) -> None:
    fits = Draft202012Validator(schema).is_valid
    need(not fits(["a", "b"]), 'A list of two still fits. Set "minItems".')
    need(not fits(["a", "b", "c", "d"]), 'A list of four still fits. Set "maxItems".')
    need(fits(["a", "b", "c"]), "A list of three should fit. Check your two numbers.")
    need(not fits([1, 2, 3]) and not fits("abc"), 'Keep "type" and "items" as they were.')


@exercise
def pick(choose: Function) -> None:
    scores = {"cat": 0.6, "7": 0.1, "3": 0.3}
    gives(choose, (dict(scores), ["7", "3"]), "3", "Look only at the allowed tokens.")
    gives(choose, (dict(scores), ["7"]), "7", "With one token allowed, there is no choice.")
    gives(choose, (dict(scores), ["3", "cat", "7"]), "cat", "The highest score wins.")


@exercise
def tight_lamp(tool: Function) -> None:
    def fits(colour: str, brightness: int) -> bool:
        arguments = {"colour": colour, "brightness": brightness}
        return not call_problem(ToolCall(name=spec.name, arguments=arguments), [spec])

    spec = tool_spec(tool)
    need(not fits("pink", 3), "Pink still gets through. Give colour a Literal, like Size.")
    need(not fits("red", 6), "A brightness of 6 still gets through. le means 'at most'.")
    need(not fits("red", 0), "A brightness of 0 still gets through. ge means 'at least'.")
    for colour, brightness in [("red", 1), ("green", 3), ("blue", 5)]:
        need(fits(colour, brightness), f"That is too tight: {colour} at {brightness} should fit.")


@exercise
def wordings(by_tool: dict[str, list[str]], exam: list[str]) -> None:
    need(by_tool.keys() == {"drive", "beep", "wait"}, "Keep the keys drive, beep and wait.")
    in_exam = {re.sub(r"\d+", "{n}", question).lower().strip(" .?!") for question in exam}
    for name, written in by_tool.items():
        different = {wording.lower().strip(" .?!") for wording in written}
        need(len(different) >= 4, f"{name} needs four different wordings. It has {len(different)}.")
        need(not different & in_exam, f"A wording for {name} is in the exam. Invent another.")
        for wording in written:
            need(re.findall(r"{.*?}", wording) == ["{n}"], f"{wording!r} needs one {{n}} in it.")


@exercise
def find_leaks(find: Function) -> None:
    gives(find, (["go", "stop"], ["stop", "run"]), ["stop"], "Keep those that are in both lists.")
    tip = "Compare in lower case, but return the exam's own spelling."
    gives(find, (["Go", "stop"], ["GO"]), ["Go"], tip)
    gives(find, (["go"], ["run"]), [], "With no leak, the list is empty.")
