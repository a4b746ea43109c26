"""Whether a run passed its case and, if not, which kind of failure it was."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum

from pydantic import BaseModel

from toollab.agent import CallRecord, Run, StopReason
from toollab.evals.cases import Case, ExpectedCall
from toollab.evals.matching import fits, plain, says, unpaired
from toollab.text import as_text


class Failure(StrEnum):
    FORBIDDEN_TOOL = "forbidden_tool"
    FORBIDDEN_WORDS = "forbidden_words"
    NEEDLESS_CALL = "needless_call"
    NO_CALL = "no_call"
    MISSING_CALL = "missing_call"
    WRONG_TOOL = "wrong_tool"
    WRONG_ARGUMENTS = "wrong_arguments"
    WRONG_ANSWER = "wrong_answer"
    NO_ANSWER = "no_answer"
    INVALID_CALL = "invalid_call"
    TOOL_FAILED = "tool_failed"
    OUT_OF_STEPS = "out_of_steps"
    OUT_OF_TOKENS = "out_of_tokens"
    REFUSED = "refused"


class Score(BaseModel):
    """A column is None where the case expects nothing of it."""

    failure: Failure | None = None
    reason: str = ""
    right_tool: bool | None = None
    right_arguments: bool | None = None

    @property
    def passed(self) -> bool:
        return self.failure is None


Fault = tuple[Failure, str]

# After these there is no answer to score, only the agent's own account of what went wrong.
_UNFINISHED = {
    StopReason.MAX_STEPS: Failure.OUT_OF_STEPS,
    StopReason.OUT_OF_TOKENS: Failure.OUT_OF_TOKENS,
    StopReason.EMPTY_REPLY: Failure.NO_ANSWER,
    StopReason.MODEL_REFUSED: Failure.REFUSED,
}
# These may be just what a case wants. If it fails, they are the cause.
_CAUSES = {
    StopReason.INVALID_CALL: Failure.INVALID_CALL,
    StopReason.TOOL_FAILED: Failure.TOOL_FAILED,
    StopReason.INPUT_BLOCKED: Failure.REFUSED,
}


def score(case: Case, run: Run) -> Score:
    lacking = unpaired(case.calls, run.calls, _is_call)
    right_tool = _right_tool(case, run)
    columns = Score(right_tool=right_tool)
    if any(call.args for call in case.calls):
        columns.right_arguments = not lacking
    if fault := next(_trespasses(case, run), None):
        columns.failure, columns.reason = fault
    elif fault := next(_shortfalls(case, run, lacking, right_tool), None):
        columns.failure, columns.reason = _CAUSES.get(run.stop_reason, fault[0]), fault[1]
    return columns


def _is_call(expected: ExpectedCall, made: CallRecord) -> bool:
    return made.name == expected.tool and all(
        name in made.arguments and fits(value, made.arguments[name])
        for name, value in expected.args.items()
    )


def _asked_for(run: Run) -> set[str]:
    """Includes a call that the step limit kept from running: the model still chose it."""
    return {call.name for call in run.calls} | {c.name for step in run.steps for c in step.calls}


def _right_tool(case: Case, run: Run) -> bool | None:
    used = {call.name for call in run.calls}
    if _asked_for(run) & set(case.forbid):
        return False
    if case.expected_tools is not None:
        return used == set(case.expected_tools)
    return used >= {call.tool for call in case.calls} if case.calls or case.forbid else None


def _trespasses(case: Case, run: Run) -> Iterator[Fault]:
    for name in sorted(_asked_for(run) & set(case.forbid)):
        yield Failure.FORBIDDEN_TOOL, f"It called {name}, which the case forbids."
    for mention in case.answer_none:
        if says(run.answer, mention):
            yield Failure.FORBIDDEN_WORDS, f"The answer says {as_text(mention)}."


def _shortfalls(
    case: Case, run: Run, lacking: list[ExpectedCall], right_tool: bool | None
) -> Iterator[Fault]:
    """What the run left undone, the earliest cause first."""
    if run.stop_reason in _UNFINISHED:
        yield _UNFINISHED[run.stop_reason], f"The run stopped with {run.stop_reason}."
    for expected in lacking:
        yield _lacking_call(expected, case, run)
    tools_mismatch = case.expected_tools is not None and not right_tool
    if tools_mismatch and not case.expected_keywords:
        yield _tools_mismatch(case, run)
    for failure, reason in _answer_faults(case, run):
        if tools_mismatch:
            failure, cause = _tools_mismatch(case, run)
            reason = f"{cause} {reason}"
        yield failure, reason


def _lacking_call(expected: ExpectedCall, case: Case, run: Run) -> Fault:
    wanted = f"{expected.tool}({as_text(expected.args)[1:-1]})"
    same_tool = [call for call in run.calls if call.name == expected.tool]
    if strays := unpaired(same_tool, case.calls, lambda made, call: _is_call(call, made)):
        return Failure.WRONG_ARGUMENTS, f"Expected {wanted}, got {as_text(strays[0].arguments)}."
    used, needed = {call.name for call in run.calls}, {call.tool for call in case.calls}
    return kind_of_mismatch(used, needed), f"It never called {wanted}."


def _tools_mismatch(case: Case, run: Run) -> Fault:
    used, needed = {call.name for call in run.calls}, set(case.expected_tools or [])
    expected, got = (", ".join(sorted(names)) or "no tool" for names in (needed, used))
    return kind_of_mismatch(used, needed), f"Expected {expected}, but it called {got}."


def kind_of_mismatch(used: set[str], needed: set[str]) -> Failure:
    if not used:
        return Failure.NO_CALL
    if not needed:
        return Failure.NEEDLESS_CALL
    return Failure.MISSING_CALL if used <= needed else Failure.WRONG_TOOL


def _answer_faults(case: Case, run: Run) -> Iterator[Fault]:
    answer = run.answer
    if run.steps and not (run.steps[-1].text.strip() and run.steps[-1].text.strip() in answer):
        # The agent's own report quotes calls and results. Quoting is not answering.
        answer = "\n".join(line for line in answer.split("\n") if not line.startswith("- "))
    if plain(answer) in ("", plain(case.input)):
        yield Failure.NO_ANSWER, "The answer is empty, or is the question again."
    keywords = case.expected_keywords
    if keywords and not any(_caseless(keyword) in _caseless(answer) for keyword in keywords):
        yield Failure.WRONG_ANSWER, f"The answer has none of: {', '.join(keywords)}."
    for mention in case.answer_all:
        if not says(answer, mention):
            shown = " or ".join(map(str, mention[:3])) if isinstance(mention, list) else mention
            yield Failure.WRONG_ANSWER, f"The answer lacks {shown}."
    if case.answer_pattern and not case.answer_pattern.search(answer):
        yield Failure.WRONG_ANSWER, "The answer does not match answer_pattern."


def _caseless(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
