"""Splits what the model wrote, whole or so far, into thought, calls and answer."""

from typing import NamedTuple

from toollab.backends.local.prompt import ACTION, ANSWER, OBSERVATION, THOUGHT, is_acting
from toollab.parser import ParseFailure, parse_calls
from toollab.types import Reply, Request


class Written(NamedTuple):
    thought: str
    answer: str  # empty until the output is known to be one
    rest: str  # all that follows the thought
    has_run_on: bool = False  # the model went on to make up the results of its calls


def split(raw: str, request: Request) -> Written:
    if not is_acting(request):
        return Written("", raw, raw)
    thought, rest = "", raw.lstrip()
    if rest.startswith(THOUGHT):
        thought, _, rest = rest.removeprefix(THOUGHT).partition("\n")
    rest = rest.lstrip()
    if rest.startswith(ANSWER):
        return Written(thought.strip(), rest.removeprefix(ANSWER).lstrip(), rest)
    rest, run_on, _ = rest.partition(f"\n{OBSERVATION}")
    return Written(thought.strip(), "", rest, bool(run_on))


def before_stop(answer: str, stops: list[str]) -> str:
    found = [answer.find(stop) for stop in stops if stop and stop in answer]
    return answer[: min(found, default=len(answer))]


def settled(answer: str, stops: list[str]) -> str:
    """The part of an unfinished answer that no later token can take back."""
    could_start_a_stop = max(map(len, stops), default=1) - 1
    return before_stop(answer, stops)[: max(0, len(answer) - could_start_a_stop)].rstrip()


def to_reply(raw: str, request: Request, is_whole: bool) -> Reply:
    thought, answer, rest, _ = split(raw, request)
    text = before_stop(answer, request.stop).rstrip()
    reply = Reply(thought=thought, text=text, raw=raw)
    if not is_whole:
        reply.finish = "length"
    elif not answer and is_acting(request):
        calls = parse_calls(rest, request.callable_tools())
        if not isinstance(calls, ParseFailure):
            reply.calls = calls
        elif calls.error_type == "no_call" and not rest.startswith(ACTION):
            reply.text = rest.rstrip()  # with the grammar off, an answer may lack its label
        else:
            reply.finish, reply.problem = "invalid", calls.message
    return reply
