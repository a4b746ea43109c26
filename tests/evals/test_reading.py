import json
from pathlib import Path

import pytest
from eval_helpers import write
from hypothesis import given
from hypothesis import strategies as st

from toollab.evals import BadCases, read_cases
from toollab.evals.reading import as_cases

HEADINGS = "id,input,expected_tools,expected_keywords,max_steps\n"
WANTED = {
    "id": "1",
    "input": "Café, or tea?",
    "expected_tools": ["get_price", "add"],
    "expected_keywords": ["1,200", "tea"],
    "max_steps": 3,
}
SAVED_AS = {
    "commas.csv": HEADINGS + '1,"Café, or tea?","get_price, add","1,200, tea",3\n',
    "excel.CSV": "\ufeffsep=;\r\nID;Input;Expected Tools;Expected-Keywords;Max steps;Notes\r\n"
    ";;;;;\r\n1;Café, or tea?;get_price add;1,200|tea;3.0;mine\r\n\r\n",
    "title.tsv": 'Week 3 input\n"a\nnote"\n\n\t' + HEADINGS.replace(",", "\t")
    + "\t1\t Café, or tea? \tget_price;add\t1,200; tea\t3\t\t\n",
    "pandas.csv": "," + HEADINGS
    + """0,1,"Café, or tea?","['get_price', 'add']","['1,200', 'tea']",3\n""",
    "list.json": json.dumps([WANTED | {"id": 1, "description": None}]),
    "wrapped.json": json.dumps({"name": "x", "test_cases": [WANTED]}, indent=2),
    "lines.jsonl": "\ufeff\r\n" + json.dumps(WANTED, ensure_ascii=False) + "\r\n\r\n",
}  # fmt: skip


@pytest.mark.parametrize("name", SAVED_AS)
def test_each_way_of_saving_gives_the_same_case(name):
    (case,) = read_cases(write(name, SAVED_AS[name]))
    assert case.model_dump(exclude_defaults=True, exclude={"place"}) == WANTED


def test_a_blank_cell_expects_nothing_and_none_expects_no_tool():
    cases = read_cases(write("c.csv", "input,expected_tools,keywords\nHi,none,\nBye,,42\n"))
    assert [(c.id, c.expected_tools, c.expected_keywords) for c in cases] == [
        ("case-1", [], []),
        ("case-2", None, ["42"]),
    ]


def test_the_richer_fields_in_a_table():
    row = 'Hi,"[{""tool"": ""a"", ""args"": {""n"": 1}}]",b,"1,200.5|007|pen"'
    (case,) = read_cases(write("c.csv", f"input,calls,forbid,answer_all\n{row}"))
    assert (case.calls[0].args, case.forbid) == ({"n": 1}, ["b"])
    assert case.answer_all == [1200.5, "007", "pen"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("c.csv", HEADINGS + "1,Hi,a,,\n\n2,,a,,", "c.csv, row 4: input is missing"),
        ("c.csv", HEADINGS + "1,Hi,,,", "row 2: It expects nothing"),
        ("c.csv", HEADINGS + "1,Hi,a,,many", "row 2: max_steps cannot be 'many'"),
        ("c.csv", HEADINGS + "1,Hi,a,,\n1,Ho,a,,", "row 3: the id '1' is used twice"),
        ("c.csv", HEADINGS + "1,Hi, you,a,b,3", "row 2: it has more cells"),
        ("c.csv", HEADINGS + '1,"Hi,a,,\n2,Ho,a,,', "row 2: .* quotes come in pairs"),
        ("c.csv", HEADINGS + '1,Hi,a,"2,5",', "row 2: .* one number or several"),
        ("c.csv", "input,expected_tools,expcted_keywords\n", "Did you mean expected_keywords"),
        ("c.csv", "input,keywords,Expected keywords\n", "expected_keywords is given twice"),
        ("c.csv", "a,b\n1,2", "no column called input"),
        ("c.csv", HEADINGS, "has no cases"),
        ("c.json", "", "has no cases"),
        ("c.json", '[\n{"input": "Hi",}]', "line 2: this is not valid JSON"),
        ("c.json", '["Hi"]', "case 1: a case looks like"),
        ("c.json", '[{"input": "Hi", "answer_pattern": "("}]', "case 1: answer_pattern cannot"),
        ("c.json", '[{"input": "Hi", "keywords": [""]}]', "case 1: expected_keywords cannot"),
        pytest.param("c.json", "[" * 100_000, "too deeply nested", id="deep"),
        ("c.jsonl", '{"input": "Hi", "forbid": ["a"]}\n\n{"input', "line 3: this is not valid"),
        ("c.xlsx", "PK", "Save them as CSV UTF-8"),
    ],
)
def test_a_bad_case_is_named_with_its_row(name, text, message):
    with pytest.raises(BadCases, match=message):
        read_cases(write(name, text))


def test_a_missing_file_and_another_encoding():
    with pytest.raises(BadCases, match="There is no file of cases"):
        read_cases("nothing.csv")
    Path("old.csv").write_bytes(SAVED_AS["commas.csv"].encode("cp1252"))
    with pytest.raises(BadCases, match="not UTF-8"):
        read_cases("old.csv")


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text('[]{}",;|1a ', max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("tool"), inner),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from([*WANTED, "calls", "answer_all", "forbid"]), VALUES))
def test_any_fields_give_a_case_or_a_message(fields):
    try:
        (case,) = as_cases([{"input": "Hi"} | fields])
    except BadCases as error:
        assert str(error).startswith("Case 1: ")
    else:
        assert case.input
