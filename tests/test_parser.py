import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toollab.calls import format_call
from toollab.parser import ParseFailure, parse_calls
from toollab.types import ToolCall, ToolSpec

WEATHER = ToolSpec(
    name="get_weather",
    parameters={"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
)
TOOLS = [WEATHER, ToolSpec(name="anything")]
OSLO = '{"tool": "get_weather", "arguments": {"city": "Oslo"}}'


@pytest.mark.parametrize(
    "text",
    [
        OSLO,
        f"Thought: I need the weather.\nAction: {OSLO}",
        f"Sure! Here's the call:\n```json\n{OSLO}\n```\nAnything else?",
        f'A 5" pipe, a set {{1, 2}}, a smiley :-{{ and a ] first. {OSLO} }}',
        f'Last time I got {{"sky": "grey"}}, so: {OSLO}',
        f'Last time I got {{"sky": "gr... and so on.\nAction: {OSLO}',
        f'The tool said {{"tool": "hammer", "price": 4}}.\nAction: {OSLO}',
        f'Thought: the format is {{"tool": NAME, "arguments": {{...}}}}.\nAction: {OSLO}',
        f"[{OSLO}]",
        f"<tool_call>{OSLO}</tool_call>",
        "\ufeff" + json.dumps(json.loads(OSLO), indent=2).replace("\n", "\r\n"),
        '{"arguments": {"city": "Oslo"}, "tool": "get_weather"}',
    ],
)
def test_finds_the_call(text):
    assert parse_calls(text, TOOLS) == [ToolCall(name="get_weather", arguments={"city": "Oslo"})]


def test_keeps_several_calls_in_order():
    text = f"Thought: both.\nAction: {OSLO}\nAction: {OSLO.replace('Oslo', 'Łódź')}"
    assert [call.arguments["city"] for call in parse_calls(text, TOOLS)] == ["Oslo", "Łódź"]


@pytest.mark.parametrize(
    ("text", "error_type", "words"),
    [
        ("", "no_call", "no call"),
        ('Answer: {"city": "Oslo"}', "no_call", "no call"),
        (OSLO[:-1], "invalid_json", "not valid JSON"),
        (f"Action: {OSLO}\nAction: {OSLO[:40]}", "invalid_json", "not valid JSON"),
        (OSLO.replace('"', "'"), "invalid_json", "double quotes"),
        ('{tool: "anything", arguments: {}}', "invalid_json", "double quotes"),
        ('{"tool": "anything", "arguments": {"n": NaN}}', "invalid_json", "finite"),
        ('{"tool": "anything", "arguments": {"n": 1e999}}', "invalid_json", "finite"),
        ('{"tool": "anything", "arguments": {"n": 1, "n": 2}}', "invalid_json", "twice"),
        ('{"tool": "anything", "arguments": {"s": "\\ud800"}}', "invalid_json", "surrogate"),
        ('{"tool": "anything", "arguments": {"n": ' + "[" * 99, "invalid_json", "nested"),
        ('{"tool": "get_weather"}', "wrong_shape", '"arguments"'),
        ('{"name": "get_weather", "arguments": {}}', "wrong_shape", '"tool"'),
        ('{"tool": "anything", "arguments": {}, "city": "Oslo"}', "wrong_shape", "'city'"),
        (OSLO.replace("get_weather", "rain"), "unknown_tool", "get_weather, anything"),
        (OSLO.replace('"Oslo"', "3"), "invalid_arguments", "city: 3 is not of type"),
    ],
)
def test_names_the_failure(text, error_type, words):
    failure = parse_calls(text, TOOLS)
    assert (failure.error_type, failure.raw_output) == (error_type, text)
    assert words in failure.message


@pytest.mark.parametrize("piece", ["{", '{"', '{"tool":', '{"a":[', '\\"', "{ ", "{a", '{"a":1}'])
def test_long_hostile_text_is_read_once(piece):
    """A reader that started again at each brace would need hours for these."""
    assert isinstance(parse_calls('{"' + piece * 100_000, TOOLS), ParseFailure)


PIECES = ["{", "}", "[", "]", '"', "\\", ":", ",", "\n", '"tool"', '"arguments"', "1", OSLO]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_text_gives_valid_calls_or_a_failure(text):
    found = parse_calls(text, TOOLS)
    if isinstance(found, ParseFailure):
        assert found.raw_output == text
    else:
        assert parse_calls("\n".join(map(format_call, found)), TOOLS) == found


@given(
    st.lists(st.dictionaries(st.text(), VALUES, max_size=3), min_size=1, max_size=3),
    st.text(st.characters(exclude_characters="{")),
)
def test_calls_come_back_unchanged_from_any_prose(arguments, prose):
    calls = [ToolCall(name="anything", arguments=each) for each in arguments]
    assert parse_calls(prose + prose.join(map(format_call, calls)) + prose, TOOLS) == calls


@pytest.mark.parametrize(
    ("field", "is_call"), [({"type": "int"}, False), ({"pattern": r"^\p{L}+$"}, True)]
)
def test_a_schema_that_python_cannot_check_raises_nothing(field, is_call):
    tool = ToolSpec(name="greet", parameters={"properties": {"name": field}})
    calls = parse_calls('{"tool": "greet", "arguments": {"name": "Zoë"}}', [tool])
    assert isinstance(calls, list) is is_call
