from collections import Counter

import pytest
from agent_helpers import Tasks, call, for_ever, get_price, kinds, play

from toollab import Agent, Guards, ScriptedModel
from toollab.agent import read_calls
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.toolbox import as_source, with_faults, with_retries
from toollab.types import Mode, ToolResult

ADD, PEN = call("add_task", title="milk"), call("get_price", item="pen")


class Failing:
    """The first calls fail with these codes. A lost reply comes after the work is done."""

    def __init__(self, tools, *codes, safe_to_retry=True):
        self.source, self.codes, self.attempts = as_source(tools), list(codes), 0
        self.safe = {"safe_to_retry": safe_to_retry}

    def list_tools(self):
        return [tool.model_copy(update=self.safe) for tool in self.source.list_tools()]

    def call(self, call):
        self.attempts += 1
        code = self.codes.pop(0) if self.codes else None
        if code in (None, "LOST_REPLY"):
            keyed = call if self.safe["safe_to_retry"] else call.model_copy(update={"id": None})
            result = self.source.call(keyed)
        return ToolResult.failure(code, "It broke.") if code else result


def test_a_reply_lost_over_http_is_retried_and_adds_one_task():
    tasks = Tasks()
    with serving(create_app(tasks.tools)) as url:
        run, _ = play(Failing(url, "LOST_REPLY"), [ADD, "Added."])
    assert (tasks.titles, run.answer, run.calls[0].attempts) == (["milk"], "Added.", 2)
    assert read_calls()[0]["retried"] == [{"code": "LOST_REPLY", "message": "It broke."}]


@pytest.mark.parametrize("retries", [0, 2])
def test_three_attempts_in_all_and_then_the_user_is_asked(retries):
    source = Failing(Tasks().tools, *["UNAVAILABLE"] * 9)
    run, _ = play(source, for_ever(ADD, "Added!"), retries=retries)
    assert (source.attempts, run.stop_reason) == (3, "tool_failed")
    assert "Not done: add_task" in run.answer
    assert run.answer.endswith("?")
    assert "Added!" not in run.answer


def test_a_tool_that_cannot_recognise_a_retry_is_not_called_twice():
    tasks = Tasks()
    run, _ = play(Failing(tasks.tools, "LOST_REPLY", safe_to_retry=False), for_ever(ADD))
    assert (tasks.titles, run.stop_reason) == (["milk"], "tool_failed")
    assert "Not confirmed: add_task" in run.answer


def test_yes_try_again_does_not_double_work_that_was_done():
    tasks = Tasks()
    source = with_retries(Failing(tasks.tools, *["LOST_REPLY"] * 3), wait=0)
    chat = Agent(source, ScriptedModel([ADD, "Hm.", ADD, "Added.", ADD, "Added."])).conversation()
    assert chat.run("Add milk.").stop_reason == "tool_failed"
    assert (chat.run("Yes, try again.").answer, tasks.titles) == ("Added.", ["milk"])
    chat.run("Now add it a second time.")
    assert tasks.titles == ["milk", "milk"]


def test_a_providers_recurring_id_does_not_swallow_a_new_call():
    tasks = Tasks()
    agent = Agent(tasks.tools, ScriptedModel([ADD.model_copy(update={"id": "0"}), "Added."] * 2))
    agent.run("Add milk.")
    agent.run("Add milk.")
    assert tasks.titles == ["milk", "milk"]


def test_invalid_arguments_are_mended_by_the_model_and_not_retried():
    run, requests = play([get_price], [call("get_price", name="pen"), PEN, "2.5"])
    assert requests[1].messages[-1].result.error.code == "INVALID_INPUT"
    assert ([record.attempts for record in run.calls], run.answer) == ([1, 1], "2.5")


def test_an_answer_that_reports_the_failure_stands():
    run, _ = play([get_price], [call("get_price", item="yak"), "I couldn't find a yak."])
    assert (run.answer, run.stop_reason) == ("I couldn't find a yak.", "answered")


@pytest.mark.parametrize(
    ("answer", "stands"), [("Seat 4 is taken.", True), ("Seat 4 is yours.", False)]
)
def test_retelling_the_tools_own_words_counts_as_reporting_it(answer, stands):
    def book_seat(seat: int) -> str:
        """Book a seat."""
        raise ValueError(f"Seat {seat} is taken.")

    run, _ = play([book_seat], [call("book_seat", seat=4), answer])
    assert (run.answer == answer) is stands


def test_an_invented_answer_is_withheld_unless_the_guard_is_off():
    script = [call("get_price", item="yak"), "A yak costs $12."]
    run, _ = play([get_price], script)
    assert (run.stop_reason, kinds(run)) == ("tool_failed", ["answer_withheld"])
    assert "$12" not in run.answer
    assert "No item is called yak." in run.answer
    assert play([get_price], script, guards=Guards(honesty=False))[0].answer == script[1]


def test_success_on_one_item_does_not_hide_failure_on_another():
    run, _ = play([get_price], [call("get_price", item="yak"), PEN, "A yak is $9 and a pen $2.5."])
    assert "No item is called yak." in run.answer


def test_an_outage_that_the_model_admits_gains_a_question():
    source = with_retries(Failing([get_price], *["TIMEOUT"] * 3), wait=0)
    run, _ = play(source, [PEN, "The price service is not answering."])
    assert run.answer == (
        "The price service is not answering. Shall I try again, or do something else?"
    )
    assert run.stop_reason == "tool_failed"


def test_a_way_round_a_failure_stands_with_the_failure_beside_it():
    def get_list_price(item: str) -> float:
        """Get the catalogue's price."""
        return 3

    source = with_retries(Failing([get_price, get_list_price], *["UNAVAILABLE"] * 3), wait=0)
    run, _ = play(source, [PEN, call("get_list_price", item="pen"), "It is 3."])
    assert run.stop_reason == "answered"
    assert run.answer.startswith("It is 3.\n(Not done: get_price")


def test_a_thousand_runs_at_a_fifth_faults_double_nothing_and_claim_nothing_false():
    """The model is a bad one: it repeats failed calls and always says that all went well."""
    titles, boast = ["milk", "eggs", "tea"], "All three were added, with no errors."

    def model(request):
        done = {m.call.arguments["title"] for m in request.messages if m.result and m.result.ok}
        left = [title for title in titles if title not in done]
        return call("add_task", title=left[0]) if left and request.mode is not Mode.NONE else boast

    tasks, stops, faults = Tasks(), Counter(), Counter()
    source = as_source(tasks.tools)
    for seed in range(1000):
        tasks.titles.clear()
        faulty = with_faults(source, 0.2, seed=seed)
        run, _ = play(with_retries(faulty, wait=0), model, "Add three tasks.", log=None)
        stops[run.stop_reason] += 1
        faults.update(fault.kind for fault in faulty.injected)
        assert len(tasks.titles) == len(set(tasks.titles)), seed
        assert all(record.attempts <= 3 for record in run.calls), seed
        if boast in run.answer:
            assert (tasks.titles, run.stop_reason) == (titles, "answered"), seed
        else:
            assert (run.stop_reason, run.answer[-1]) == ("tool_failed", "?"), seed
            for title in titles:
                if f'Done: add_task("title": "{title}")' in run.answer:
                    assert title in tasks.titles, seed
                if f'Not done: add_task("title": "{title}")' in run.answer:
                    assert title not in tasks.titles, seed
    print(dict(stops), dict(faults))
    assert len(faults) == 5
    assert 950 < stops["answered"] < 1000  # three failures running: 0.8% of calls


def test_a_refused_change_is_noted_when_the_answer_only_sounds_like_a_failure():
    def complete_task(number: int) -> str:
        """Tick a task off."""
        raise LookupError("That number is unknown.")

    run, _ = play([complete_task], [call("complete_task", number=9), "Done. No tasks are left."])
    assert "Not done: complete_task" in run.answer


def test_a_look_up_after_a_lost_reply_sees_what_has_changed_since():
    shelf = []

    def list_shelf() -> list[str]:
        """List what is on the shelf."""
        return list(shelf)

    source = with_retries(Failing([list_shelf], *["LOST_REPLY"] * 3), wait=0)
    script = [call("list_shelf"), "That failed.", call("list_shelf"), "Milk."]
    chat = Agent(source, ScriptedModel(script)).conversation()
    chat.run("What is there?")
    shelf.append("milk")
    assert chat.run("And now?").calls[0].result == ["milk"]


def test_the_user_can_ask_again_for_a_change_that_cannot_be_retried():
    tasks = Tasks()
    source = Failing(tasks.tools, "SERVER_ERROR", safe_to_retry=False)
    chat = Agent(source, ScriptedModel([ADD, ADD, "Failed.", ADD, "Added."])).conversation()
    assert "Not confirmed" in chat.run("Add milk.").answer and source.attempts == 1
    assert chat.run("Yes, try again.").answer == "Added." and tasks.titles == ["milk"]
