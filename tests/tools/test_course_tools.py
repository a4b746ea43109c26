import runpy
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tool_calls import call, code, value

from toollab.paths import shipped
from toollab.toolbox import course_tools, fresh_state

TOOLS = course_tools()


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("15% of 80", 12),
        ("80 * 15%", 12),
        ("80 * (1 - 15%)", 68),
        ("1,200 * 3", 3600),
        ("$1,234,567.50 − 0.5 =", 1234567),
        ("0.1 + 0.2", 0.3),
        ("12345678901234.5 + 1", 12345678901235.5),
        ("2^10 × 3 ÷ 2", 1536),
        ("3**40", 3**40),
        ("17 % 5", 2),
        ("-7 % 5 + -7 // 2", -1),
        ("100.1 - 100", 0.1),
        ("1 / 3 * 3", 1),
        ("round(2.5) + round(2.675, 2)", 5.68),
        ("max(1, 200) + sqrt(16)", 204),
    ],
)
def test_the_calculator_gets_it_right(expression, expected):
    assert value(TOOLS, "calculate", expression=expression) == expected


@pytest.mark.parametrize(
    ("expression", "advice"),
    [
        ("9**9**9", "too large"),
        ("1e308 * 10", "too large"),
        ("round(1, 10**9)", "too many digits"),
        ('__import__("os")', "Write numbers"),
        ("'a' * 9", "Write numbers"),
        ("1/0", "divide by zero"),
        ("1,5 * 2", "Write numbers"),
        ("0,125 * 8", "Write numbers"),
        ("2 + 2 # 3", "Write numbers"),
        ("max(1,200)", "Write 1200"),
        ("80 - 15%", "80 * (1 - 0.15)"),
        ("80 - 15% + 2", "80 * (1 - 0.15)"),
        ("(-8) ** 0.5", "no real"),
        ("", "Write numbers"),
        ("1+" * 300, "at most 500"),
    ],
)
def test_the_calculator_says_how_to_write_it(expression, advice):
    error = call(TOOLS, "calculate", expression=expression).error
    assert error.code == "INVALID_INPUT" and advice in error.message


@given(st.integers(0, 10**7), st.sampled_from("+-*/"), st.integers(1, 10**7))
def test_the_calculator_agrees_with_fractions(a, sign, b):
    exact = {"+": a + b, "-": a - b, "*": a * b, "/": Fraction(a, b)}[sign]
    result = value(TOOLS, "calculate", expression=f"{a:,} {sign} {b:,}")
    assert result == pytest.approx(exact, rel=1e-13)


@settings(max_examples=200)
@given(st.text("019.,e+-*/%^() \n\0\\'jx", max_size=12))
def test_the_calculator_never_crashes(expression):
    result = call(TOOLS, "calculate", expression=expression)
    assert isinstance(result.value, int | float) or result.error.code == "INVALID_INPUT"


def test_weather():
    chicago = value(TOOLS, "get_weather", city=" chicago, IL", units="fahrenheit")
    assert chicago["tomorrow"] == {"temperature": 28, "sky": "snow"}
    assert value(TOOLS, "get_weather", city="Sao Paulo")["city"] == "São Paulo"
    assert value(TOOLS, "get_weather", city="New York City")["today"]["temperature"] == 7
    assert code(TOOLS, "get_weather", city="Atlantis") == "NOT_FOUND"
    assert code(TOOLS, "get_weather", city=" \t") == "INVALID_INPUT"


def test_currency():
    def convert(amount, source, target):
        return call(TOOLS, "convert_currency", amount=amount, to=target, **{"from": source})

    assert convert(200, "usd", "PKR").value["converted"] == 56000
    assert convert(100, "EUR", "GBP").value["converted"] == 85.87
    assert convert(1, "PKR", "USD").value["converted"] == 0.0036
    assert convert(1, "USD", "XYZ").error.code == "NOT_FOUND"
    assert convert(1e308, "USD", "PKR").error.code == "INVALID_INPUT"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("What is your refund policy?", "within 30 days"),
        ("my refunds are LATE", "5 to 7 business days"),
        ("how long does shipping take", "3 to 5 business days"),
        ("forgot password", "reset link"),
        ("broken product", "replace"),
        ('warranty" OR NOT (*', "12-month"),
    ],
)
def test_the_faq_ranks_the_right_entry_first(query, words):
    assert words in value(TOOLS, "search_faq", query=query)[0]["answer"]


@pytest.mark.parametrize("query", ["giraffes", "what is the", "???"])
def test_the_faq_does_not_guess(query):
    assert code(TOOLS, "search_faq", query=query) == "NOT_FOUND"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff## Café open?\r\n\r\nAt nine.\r\n## Other\r\nNo.",
        "# FAQ\n\n\n###Café open? ###\nAt\nnine.  ",
        "Our FAQ\nQ: Café open?\nA: At nine.",
        "**Café open?**\nAt nine.",
    ],
)
def test_the_faq_may_be_typed_in_several_ways(tmp_path, text):
    search = runpy.run_path(str(shipped("tools") / "faq.py"))["search_faq"]
    search.__globals__["FAQ"] = tmp_path / "faq.md"
    (tmp_path / "faq.md").write_bytes(text.encode())
    assert search("cafe") == [{"question": "Café open?", "answer": "At nine."}]


def test_tickets():
    with fresh_state(TOOLS) as tools:
        assert value(tools, "get_ticket", ticket_id=123)["status"] == "in progress"
        made = value(tools, "create_ticket", issue="The kettle leaks.")
        assert value(tools, "get_ticket", ticket_id=made["id"]) == made
        assert code(tools, "get_ticket", ticket_id=999) == "NOT_FOUND"
        assert code(tools, "create_ticket", issue=" ") == "INVALID_INPUT"


def test_the_tools_that_write_are_marked():
    marked = {tool.name for tool in TOOLS.list_tools() if tool.changes_state}
    assert marked == {"add_task", "complete_task", "create_ticket"}
