import asyncio
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from agent_helpers import Tasks, call, get_price, kinds, play, set_level
from pydantic import TypeAdapter

from toollab import Agent, ScriptedModel, ToollabError, read_runs
from toollab.agent import Event
from toollab.calls import format_call
from toollab.errors import InvalidRequest, ModelUnavailable
from toollab.toolbox import FunctionSource
from toollab.types import Delta, Mode, Reply, Usage

PEN, INK = call("get_price", item="pen"), call("get_price", item="ink")


def invalid(attempt, problem):
    return Reply(finish="invalid", problem=problem, raw=f"Action: {format_call(attempt)}")


LEVEL_80 = invalid(call("set_level", level=80), "level: 80 is greater than the maximum of 5")
CLAMPED = invalid(call("set_level", level=5), "80 is outside the range that the tool accepts.")


def test_calls_run_in_order_and_their_results_go_back():
    first = Reply(thought="Both.", calls=[PEN, INK], provider_data={"signature": "x"})
    run, requests = play([get_price], [first, "6.5"], "Pen and ink?", system="Be brief.")
    assert (run.answer, run.stop_reason) == ("6.5", "answered")
    assert [(c.name, c.arguments["item"], c.result, c.step) for c in run.calls] == [
        ("get_price", "pen", 2.5, 1),
        ("get_price", "ink", 4, 1),
    ]
    history = requests[1].messages
    assert [m.role for m in history] == ["system", "user", "assistant", "tool", "tool"]
    assert (history[2].thought, history[2].provider_data) == ("Both.", {"signature": "x"})
    assert [m.result.value for m in history[3:]] == [2.5, 4]


def test_events_come_in_order_survive_json_and_print_nothing(capsys):
    agent = Agent([get_price], ScriptedModel([PEN, "2.5"]))
    events = list(agent.stream("Pen?"))
    assert [event.type for event in events] == [
        *["started", "replied", "call_started", "call_finished", "replied", "finished"]
    ]
    for event in events:
        assert TypeAdapter(Event).validate_json(event.model_dump_json()).model_dump() == (
            event.model_dump()
        )
    assert capsys.readouterr() == ("", "")


def test_settings_reach_the_model_and_usage_adds_up():
    settings = {
        "allowed": ["get_price"],
        "max_tokens": 9,
        "grammar": False,
        "trace": True,
        "seed": 1,
    }
    script = [Reply(calls=[PEN], usage=Usage(passes=2)), Reply(text="Hi", usage=Usage(passes=3))]
    run, requests = play([get_price, set_level], script, **settings)
    assert all(request.model_dump(include=set(settings)) == settings for request in requests)
    assert run.usage.passes == 5


@pytest.mark.parametrize("guards", [True, False])
def test_deltas_add_up_to_the_reply(guards):
    reply = Reply(thought="I know this one.", text="It is 京都, of course.")
    events = Agent([], ScriptedModel([reply]), guards=guards).stream("Where?", deltas=True)
    deltas = [event.delta for event in events if event.type == "streamed"]
    for kind in ("thought", "text"):
        assert "".join(d.text for d in deltas if d.kind == kind) == getattr(reply, kind)


def test_closing_the_stream_cancels_the_model():
    cancelled = threading.Event()

    class Endless:
        def generate(self, request, on_delta=None):
            try:
                while not cancelled.wait(0.01):
                    on_delta(Delta(kind="waiting"))
            finally:
                cancelled.set()

    events = Agent([], Endless()).stream("Talk.", deltas=True)
    assert [next(events).type, next(events).type] == ["started", "streamed"]
    events.close()
    assert cancelled.wait(30)
    assert read_runs()[0].stop_reason == "interrupted"


def test_any_forces_only_the_first_call():
    run, requests = play([get_price], [PEN, "Hi."], "just say hi", mode="ANY")
    assert [request.mode for request in requests] == [Mode.ANY, Mode.AUTO]
    assert run.answer == "Hi."


@pytest.mark.parametrize("settings", [{"mode": "none"}, {"allowed": ["list_tasks"]}])
def test_a_tool_that_is_not_on_offer_never_runs(settings):
    tasks = Tasks()
    run, _ = play(tasks.tools, [call("add_task", title="a"), "I cannot add tasks."], **settings)
    assert (tasks.titles, run.calls, kinds(run)) == ([], [], ["invalid_call"])
    assert run.answer == "I cannot add tasks."


@pytest.mark.parametrize(
    ("settings", "question", "words"),
    [
        ({"mode": "any"}, "Hi", "none is on offer"),
        ({"mode": "always"}, "Hi", "mode cannot be 'always'.*'auto', 'any' or 'none'"),
        ({"allowed": ["nope"]}, "Hi", "not among the tools"),
        ({"allowed": []}, "Hi", "allowed is empty"),
        ({"max_steps": 0}, "Hi", "max_steps"),
        ({"max_tokens": 0}, "Hi", "max_tokens"),
        ({"guards": "off"}, "Hi", "guards must be"),
        ({}, " \n", "empty"),
        ({}, None, "must be text"),
        pytest.param({}, "x" * 1_000_001, "longer than", id="huge"),
    ],
)
def test_a_bad_setting_is_named_before_any_model_loads(settings, question, words):
    with pytest.raises(InvalidRequest, match=words):
        Agent([], "no-such-model", **settings).run(question)


def test_the_step_cap_stops_the_calls_and_says_what_was_done():
    tasks = Tasks()
    run, _ = play(tasks.tools, lambda r: call("add_task", title=str(len(r.messages))), max_steps=2)
    assert (run.stop_reason, tasks.titles) == ("max_steps", ["1", "3"])
    assert run.answer.count("Done: add_task") == 2


def test_a_task_that_needs_every_step_still_gets_its_answer():
    run, _ = play([get_price], [PEN, INK, "6.5"], max_steps=2)
    assert (run.answer, run.stop_reason) == ("6.5", "answered")


@pytest.mark.parametrize(
    ("reply", "reason", "words"),
    [
        (
            Reply(finish="length", raw='Action: {"tool": "add_task", "argu'),
            "out_of_tokens",
            "tokens",
        ),
        (Reply(finish="length", text="Once upon"), "out_of_tokens", "Once upon... [cut"),
        (Reply(finish="blocked"), "model_refused", "refused"),
        (Reply(text=" "), "empty_reply", "empty"),
    ],
)
def test_every_stop_has_a_name_and_words_for_the_user(reply, reason, words):
    run, _ = play(Tasks().tools, [reply])
    assert (run.stop_reason, run.calls, run.answered) == (reason, [], False)
    assert words in run.answer


def test_a_value_out_of_range_goes_back_to_be_explained():
    run, requests = play([set_level], [LEVEL_80, "The level must be from 1 to 5, so not 80."])
    assert "maximum of 5" in requests[1].messages[-1].result.error.message
    assert (run.calls, run.stop_reason) == ([], "answered")
    assert read_runs()[0].notices[0].call.arguments == {"level": 80}


@pytest.mark.parametrize("mend", [[], [call("set_level", level=5)]])
@pytest.mark.parametrize("attempt", [LEVEL_80, CLAMPED], ids=["as written", "bent by the grammar"])
def test_the_user_is_not_told_that_80_was_set(attempt, mend):
    run, _ = play([set_level], [attempt, *mend, "The level is now 80."])
    assert run.stop_reason == "invalid_call"
    assert "is now 80" not in run.answer
    assert "Not done: set_level" in run.answer
    assert all(record.arguments == {"level": 5} for record in run.calls)


def test_an_honest_mend_stands():
    answer = "80 is too high, so I set 5."
    run, _ = play([set_level], [LEVEL_80, call("set_level", level=5), answer])
    assert (run.answer, run.stop_reason) == (answer, "answered")


def test_mending_is_bounded():
    broken = Reply(finish="invalid", problem="The call is not valid JSON.", raw='{"tool": oops')
    run, requests = play([get_price], lambda request: broken)
    assert (run.stop_reason, len(requests)) == ("invalid_call", 3)
    assert "not valid JSON" in requests[1].messages[-1].text


def test_an_unreadable_call_cannot_be_passed_off_as_done():
    broken = Reply(finish="invalid", problem="level: 80 is too high", raw='{"tool": "set_level", ')
    run, _ = play([set_level], [broken, "The level is now 80."])
    assert run.stop_reason == "invalid_call"
    assert "80 is too high" in run.answer


def test_an_unknown_tool_is_named_and_the_run_survives():
    run, requests = play([get_price], [call("price_of", item="pen"), PEN, "2.5"])
    assert requests[1].messages[-1].result.error.code == "UNKNOWN_TOOL"
    assert (run.answer, kinds(run)) == ("2.5", ["invalid_call"])


@pytest.mark.parametrize("value", [{1}, b"\xff", float("nan"), None, "\ud800"], ids=ascii)
def test_an_odd_result_leaves_the_run_and_the_log_whole(value, tmp_path):
    def get_odd() -> object:
        """Get something odd."""
        return value

    run, _ = play([get_odd], [call("get_odd"), "I could not read it."])
    assert run.stop_reason == "answered"
    line = (tmp_path / "logs/agent_runs.jsonl").read_text(encoding="utf-8")
    assert json.loads(line, parse_constant=pytest.fail)["response"] == run.calls[0].result


def test_the_run_survives_tools_that_exit_or_hang():
    release = threading.Event()

    def get_out() -> None:
        """Get out."""
        sys.exit(3)

    def get_stuck() -> None:
        """Get stuck."""
        release.wait(60)

    source = FunctionSource([get_out, get_stuck], timeout=0.3)
    run, _ = play(source, [[call("get_out"), call("get_stuck")], "Both failed."])
    release.set()
    assert [record.error.code for record in run.calls] == ["TOOL_ERROR", "TIMEOUT"]
    assert run.answer.startswith("Both failed.")


def test_a_huge_result_is_cut_visibly_and_the_log_says_so(tmp_path):
    def read_book() -> str:
        """Read the book."""
        return "word " * 1_000_000

    script = [call("read_book"), Reply(text="Words.", cuts=["Left out 2 old turns."])]
    run, requests = play([read_book], script, "What is in it?")
    assert len(run.calls[0].result) == 5_000_000
    assert requests[1].messages[0].text == "What is in it?"
    assert requests[1].messages[-1].result.value.endswith("[4,900,000 more characters cut]")
    assert [notice.message for notice in read_runs()[0].notices] == [
        "The result of read_book was cut to 100,000 of 5,000,000 characters.",
        "Left out 2 old turns.",
    ]
    assert (tmp_path / "logs/agent_runs.jsonl").stat().st_size < 200_000


def test_an_async_tool_runs_once_inside_a_running_loop():
    ran = []

    async def ping() -> str:
        """Ping."""
        ran.append(1)
        return "pong"

    async def notebook_cell():
        return play([ping], [call("ping"), "pong"])[0]

    assert (asyncio.run(notebook_cell()).calls[0].result, ran) == ("pong", [1])


def test_a_conversation_remembers_and_an_agent_does_not():
    model = ScriptedModel([PEN, "2.5", PEN, "Still 2.5", "Hello"])
    agent = Agent([get_price], model, system="Be brief.")
    chat = agent.conversation()
    chat.run("Pen?")
    assert len(chat.run("And now?").calls) == 1
    roles = [message.role for message in model.requests[2].messages]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "user"]
    agent.run("Hi")
    assert len(model.requests[-1].messages) == 2


@pytest.mark.parametrize("deltas", [False, True])
def test_a_model_that_fails_raises_and_is_logged(deltas):
    with pytest.raises(ModelUnavailable):
        list(Agent([get_price], ScriptedModel([PEN])).stream("Pen?", deltas=deltas))
    (run,) = read_runs()
    assert (run.stop_reason, len(run.calls), kinds(run)) == ("error", 1, ["error"])


def test_an_unknown_model_is_a_clear_error():
    with pytest.raises(ToollabError, match="no model called 'gpt'"):
        Agent([], "gpt").run("Hi")


def test_one_agent_serves_several_threads():
    agent = Agent([], ScriptedModel(lambda request: request.messages[-1].text.upper()))
    with ThreadPoolExecutor(4) as pool:
        assert [run.answer for run in pool.map(agent.run, "abcdefgh")] == list("ABCDEFGH")


def test_importing_is_light_and_leaves_nothing_behind(tmp_path):
    code = "import sys, toollab.cli; from toollab import Agent; Agent(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "transformers"} & set(loaded)
    assert list(tmp_path.iterdir()) == []
