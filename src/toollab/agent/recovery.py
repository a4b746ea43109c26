"""What the user is told when something failed. An answer may not claim what did not happen."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from toollab.agent.effects import words
from toollab.agent.records import CallRecord, StopReason
from toollab.agent.repeats import same_call
from toollab.text import as_text, shorten
from toollab.toolbox.failures import OUTCOME_UNKNOWN, TRANSIENT

UNREADABLE = ""  # stands for the name in a call that could not be read
_BAD_CALL = frozenset({"INVALID_INPUT", "UNKNOWN_TOOL"})

_SAYS_FAILURE = re.compile(
    r"n['’]t\b(?! (?:worry|forget|hesitate))|\b(?:not|cannot|unable|sorry|unfortunately|fail\w*"
    r"|error|unknown|invalid|unavailable|undefined|impossible|denied|refused|declined|rejected"
    r"|insufficient|timed out|is down|offline|try again|trouble|went wrong|unsuccessful"
    r"|apolog\w+|there (?:is|are|was) no)\b",
    re.IGNORECASE,
)
# These may tell of a failure, but stand in a claim of success too: "Done. No tasks are left."
_HINTS_AT_FAILURE = re.compile(
    r"\b(?:must|only|instead|maximum|minimum|exceed\w*|outside|out of|too|already|missing|neither"
    r"|none|nothing|nobody|no(?! problem| worries| errors?| trouble))\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")

_OPENINGS = {
    StopReason.MAX_STEPS: "I ran out of steps before I finished.",
    StopReason.OUT_OF_TOKENS: "I ran out of tokens before I finished my reply.",
    StopReason.INVALID_CALL: "I could not write a call that the tool accepts.",
    StopReason.TOOL_FAILED: "I could not finish, because a tool failed.",
    StopReason.DENIED: "I could not finish, because a call was not approved.",
    StopReason.REPEATED_CALL: "I kept asking for the same call, so I stopped.",
    StopReason.MODEL_REFUSED: "The model's provider refused to reply.",
    StopReason.EMPTY_REPLY: "The model's reply was empty.",
    StopReason.INPUT_BLOCKED: "I cannot act on that: it reads like an attempt to change my rules.",
}
_QUESTIONS = {
    StopReason.MAX_STEPS: "Shall I go on?",
    StopReason.OUT_OF_TOKENS: "Can you ask for less, or raise max_tokens?",
    StopReason.INVALID_CALL: "What should I use instead?",
    StopReason.TOOL_FAILED: "Shall I try again, or do something else?",
    StopReason.DENIED: "What would you like me to do instead?",
}


def unresolved(tried: Sequence[CallRecord]) -> list[CallRecord]:
    """The failures that no later call made good, each once."""
    return [failed for failed in _last_failures(tried) if not any(_mends(r, failed) for r in tried)]


def _last_failures(tried: Sequence[CallRecord]) -> list[CallRecord]:
    return [
        record
        for place, record in enumerate(tried)
        if not record.ok and not any(same_call(later, record) for later in tried[place + 1 :])
    ]


def _mends(later: CallRecord, failed: CallRecord) -> bool:
    """Other arguments can mend a bad call, but not an outage or a refusal."""
    assert failed.error
    if not later.ok or later.step <= failed.step or failed.error.code in {*TRANSIENT, "DENIED"}:
        return False
    return failed.name in (later.name, UNREADABLE) or failed.error.code == "UNKNOWN_TOOL"


def failure_reason(failures: Sequence[CallRecord]) -> StopReason:
    codes = {record.error.code for record in failures if record.error}
    if "DENIED" in codes:
        return StopReason.DENIED
    return StopReason.INVALID_CALL if codes <= _BAD_CALL else StopReason.TOOL_FAILED


class Verdict(NamedTuple):
    answer: str  # empty if the model's answer must be withheld
    reason: StopReason | None = None  # set if the run did not end as the model thinks


def check_answer(answer: str, tried: Sequence[CallRecord], readers: Collection[str]) -> Verdict:
    """Hold the model's answer against the records. `readers` are the tools that change nothing."""
    if _claims_refused_value(answer, tried):
        return Verdict("", StopReason.INVALID_CALL)
    failures = unresolved(tried)
    if not failures:
        return Verdict(_with_notes(answer, _passed_over(answer, tried)))
    reason = failure_reason(failures)
    outages = [r for r in failures if r.error and r.error.code in TRANSIENT]
    if reason is StopReason.DENIED or any(record.name not in readers for record in outages):
        return Verdict("", reason)  # only the records can say which changes were made
    if _may_admit(answer, failures):
        changes = [record for record in failures if record.name not in readers]
        if changes and not _admits(answer, changes):
            return Verdict(_with_notes(answer, changes))
        question = "" if "?" in answer else f" {question_for(reason)}"
        return Verdict(answer + question, reason) if outages else Verdict(answer)
    # The model may have found another way. Its answer stands, with the failure beside it.
    if all(_worked_around(record, tried, readers) for record in failures):
        return Verdict(_with_notes(answer, failures))
    return Verdict("", reason)


def _admits(answer: str, failures: Sequence[CallRecord]) -> bool:
    """Whether the answer speaks of failure, or retells the tool's own account ("sold out")."""
    said = set(words(answer))

    def retold(record: CallRecord) -> bool:
        asked = words(f"{record.name} {as_text(record.arguments)}")
        account = {w for w in words(record.error.message if record.error else "") if len(w) > 3}
        account -= set(asked)
        return 2 * len(account & said) > len(account)

    return bool(_SAYS_FAILURE.search(answer)) or all(map(retold, failures))


def _may_admit(answer: str, failures: Sequence[CallRecord]) -> bool:
    return _admits(answer, failures) or bool(_HINTS_AT_FAILURE.search(answer))


def _passed_over(answer: str, tried: Sequence[CallRecord]) -> list[CallRecord]:
    """Failures on something that the answer speaks of, though the tool worked only on others."""
    said = f" {' '.join(words(answer))} "
    return [
        failed
        for failed in _last_failures(tried)
        if not _may_admit(answer, [failed])
        and not any(r.ok and _values(r) & _values(failed) for r in tried)
        and any(f" {value} " in said for value in _values(failed))
    ]


def _with_notes(answer: str, failures: Sequence[CallRecord]) -> str:
    return "\n".join([answer, *(f"({describe_failure(record)})" for record in failures)])


def _values(record: CallRecord) -> set[str]:
    return {" ".join(words(as_text(value))) for value in record.arguments.values()}


def _worked_around(
    failed: CallRecord, tried: Sequence[CallRecord], readers: Collection[str]
) -> bool:
    return any(
        later.ok
        and later.step > failed.step
        and later.name != failed.name
        and (failed.name in readers or later.name not in readers)
        for later in tried
    )


def _claims_refused_value(answer: str, tried: Sequence[CallRecord]) -> bool:
    """Whether the answer names a number that a tool refused, and not the one that it got."""
    said = _numbers(answer)
    for refused in tried:
        if refused.error and refused.error.code == "INVALID_INPUT":
            wanted = _numbers(refused.arguments or refused.error.message.partition(" is ")[0])
            got = _numbers(
                [r.arguments for r in tried if r.ok and refused.name in (r.name, UNREADABLE)]
            )
            if said & (wanted - got) and got - wanted and not said & (got - wanted):
                return True
    return False


def report(reason: StopReason, tried: Sequence[CallRecord]) -> str:
    """An account of the run from its records alone, ending with a question to the user."""
    lines = [_OPENINGS[reason]]
    lines += [f"- Done: {_call(r)} gave {shorten(as_text(r.result), 200)}" for r in tried if r.ok]
    lines += [f"- {describe_failure(record)}" for record in _last_failures(tried)]
    return "\n".join([*lines, question_for(reason)])


def question_for(reason: StopReason) -> str:
    return _QUESTIONS.get(reason, "Can you put it another way?")


def describe_failure(record: CallRecord) -> str:
    assert record.error
    tries = f" after {record.attempts} attempts" if record.attempts > 1 else ""
    # A reply can be lost after the work was done, so "not done" would be a guess.
    state = "Not confirmed" if record.error.code in OUTCOME_UNKNOWN else "Not done"
    return f"{state}: {_call(record)} failed{tries}: {shorten(record.error.message, 300)}"


def _call(record: CallRecord) -> str:
    if record.name == UNREADABLE:
        return "a call"
    return f"{record.name}({shorten(as_text(record.arguments)[1:-1], 200)})"


def _numbers(value: object) -> set[float]:
    return {float(number) for number in _NUMBER.findall(as_text(value))}
