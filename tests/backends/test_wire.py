"""The conversions, with no server."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from protocol_helpers import call

from toollab.backends.wire import gemini_asking, gemini_serving, openai_asking, openai_serving
from toollab.backends.wire.fields import read
from toollab.backends.wire.results import unwrap, unwrap_text
from toollab.backends.wire.schemas import standard_schema, standard_tool
from toollab.backends.wire.turns import tidy, unsent
from toollab.errors import InvalidRequest
from toollab.types import Message, Request, ToolCall, ToolResult

KEYWORDS = "type properties items enum nullable any_of anyOf ref $ref defs required min_items"
OTHERS = "minimum property_ordering format OBJECT INTEGER string # #/defs/type 3 result"
WORDS = st.sampled_from(KEYWORDS.split() + OTHERS.split())
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-9, 9) | WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=8,
)
OBJECTS = st.dictionaries(WORDS, JSON, max_size=4)
ENVELOPE = {"ok": False, "error": {"code": "NOT_FOUND", "message": "No."}}


@pytest.mark.parametrize(
    ("sent", "result"),
    [
        ({"result": None}, ToolResult()),
        ({"output": 3}, ToolResult(value=3)),
        ({"ok": True, "result": 3}, ToolResult(value=3)),
        ({"result": 3, "unit": "kg"}, ToolResult(value={"result": 3, "unit": "kg"})),
        ({"error": None}, ToolResult(value={"error": None})),
        ({"error": "No."}, ToolResult.failure("TOOL_ERROR", "No.")),
        ({"error": {"why": "é"}}, ToolResult.failure("TOOL_ERROR", '{"why": "é"}')),
        (ENVELOPE, ToolResult.failure("NOT_FOUND", "No.")),
        ({"result": ENVELOPE}, ToolResult.failure("NOT_FOUND", "No.")),
    ],
)
def test_results_are_unwrapped(sent, result):
    assert unwrap(sent) == result


@pytest.mark.parametrize(
    ("text", "value"),
    [("12", 12), ("1.5", 1.5), ("3.10", "3.10"), ("007", "007"), ("NaN", "NaN"), ("", "")],
)
def test_results_as_text(text, value):
    assert unwrap_text(text).value == value


@pytest.mark.parametrize(
    ("streamed", "rest"), [("", "Hi you"), ("Hi", " you"), (" Hi", " you"), ("Hi you\n", "")]
)
def test_streamed_text_is_never_sent_twice(streamed, rest):
    assert unsent("Hi you", streamed) == rest


def test_too_many_calls_in_a_turn():
    with pytest.raises(InvalidRequest, match="over 512 calls"):
        tidy([Message(role="assistant", calls=[call("a")] * 513)])


def test_a_call_that_was_never_run_is_left_for_the_model_to_make_again():
    first, second = call("a"), call("b")
    answer = Message(role="tool", call=first, result=ToolResult(value=1))
    turns = [Message(role="user", text="?"), Message(role="assistant", calls=[first, second])]
    assert tidy([*turns, answer])[1].calls == [first]


def test_the_dialect_is_undone_but_names_and_defaults_are_not_touched():
    written = {
        "type": "OBJECT",
        "property_ordering": ["next", "any_of"],
        "properties": {
            "any_of": {"type": "INTEGER", "format": "enum", "enum": ["1", "2"]},
            "next": {"ref": "#/defs/my_node", "nullable": True, "default": {"type": "OBJECT"}},
        },
        "defs": {"my_node": {"type": "ARRAY", "max_items": "2"}},
    }
    schema = standard_schema(written, "it")
    assert list(schema["properties"]) == ["next", "any_of"]
    assert schema["properties"]["next"]["default"] == {"type": "OBJECT"}
    valid = Draft202012Validator(schema).is_valid
    assert valid({"any_of": 2, "next": None}) and valid({"next": [1, 2]})
    assert not valid({"any_of": "2"}) and not valid({"next": [1, 2, 3]})


@settings(max_examples=150)
@given(OBJECTS)
def test_any_schema_is_made_standard_or_refused_by_name(written):
    with suppress(InvalidRequest):
        schema = standard_tool("t", "", written).parameters
        assert standard_schema(schema, "it") == schema


@settings(max_examples=40)
@given(st.lists(st.lists(st.tuples(WORDS, OBJECTS, JSON), min_size=1, max_size=3), max_size=2))
def test_a_history_survives_both_protocols(steps):
    messages = [Message(role="user", text="Go.")]
    for step, made in enumerate(steps):
        calls = [ToolCall(name=m[0], arguments=m[1], id=f"{step}-{n}") for n, m in enumerate(made)]
        messages.append(Message(role="assistant", calls=calls))
        for asked, (_, _, value) in zip(calls, made, strict=True):
            messages.append(Message(role="tool", call=asked, result=ToolResult(value=value)))
    body = openai_asking.write_request(Request(messages=messages), "m")
    assert (
        openai_serving.read_request(read(openai_serving.ChatCompletion, body)).messages == messages
    )
    body = {"contents": gemini_asking.write_contents(messages)}
    assert (
        gemini_serving.read_request(read(gemini_serving.GenerateContent, body)).messages == messages
    )
