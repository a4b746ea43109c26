"""Tells a call that is worth running again from a model that is going in circles."""

import math
import re
from collections.abc import Sequence

from toollab.agent.effects import only_reads, words
from toollab.agent.records import CallRecord
from toollab.text import as_text
from toollab.toolbox.retries import MAX_RETRIES
from toollab.types import ToolCall, ToolSpec

MAX_FAILED_ATTEMPTS = 1 + MAX_RETRIES  # the model's own tries count too

_NUMBERS = {
    word: value
    for value, word in enumerate(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], start=2
    )
} | {"both": 2, "pair": 2, "couple": 2, "twice": 2, "thrice": 3, "several": 3, "few": 3}
_NUMBER = rf"(?:\d{{1,2}}|{'|'.join(_NUMBERS)})"
# "Three times 4" is a sum and "twice a day" is a schedule: neither asks for several goes.
_TIMES = re.compile(
    rf"\b(?:(twice|thrice)|({_NUMBER}) (?:(?:more|separate) )?times)\b"
    rf"(?! (?:\d|{_NUMBER}\b|(?:a|an|per|each|every|as|the|daily|weekly)\b))"
)
_THINGS = re.compile(rf"\b({_NUMBER}) (?=(\w+(?: \w+){{0,2}}))")
_AGAIN = re.compile(r"\b(?:again|once more|one more|another|a second time)\b")
_OPEN_ENDED = re.compile(r"\b(?:until|keep \w+ing|repeatedly)\b")
_CLAUSE_END = re.compile(r"[,;!?\n]|\.(?!\w)|\b(?:and|then)\b", re.IGNORECASE)


def same_call(call: ToolCall | CallRecord, other: ToolCall | CallRecord) -> bool:
    return (call.name, call.arguments) == (other.name, other.arguments)


class Repeats:
    def __init__(self, question: str, tools: Sequence[ToolSpec]) -> None:
        self._clauses = [" ".join(words(part)) for part in _CLAUSE_END.split(question)]
        self._readers = {tool.name for tool in tools if only_reads(tool)}
        self._names = {tool.name: _stems(tool.name) for tool in tools}

    def earlier(self, call: ToolCall, step: int, made: Sequence[CallRecord]) -> CallRecord | None:
        """The record that stands in for this call, or None if the call should run."""
        places = [place for place, record in enumerate(made) if same_call(call, record)]
        if not places:
            return None
        last = made[places[-1]]
        changed_since = any(
            record.ok and record.name not in self._readers for record in made[places[-1] + 1 :]
        )
        if last.error:
            failed = sum(made[place].attempts for place in places if not made[place].ok)
            worth_a_try = failed < MAX_FAILED_ATTEMPTS and last.error.code != "DENIED"
            return None if worth_a_try or changed_since else last
        if call.name in self._readers and (changed_since or last.step == step):
            return None
        done = sum(made[place].ok for place in places)
        return None if done < self._goes_asked(call) else last

    def _goes_asked(self, call: ToolCall) -> float:
        """How many times the user's own words ask for this call."""
        reads = call.name in self._readers
        values = [" ".join(words(as_text(value))) for value in call.arguments.values()]
        given = _stems(" ".join(values))
        own = self._names.get(call.name, set())
        others = set().union(*self._names.values()) - own
        goes: float = 0
        in_scope = True
        for clause in filter(None, self._clauses):
            said = _stems(clause)
            if said & (own | given | others):  # a clause such as "do it again" keeps the subject
                in_scope = bool(said & (own | given))
            if not in_scope:
                continue
            for value in values:  # in "add a task: knock twice", twice is part of the task
                clause = clause.replace(value, "it") if " " in value else clause
            counts = [_value(found[1] or found[2]) for found in _TIMES.finditer(clause)]
            for number, things in _THINGS.findall(clause):
                # "Two dice" and "two apples" count; "three tasks" are three different calls.
                plural = next((w for w in things.split() if w.endswith(("s", "dice"))), "")
                meant = given | own if reads else given or own
                counted = _stems(plural) & meant or (reads and plural == "dice")
                if counted and str(_value(number)) not in given:
                    counts.append(_value(number))
            if reads and _OPEN_ENDED.search(clause):
                return math.inf
            # On its own, "send it again" asks for one call: the first was in an earlier turn.
            goes = max(goes + 1 if _AGAIN.search(clause) else 1, goes, *counts)
        return goes


def _value(number: str) -> int:
    return _NUMBERS.get(number) or int(number)


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words(text)} - {"", "a", "the", "to", "it", "of"}
