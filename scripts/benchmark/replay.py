"""Gives a peer the very prompts of our runs, and lets it write no more tokens than we did."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from benchmark.tasks import Run
from toollab.types import Request

# Takes a request and the most tokens to write. Gives the text and its count of tokens.
Peer = Callable[[Request, int], tuple[str, int]]


@dataclass
class Replay:
    ours: Run
    seconds: float
    output_tokens: int
    same_steps: int  # in which the peer wrote just what we did


def replay(peer: Peer, run: Run) -> Replay:
    began = time.perf_counter()
    outputs = [peer(request, reply.usage.output_tokens) for request, reply in run.steps]
    seconds = time.perf_counter() - began
    same = sum(text == reply.raw for (text, _), (_, reply) in zip(outputs, run.steps, strict=True))
    return Replay(run, seconds, sum(count for _, count in outputs), same)


def speedup(replays: list[Replay]) -> float:
    return round(sum(r.seconds for r in replays) / sum(r.ours.seconds for r in replays), 2)


def compare(replays: list[Replay]) -> dict[str, Any]:
    each = sorted(speedup([one]) for one in replays)
    groups = sorted({one.ours.task.group for one in replays})
    steps = [reply for one in replays for _, reply in one.ours.steps]
    return {
        "speedup": speedup(replays),
        "least_and_most": [each[0], each[-1]],
        "by_group": {g: speedup([r for r in replays if r.ours.task.group == g]) for g in groups},
        "tasks": len(replays),
        "seconds_a_task": round(sum(one.seconds for one in replays) / len(replays), 2),
        "output_tokens": sum(one.output_tokens for one in replays),
        "our_output_tokens": sum(reply.usage.output_tokens for reply in steps),
        "same_output": f"{sum(one.same_steps for one in replays)} of {len(steps)} steps",
    }
