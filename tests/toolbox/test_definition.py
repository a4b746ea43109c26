import dataclasses
import functools
import warnings
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from pydantic import BaseModel, Field
from tool_calls import call, code, value

from toollab.toolbox import BadTools, ToolHint, as_source, changes_state, tool_spec
from toollab.toolbox.schemas import tidy


def find(q: str, shelf: str | None, limit: int = 3) -> list:
    """Find books.

    Args:
        q: Words in the title.
    """
    return [q, shelf, limit]


def test_the_schema_holds_nothing_but_what_a_model_needs():
    spec = tool_spec(find)
    assert (spec.name, spec.description) == ("find", "Find books.")
    assert spec.parameters == {
        "type": "object",
        "properties": {
            "q": {"type": "string", "description": "Words in the title."},
            "shelf": {"anyOf": [{"type": "string"}, {"type": "null"}]},
            "limit": {"type": "integer", "default": 3},
        },
        "required": ["q", "shelf"],
        "additionalProperties": False,
    }


@pytest.mark.parametrize(
    "docstring",
    [
        "Find books.\n\nArgs:\n    q: Words in\n        the title.\n\nReturns:\n    Titles.",
        "Find books.\nArgs:\n    q (str): Words in the title.\nReturns:\n    Titles.",
        "Find books.\n\nParameters\n----------\nq : str\n    Words in the title.\n\n"
        "Returns\n-------\nlist\n    Titles.",
        "Find books.\n\n:param q: Words in the title.\n:type q: str\n:returns: Titles.",
        "Find books.\n\nArgs:\n  q: Words in the title.\n  gone: No longer a parameter.",
    ],
)
def test_docstring_styles_agree(docstring, capfd):
    def search(q: str): ...

    search.__doc__ = docstring
    spec = tool_spec(search)
    assert spec.description == "Find books."
    assert spec.parameters["properties"]["q"]["description"] == "Words in the title."
    assert capfd.readouterr() == ("", "")


def test_prose_is_kept_whole():
    def pay(cents: Annotated[int, "not dollars"]):
        """Pay a bill.

        Use it last.

        Note:
            Never twice.
        """

    with warnings.catch_warnings(action="error"):
        spec = tool_spec(pay)
    assert spec.description == "Pay a bill. Use it last. Note: Never twice."
    assert spec.parameters["properties"]["cents"]["description"] == "not dollars"


def test_what_is_missing_gets_a_hint_and_the_tool_still_works():
    def double(n):
        return n * 2

    with pytest.warns(ToolHint) as hints:
        assert value(double, "double", n=4) == 8
    said = " ".join(str(hint.message) for hint in hints)
    assert "double has no docstring" in said and "double has no type hint for 'n'" in said


def with_wraps(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


def without_wraps(function):
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


class Library:
    def find(self, q: str, shelf: str | None, limit: int = 3):
        return [q, shelf, limit]

    find.__doc__ = globals()["find"].__doc__


class Archive:
    find = without_wraps(Library.find)


def closure():
    Shelf = str | None

    def inner(q: "str", shelf: "Shelf", limit: "int" = 3) -> "Unimportable":  # noqa: F821
        return [q, shelf, limit]

    inner.__name__, inner.__doc__ = "find", find.__doc__
    return as_source(inner)


@pytest.mark.parametrize(
    "make",
    [
        closure,
        lambda: Library().find,
        lambda: Archive().find,
        lambda: with_wraps(find),
        lambda: without_wraps(find),
        lambda: with_wraps(without_wraps(find)),
        lambda: functools.cache(find),
        lambda: functools.partial(find),
    ],
)
def test_other_forms_of_a_function_give_the_same_tool(make):
    source = as_source(make())
    assert source.list_tools() == as_source(find).list_tools()
    assert value(source, "find", q="owls", shelf=None) == ["owls", None, 3]


def test_what_a_partial_fixes_is_out_of_the_models_reach():
    tool = functools.partial(find, shelf="secret")
    assert "secret" not in tool_spec(tool).model_dump_json()
    assert code(tool, "find", q="a", shelf="other") == "INVALID_INPUT"


def test_parameters_may_have_any_name_and_kind():
    def odd(title: str, /, json: int, *rest, _x: int = 1, model_config: int = Field(2), **more):
        """Odd."""
        return [title, json, _x, model_config]

    assert list(tool_spec(odd).parameters["properties"]) == ["title", "json", "_x", "model_config"]
    assert value(odd, "odd", title="t", json=5) == ["t", 5, 1, 2]


def test_a_dataclass_keeps_its_own_field_names():
    @dataclasses.dataclass
    class Point:
        field0: int

    def plot(point: Point):
        """Plot."""
        return point.field0

    assert value(plot, "plot", point={"field0": 7}) == 7


def test_a_recursive_model_is_the_only_thing_left_in_defs():
    class Leaf(BaseModel):
        title: str

    class Node(BaseModel):
        leaf: Leaf
        children: list["Node"] = []

    def count(tree: Node):
        """Count."""
        return tree.children[0].children[0].leaf.title

    assert list(tool_spec(count).parameters["$defs"]) == ["Node"]
    node = {"leaf": {"title": "deep"}}
    tree = node | {"children": [node | {"children": [node]}]}
    assert value(count, "count", tree=tree) == "deep"


def test_look_ahead_and_bounds_are_enforced():
    def set_up(
        word: Annotated[str, Field(pattern=r"^(?=.*\d)\w+$")],
        level: Annotated[int, Field(ge=1, le=5)] = 1,
    ):
        """Set up."""
        return level

    assert value(set_up, "set_up", word="a1", level=5.0) == 5
    assert code(set_up, "set_up", word="aa") == "INVALID_INPUT"
    message = call(set_up, "set_up", word="a1", level=80).error.message
    assert message == "level: Input should be less than or equal to 5"


def test_unusable_tools_are_named():
    def plot(table: Library):
        """Plot."""

    def lost(x: "Missing"):  # noqa: F821
        """Lost."""

    def twice(a: Annotated[int, Field(alias="b")], b: int):
        """Twice."""

    for tools, words in [
        (plot, "plot has a parameter"),
        (lost, "'x' in lost"),
        (twice, "twice has two parameters"),
        (lambda: 1, "lambda has no name"),
        ([find, find], "Two tools are called find"),
        (42, "42 is not a tool"),
        ({"find": find}, "cannot be a dict"),
    ]:
        with pytest.raises(BadTools, match=words):
            as_source(tools)


def test_changes_state_shows_through_decorators():
    def save():
        """Save."""

    assert not tool_spec(save).changes_state
    assert tool_spec(without_wraps(changes_state(save))).changes_state


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 7) | st.sampled_from([2.0, 2.5, "2", "a", "true"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("k"), inner),
    max_leaves=3,
)


def mixed(
    a: Annotated[int, Field(ge=1, le=5)] = 1,
    b: Literal[1, 2, "a"] = 1,
    c: list[float] | None = None,
    d: bool = False,
    e: dict[str, int] | None = None,
):
    """Takes a bit of everything."""


MIXED = as_source(mixed)


@settings(max_examples=300)
@given(st.sampled_from("abcdef"), JSON)
def test_the_validator_accepts_exactly_what_the_schema_does(name, given_value):
    valid = Draft202012Validator(MIXED.list_tools()[0].parameters).is_valid({name: given_value})
    assert call(MIXED, "mixed", **{name: given_value}).ok == valid


def test_types_that_share_types_do_not_grow_exponentially():
    def pair(n):
        return {"type": "object", "properties": dict.fromkeys("ab", {"$ref": f"#/$defs/T{n}"})}

    definitions = {f"T{n}": pair(n + 1) for n in range(40)} | {"T40": {"type": "string"}}
    assert len(str(tidy(pair(0) | {"$defs": definitions}))) < 20_000
