import math
from datetime import date, datetime
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import validate
from local_helpers import ask, language, random_model, rigged_to_prefer, rigged_to_write
from pydantic import BaseModel, Field

from toollab.backends.local.numbers import first_lost
from toollab.errors import InvalidRequest
from toollab.types import Mode, ToolCall, ToolSpec


def action(tool, arguments):
    return f'Thought: Go.\nAction: {{"tool": "{tool}", "arguments": {arguments}}}'


def spec(**properties):
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return ToolSpec(name="use", parameters=schema)


def scale(n: int, factor: float): ...
def note(text: str, page: int): ...
def set_level(level: Annotated[int, Field(ge=1, le=5)]): ...
def greet(name: str): ...
def roll(): ...


scalars = st.sampled_from(
    [
        {"type": "string"},
        {"type": "string", "minLength": 2, "maxLength": 5},
        {"type": "string", "pattern": "^[A-Z]{3}$"},
        {"type": "string", "format": "date"},
        {"type": "integer"},
        {"type": "integer", "minimum": -3, "exclusiveMaximum": 40, "multipleOf": 3},
        {"type": "number"},
        {"type": "number", "exclusiveMinimum": 0, "maximum": 1},
        {"type": "boolean"},
        {"type": ["string", "null"]},
        {"enum": ["Łódź", 'a "b"', 7, None]},
    ]
)


@st.composite
def objects(draw, members):
    names = st.sampled_from(["a", "from", "x-y", "pattern", "é", "items"])
    properties = draw(st.dictionaries(names, members, max_size=3))
    required = [name for name in properties if draw(st.booleans())]
    return {"type": "object", "properties": properties, "required": required}


schemas = st.recursive(
    scalars,
    lambda inner: (
        objects(inner).filter(lambda schema: schema["properties"])
        | st.builds(lambda item: {"type": "array", "items": item, "maxItems": 3}, inner)
        | st.builds(lambda a, b: {"anyOf": [a, b]}, inner, inner)
    ),
    max_leaves=4,
)


@settings(max_examples=60)
@given(st.lists(objects(schemas), min_size=1, max_size=3), st.integers(0, 2**32))
def test_random_schemas_and_scores_always_give_valid_calls(parameters, seed):
    tools = [ToolSpec(name=f"tool_{n}", parameters=schema) for n, schema in enumerate(parameters)]
    reply = random_model(seed).generate(ask("Go.", *tools, mode=Mode.ANY, max_tokens=4000))
    assert reply.finish == "stop" and reply.calls, reply.raw
    for call in reply.calls:
        schema = parameters[int(call.name[-1])]
        validate(call.arguments, schema)
        assert call.arguments.keys() <= schema["properties"].keys()


@pytest.mark.parametrize("favourites", [[" ", "\n"], ["0", "."], ["0", "1"], ["9"], ["e", "9"]])
def test_a_rigged_model_still_closes_its_call_with_finite_numbers(favourites):
    reply = rigged_to_prefer(*favourites).generate(ask("Scale it.", scale, mode=Mode.ANY))
    assert reply.finish == "stop"
    assert all(math.isfinite(value) for value in reply.calls[0].arguments.values())


def test_long_digit_runs_in_strings_are_left_alone():
    reply = rigged_to_write(action("greet", f'{{"name": "{"12" * 20}"}}')).generate(
        ask("Hi", greet)
    )
    assert reply.calls[0].arguments == {"name": "12" * 20}


def test_half_a_call_is_never_returned():
    model = rigged_to_write(action("note", f'{{"text": "{"essay " * 200}", "page": 1}}'))
    reply = model.generate(ask("Note this.", note, max_tokens=24))
    assert (reply.finish, reply.calls, reply.usage.output_tokens) == ("length", [], 24)


@pytest.mark.parametrize("asked", ["80", "12", "6", "0", "-2"])
def test_a_figure_out_of_range_is_reported_and_not_clamped(asked):
    model = rigged_to_write(action("set_level", f'{{"level": {asked}}}'))
    reply = model.generate(ask(f"Set the level to {asked}.", set_level))
    assert (reply.finish, reply.calls) == ("invalid", [])
    assert reply.problem.startswith(f"{asked} is outside the range")


@pytest.mark.parametrize(
    ("asked", "meant", "bounds"),
    [
        ("5", "5", {"minimum": 10, "maximum": 100}),
        ("1,200", "1200", {"maximum": 1000}),
        ("2.5", "2.5", {}),
        ("-3", "-3", {"minimum": 0}),
        ("7", "7", {"enum": [2, 4]}),
    ],
)
def test_no_kind_of_bound_bends_a_figure(asked, meant, bounds):
    model = rigged_to_write(action("use", f'{{"n": {meant}}}'))
    reply = model.generate(ask(f"Use {asked}.", spec(n={"type": "integer", **bounds})))
    assert (reply.calls, reply.problem.split()[0]) == ([], meant)


def test_a_figure_that_only_gained_quotes_is_not_lost():
    calls = [ToolCall(name="use", arguments={"order": "10423", "count": 2})]
    assert first_lost(["10423", "2.0"], calls) is None
    assert first_lost(["10423", "2.5"], calls) == "2.5"


@pytest.mark.parametrize("value", ["Łódź", "京都", "🦊 Den"])
def test_every_choice_is_reachable(value):
    def go(place: Literal["Łódź", "京都", "🦊 Den"]): ...

    reply = rigged_to_write(action("go", f'{{"place": "{value}"}}')).generate(ask("Go.", go))
    assert reply.calls[0].arguments == {"place": value}


@pytest.mark.parametrize("written", ["Tomás", r"Tom\u00e1s"])
def test_an_accent_arrives_raw_or_escaped(written):
    reply = rigged_to_write(action("greet", f'{{"name": "{written}"}}')).generate(ask("Hi", greet))
    assert reply.calls[0].arguments == {"name": "Tomás"}


def test_a_datetime_needs_no_zone_and_a_free_dict_keeps_its_keys():
    def book(when: datetime, day: date, extra: dict): ...

    arguments = '{"when": "2027-03-01T09:30:00", "day": "2027-03-01", "extra": {"a": [1]}}'
    reply = rigged_to_write(action("book", arguments)).generate(ask("Book.", book))
    assert reply.raw == action("book", arguments)


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"type": "array", "items": {"type": "integer"}, "uniqueItems": True}, "[1, 2]", "[1, 1]"),
        ({"type": "string", "pattern": "^(?=.*[0-9]).+$"}, '"a1"', '"ab"'),
        ({"type": "string", "format": "shoe-size", "not": {"const": "x"}}, '"9"', '"x"'),
    ],
)
def test_what_the_grammar_cannot_express_is_checked_afterwards(schema, good, bad):
    request = ask("Go.", spec(v=schema))
    assert rigged_to_write(action("use", f'{{"v": {good}}}')).generate(request).calls
    reply = rigged_to_write(action("use", f'{{"v": {bad}}}')).generate(request)
    assert (reply.finish, reply.calls) == ("invalid", [])


def test_large_and_recursive_schemas_compile():
    class Node(BaseModel):
        label: str
        children: list["Node"] = []

    Short = Annotated[str, Field(max_length=300)]

    def plant(tree: Node, tags: Annotated[list[Short], Field(max_length=20)]): ...

    others = [spec(v={"type": "string"}).model_copy(update={"name": f"t{n}"}) for n in range(50)]
    arguments = '{"tree": {"label": "a", "children": [{"label": "b"}]}, "tags": ["x"]}'
    reply = rigged_to_write(action("plant", arguments)).generate(ask("Go.", plant, *others))
    assert reply.calls[0].arguments["tree"]["children"] == [{"label": "b"}]


def test_an_impossible_schema_is_named():
    with pytest.raises(InvalidRequest, match="The schema of use cannot be used"):
        language().grammars.matcher(ask("Go.", spec(v={"$ref": "#/$defs/Missing"})))


def test_modes():
    talker = rigged_to_write("Thought: No.\nAnswer: Hi.")
    assert talker.generate(ask("Just say hi.", greet, roll)).text == "Hi."
    forced = talker.generate(ask("Just say hi.", greet, roll, mode=Mode.ANY, allowed=["roll"]))
    assert [(call.name, call.arguments) for call in forced.calls] == [("roll", {})]
    caller = rigged_to_write(action("roll", "{}"))
    assert caller.generate(ask("Roll.", roll, mode=Mode.NONE)).calls == []
    with pytest.raises(InvalidRequest, match="none is on offer"):
        caller.generate(ask("Roll.", mode=Mode.ANY))


def test_with_the_grammar_off_a_bad_call_is_caught_by_the_parser():
    reply = rigged_to_write(action("scale", '{"n": "two"}')).generate(
        ask("Go.", scale, grammar=False)
    )
    assert (reply.finish, reply.calls) == ("invalid", [])
    assert "scale" in reply.problem


@pytest.mark.parametrize("grammar", [True, False])
def test_a_model_cannot_make_up_its_own_results(grammar):
    model = rigged_to_write(action("roll", "{}") + "\nObservation from roll: 6\nAnswer: 6")
    reply = model.generate(ask("Roll.", roll, grammar=grammar))
    assert ([call.name for call in reply.calls], reply.text) == (["roll"], "")


def test_a_response_schema_shapes_the_answer():
    schema = spec(n={"type": "integer"}).parameters
    reply = rigged_to_prefer("Sure", "7").generate(ask("Count.", response_schema=schema))
    assert reply.text.startswith('{"n": 7') and reply.text.endswith("}")
