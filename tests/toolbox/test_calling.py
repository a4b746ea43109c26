"""Each test runs twice: with the function in this process, and behind a real server."""

import asyncio
import json
import sqlite3
import sys
import threading
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from itertools import count
from typing import Annotated, Literal

import numpy
import pandas
import pytest
from pydantic import BaseModel, Field
from tool_calls import call, code, value

from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.toolbox import FunctionSource, ToolFailure, as_source


@pytest.fixture(params=["in process", "over HTTP"])
def offer(request):
    with ExitStack() as servers:
        if request.param == "in process":
            yield as_source
        else:
            yield lambda tools: as_source(servers.enter_context(serving(create_app(tools))))


class Size(Enum):
    SMALL = "s"


class Line(BaseModel):
    item: str


def test_null_is_not_a_way_to_leave_an_argument_out(offer):
    def find(q: str, shelf: str | None, limit: int = 3):
        """Find."""
        return limit

    source = offer(find)
    assert value(source, "find", q="a", shelf=None) == 3
    for wrong in (None, True, "3"):
        assert code(source, "find", q="a", shelf=None, limit=wrong) == "INVALID_INPUT"
    message = call(source, "find", q="a", shelf=None, limt=1).error.message
    assert message == "limt: no such argument (the arguments are: q, shelf, limit)"
    assert code(source, "seek") == code(source, "../health") == "UNKNOWN_TOOL"


def test_the_function_receives_real_objects(offer):
    got = []

    def order(
        n: Literal[1, 2],
        size: Size,
        lines: list[Line],
        counts: dict[str, int],
        day: date,
        at: datetime,
        extra: dict,
        place: Literal["Łódź", "京都", "🦊 Den"],
    ):
        """Order."""
        got.extend([n, size, lines, counts, day, at, extra, place])

    arguments = {"n": 2, "size": "s", "lines": [{"item": "tea"}], "counts": {"a": 1}}
    arguments |= {"day": "2027-01-03", "at": "2027-01-03T09:30:00", "extra": {"x": [1]}}
    assert value(offer(order), "order", **arguments, place="🦊 Den") is None
    assert got[:4] == [2, Size.SMALL, [Line(item="tea")], {"a": 1}]
    assert got[4:] == [date(2027, 1, 3), datetime(2027, 1, 3, 9, 30), {"x": [1]}, "🦊 Den"]


def test_wire_names_may_be_keywords_or_have_hyphens(offer):
    def send(from_: str, reply_to: Annotated[str, Field(alias="reply-to")]):
        """Send."""
        return [from_, reply_to]

    source = offer(send)
    assert source.list_tools()[0].parameters["required"] == ["from", "reply-to"]
    assert value(source, "send", **{"from": "a", "reply-to": "b"}) == ["a", "b"]


def test_async_tools_run_once_inside_a_running_loop(offer):
    loops = []

    async def bare(n: int):
        """Bare."""
        await asyncio.sleep(0)
        loops.append(asyncio.get_running_loop())
        return n

    def decorated(n: int):
        """Behind a synchronous wrapper."""
        return bare(n)

    async def notebook_cell():
        source = offer([bare, decorated])
        return value(source, "bare", n=1), value(source, "decorated", n=2)

    assert asyncio.run(notebook_cell()) == (1, 2)
    assert len(loops) == 2 and loops[0] is loops[1]  # so a module's async client keeps working


@dataclass
class Reading:
    at: date
    level: float


class Plain:
    def __init__(self):
        self.name, self._secret = "x", "y"


def test_any_return_value_becomes_readable_json(offer):
    table = pandas.DataFrame({"k": ["a", "a", "b"], "v": [1.0, 3.0, float("nan")]})
    cases = [
        (table.head(1), [{"k": "a", "v": 1.0}]),
        (table.groupby("k").mean(), [{"k": "a", "v": 2.0}, {"k": "b", "v": "NaN"}]),
        (table.groupby("k").v.count(), {"a": 2, "b": 0}),
        (pandas.DataFrame({"t": [pandas.NaT], "n": [pandas.NA]}), [{"t": "NaT", "n": None}]),
        (numpy.arange(2), [0, 1]),
        ({numpy.int64(1): numpy.float32(0.5), date(2027, 1, 3): 1}, {"1": 0.5, "2027-01-03": 1}),
        ({"b", "a"}, ["a", "b"]),
        (b"caf\xc3\xa9 \xff", "café \\xff"),
        (float("-inf"), "-Infinity"),
        (None, None),
        ("✓ 東京 \ud800", "✓ 東京 \\ud800"),
        (Reading(date(2027, 1, 3), 0.5), {"at": "2027-01-03", "level": 0.5}),
        ([Line(item="tea"), Size.SMALL, Decimal("1.10")], [{"item": "tea"}, "s", "1.10"]),
        ((n for n in (1, 2)), [1, 2]),
        (Plain(), {"name": "x"}),
    ]

    def give(n: int):
        """Give."""
        return cases[n][0]

    source = offer(give)
    for n, (_, expected) in enumerate(cases):
        assert value(source, "give", n=n) == expected
        json.dumps(expected, allow_nan=False, ensure_ascii=False).encode()


def test_any_failure_becomes_a_result(offer, monkeypatch):
    monkeypatch.setattr("toollab.toolbox.results.MAX_ITEMS", 100)
    circle = []
    circle.append(circle)
    elsewhere = sqlite3.connect(":memory:")

    def throw(error):
        raise error

    cases = [
        (lambda: throw(ValueError("too cold")), "INVALID_INPUT", "too cold"),
        (lambda: throw(LookupError("no such book")), "NOT_FOUND", "no such book"),
        (lambda: throw(ToolFailure("SOLD_OUT", "none left")), "SOLD_OUT", "none left"),
        (lambda: {}["pear"], "TOOL_ERROR", "KeyError: 'pear'"),
        (lambda: {"ok": False, "error": {"code": "FULL", "message": "no room"}}, "FULL", "no room"),
        (lambda: sys.exit(3), "TOOL_ERROR", "sys.exit(3)"),
        (lambda: circle, "TOOL_ERROR", "contains itself"),
        (count, "TOOL_ERROR", "more than 100 items"),
        (lambda: 10**5000, "TOOL_ERROR", "unusable"),
        (lambda: elsewhere.execute("SELECT 1"), "TOOL_ERROR", "connect inside the tool"),
    ]

    def fail(n: int):
        """Fail."""
        return cases[n][0]()

    source = offer(fail)
    for n, (_, expected, words) in enumerate(cases):
        error = call(source, "fail", n=n).error
        assert error.code == expected and words in error.message
    elsewhere.close()


def test_a_tool_that_prints_is_heard_and_still_answers(offer, capsys):
    def chatty():
        """Print."""
        print("working")
        return 1

    assert value(offer(chatty), "chatty") == 1
    assert capsys.readouterr().out == "working\n"


def test_a_tool_that_hangs_times_out_and_a_retry_does_not_start_it_again(offer):
    release, started = threading.Event(), []

    def slow():
        """Hang."""
        started.append(1)
        return release.wait(60)

    source = offer(FunctionSource([slow], timeout=0.05))
    assert code(source, "slow", "key") == code(source, "slow", "key") == "TIMEOUT"
    release.set()
    assert any(call(source, "slow", "key").value for _ in range(100))
    assert started == [1]


def test_a_key_makes_a_call_take_effect_once(offer):
    added = []

    def add(title: str):
        """Add."""
        added.append(title)
        return len(added)

    source = offer(add)
    assert [value(source, "add", "ключ\n1", title="a") for _ in range(2)] == [1, 1]
    assert value(source, "add", "ключ\n1", title="b") == 2  # the id is reused, the call is new
    assert [value(source, "add", title="a") for _ in range(2)] == [3, 4]


def test_a_tool_that_said_it_was_unavailable_runs_again(offer):
    tries = []

    def flaky():
        """Fail once."""
        tries.append(1)
        if len(tries) == 1:
            raise ToolFailure("UNAVAILABLE", "Busy.")
        return "done"

    source = offer(flaky)
    assert code(source, "flaky", "key") == "UNAVAILABLE"
    assert value(source, "flaky", "key") == "done"
