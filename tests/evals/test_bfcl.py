import json
from pathlib import Path

import pytest
from eval_helpers import write
from jsonschema import Draft202012Validator

from toollab import ScriptedModel, ToolCall
from toollab.evals import BadCases, evaluate, read_bfcl
from toollab.evals.bfcl import json_schema
from toollab.types import Reply

PARAMETERS = {
    "type": "dict",
    "required": ["town"],
    "properties": {
        "town": {"type": "string"},
        "km": {"type": "float", "optional": True},
        "days": {"type": "integer", "enum": ["1", "2"]},
        "corner": {"type": "tuple", "items": {"type": "float"}},
        "by": {"type": "array", "enum": ["bus", "foot"], "items": {"type": "string"}},
        "party": {"type": "dict", "properties": {"name": {"type": "any"}}},
    },
}
OPTIONS = {
    "town": ["St. Ives"],
    "km": [5.0],
    "days": ["", 2],
    "corner": ["", [1.0, 2.5]],
    "by": ["", ["bus", "foot"]],
    "party": ["", {"name": ["Al"], "size": ["", 2]}],
}


def add_category(category, count=1, truth=None):
    Path("data/possible_answer").mkdir(parents=True, exist_ok=True)
    question = [[{"role": "system", "content": "Plan."}, {"role": "user", "content": "A trip"}]]
    function = {"name": "trip.plan", "description": "Plan a trip.", "parameters": PARAMETERS}
    ids = [f"{category}_{n}" for n in range(count)]
    rows = [{"id": name, "question": question, "function": [function]} for name in ids]
    write(f"data/BFCL_v4_{category}.json", "\n".join(map(json.dumps, rows)))
    if truth:
        answers = [json.dumps({"id": name, "ground_truth": truth}) for name in ids]
        write(f"data/possible_answer/BFCL_v4_{category}.json", "\n".join(answers))


def plan(**arguments):
    return ToolCall(name="trip.plan", arguments={"town": "st ives", "km": 5} | arguments)


def failure_of(turn):
    model = ScriptedModel([turn])
    (result,) = evaluate(read_bfcl("."), models=model).results
    assert [message.role for message in model.requests[0].messages] == ["system", "user"]
    return result.failure


def test_pythons_types_become_json_schema_that_the_answers_fit():
    schema = json_schema(PARAMETERS)
    Draft202012Validator.check_schema(schema)
    whole = plan(days=2, corner=[1.0, 2.5], by=["bus"], party={"name": "Al"}).arguments
    assert Draft202012Validator(schema).is_valid(whole)
    assert not Draft202012Validator(schema).is_valid(whole | {"by": ["air"]})


@pytest.mark.parametrize(
    ("turn", "failure"),
    [
        (plan(), None),
        (plan(days=2, corner=[1.0, 2.5], by=["Bus", "foot"], party={"name": "AL"}), None),
        (plan(days=2.0), "wrong_arguments"),
        (plan(km="5"), "wrong_arguments"),
        (plan(by=["foot", "bus"]), "wrong_arguments"),
        (plan(party={"size": 2}), "wrong_arguments"),
        (plan(pace=1), "wrong_arguments"),
        (ToolCall(name="trip.plan", arguments={"town": "St. Ives"}), "wrong_arguments"),
        (ToolCall(name="trip.book"), "wrong_tool"),
        ([plan(), plan()], "needless_call"),
        ("Have a nice trip.", "no_call"),
        (Reply(finish="invalid", raw="{"), "invalid_call"),
    ],
)
def test_one_call_by_bfcls_rules(turn, failure):
    add_category("simple_python", truth=[{"trip.plan": OPTIONS}])
    assert failure_of(turn) == failure


def test_parallel_calls_may_come_in_any_order():
    add_category("parallel", truth=[{"trip.plan": OPTIONS}, {"trip.plan": OPTIONS | {"km": [7.0]}}])
    assert failure_of([plan(km=7), plan()]) is None
    assert failure_of([plan(), plan()]) == "wrong_arguments"
    assert failure_of(plan()) == "missing_call"


def test_irrelevance_wants_no_call_even_one_that_breaks_the_schema():
    add_category("live_irrelevance")
    assert failure_of("I cannot.") is None
    assert failure_of(plan()) == "needless_call"
    unfit = Reply(finish="invalid", raw='{"tool": "trip.plan", "arguments": {}}')
    assert failure_of(unfit) == "needless_call"


def test_relevance_wants_any_call():
    add_category("live_relevance")
    assert (failure_of(plan(km=99)), failure_of("No.")) == (None, "no_call")


def test_the_sample_is_fixed_and_the_categories_take_turns():
    add_category("irrelevance", 30)
    add_category("live_relevance", 2)
    ids = [case.id for case in read_bfcl("data", 3)]
    assert ids == [
        "irrelevance_15",
        "live_relevance_1",
        "irrelevance_3",
        "live_relevance_0",
        "irrelevance_6",
    ]
    assert [case.id for case in read_bfcl("data", 10)][:5] == ids


def test_a_folder_that_is_not_bfcl():
    with pytest.raises(BadCases, match="has no BFCL_v4"):
        read_bfcl(".")
    write("BFCL_v4_irrelevance.json", '{"id": "a"}')
    with pytest.raises(BadCases, match="is not BFCL v4 data"):
        read_bfcl(".")


def test_the_calls_are_listed_though_none_runs():
    add_category("live_relevance")
    evaluation = evaluate(read_bfcl("."), models=ScriptedModel([[plan(), plan(km=6)]]))
    assert evaluation.results[0].row()["tools_used"] == "trip.plan, trip.plan"
    assert evaluation.models[0].tool_calls == 2
