import pytest
from agent_helpers import Tasks, call, for_ever, get_price, kinds, play

from toollab import read_runs
from toollab.agent.effects import only_reads
from toollab.types import Mode, ToolSpec

ADD, LIST, ROLL = call("add_task", title="milk"), call("list_tasks"), call("roll_die")


def roll_die() -> int:
    """Roll one die."""
    return 4


def test_an_endless_repeat_happens_once_and_an_answer_is_forced():
    tasks = Tasks()
    run, requests = play(tasks.tools, for_ever(ADD, "Added."), "Add milk.")
    assert (tasks.titles, run.answer, len(run.calls)) == (["milk"], "Added.", 1)
    assert [request.mode for request in requests] == [Mode.AUTO, Mode.AUTO, Mode.NONE]
    assert requests[2].messages == requests[1].messages
    (logged,) = read_runs()
    assert (logged.stop_reason, kinds(logged)) == ("repeated_call", ["repeated_call"])


def test_a_model_that_cannot_be_made_to_answer_gets_a_report():
    tasks = Tasks()
    run, _ = play(tasks.tools, lambda request: ADD)
    assert (tasks.titles, run.stop_reason) == (["milk"], "repeated_call")
    assert 'Done: add_task("title": "milk") gave 1' in run.answer


@pytest.mark.parametrize(
    ("question", "times"),
    [
        ("Roll a die.", 1),
        ("Roll two dice.", 2),
        ("Roll 3 dice and add them up", 3),
        ("roll the die twice", 2),
        ("Roll a die, then roll it again.", 2),
        ("Roll four times", 4),
        ("Roll a die and work out 3 times 4.", 1),
        ("Keep rolling until you get a six.", 6),
    ],
)
def test_the_users_words_say_how_often_to_roll(question, times):
    run, _ = play([roll_die], for_ever(ROLL), question)
    assert len(run.calls) == times


@pytest.mark.parametrize(
    ("question", "times"),
    [
        ("Add three tasks: milk, eggs and tea.", 1),
        ("Add a task: buy 2 bottles of milk.", 1),
        ("Add milk again.", 1),
        ("Add a task to drink milk twice a day.", 1),
        ("Add milk and roll the die twice.", 1),
        ("Add milk and roll two dice.", 1),
        ("Add milk until I say stop.", 1),
        ("Add milk twice.", 2),
        ("Add milk, then do it again.", 2),
    ],
)
@pytest.mark.parametrize("turn", [ADD, [ADD, ADD, ADD]], ids=["across steps", "in one step"])
def test_a_change_is_repeated_only_on_request(question, times, turn):
    tasks = Tasks()
    play([*tasks.tools, roll_die], for_ever(turn), question)
    assert tasks.titles == ["milk"] * times


def test_words_inside_an_argument_are_not_a_request():
    tasks = Tasks()
    play(tasks.tools, for_ever(call("add_task", title="knock twice")), "Add a task: knock twice")
    assert len(tasks.titles) == 1


def test_identical_reads_in_one_step_all_run():
    run, _ = play([roll_die], [[ROLL, ROLL], "4 and 4"], "Roll for Ann and for Bo.")
    assert (len(run.calls), run.stop_reason) == (2, "answered")


def test_read_write_read_sees_the_change():
    run, _ = play(Tasks().tools, [LIST, ADD, LIST, "One task."])
    assert [record.result for record in run.calls] == [[], 1, ["milk"]]


@pytest.mark.parametrize("between", [LIST, call("add_task", title="eggs")])
def test_a_write_is_not_repeated_whatever_came_between(between):
    tasks = Tasks()
    run, _ = play(tasks.tools, [ADD, between, ADD, "Added."])
    assert (tasks.titles.count("milk"), run.stop_reason) == (1, "repeated_call")


def test_two_reads_in_a_circle_are_stopped():
    pen, ink = call("get_price", item="pen"), call("get_price", item="ink")
    run, _ = play([get_price], [pen, ink, pen, "6.5"])
    assert (len(run.calls), run.stop_reason) == (2, "repeated_call")


def test_a_repeat_beside_a_new_call_gets_the_earlier_result():
    tasks = Tasks()
    run, requests = play(tasks.tools, [ADD, [ADD, call("add_task", title="eggs")], "Both."])
    assert (tasks.titles, run.stop_reason) == (["milk", "eggs"], "answered")
    assert [message.result.value for message in requests[2].messages[-2:]] == [1, 2]


@pytest.mark.parametrize(
    ("name", "description", "reads"),
    [
        ("getOrder", "", True),
        ("order_status", "The status of an order.", True),
        ("balance", "", True),
        ("inventory", "Returns what is on the shelves.", True),
        ("thermometer", "Reads the temperature.", True),
        ("frobnicate", "", False),
        ("set_status", "", False),
        ("update_status", "The new status is saved.", False),
        ("get_or_create_user", "", False),
        ("check_out", "", False),
        ("return_book", "Return a book.", False),
        ("get_ticket", "Creates a ticket.", False),
        ("get_next_number", "", False),
        ("tip", "Give the waiter a tip.", False),
    ],
)
def test_an_unmarked_tool_reads_only_if_its_words_say_so(name, description, reads):
    assert only_reads(ToolSpec(name=name, description=description)) is reads
    assert not only_reads(ToolSpec(name=name, description=description, changes_state=True))
