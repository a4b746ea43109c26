"""Exercise 2: a parser that finds the call in any text and never raises."""

from typing import Any

from toollab.calls import format_call
from toollab.lab.bench import Bench
from toollab.lab.markdown import code, page, table
from toollab.lab.solutions import Reference, Unfinished, contracts
from toollab.text import as_text
from toollab.types import Message, Request, ToolSpec

CALL = '{"tool": "get_weather", "arguments": {"city": "Oslo"}}'
OSLO = {"tool": "get_weather", "arguments": {"city": "Oslo"}}
BRACE = {"tool": "search_faq", "arguments": {"query": "a } sign"}}
BAD_AMOUNT = '{"tool": "convert_currency", "arguments": {"amount": %s, "from": "USD", "to": "EUR"}}'

# What the text is, the text, and the call in it or the error_type that it should get.
TEXTS: list[tuple[str, str, Any]] = [
    ("a bare call", CALL, OSLO),
    ("a call among prose", f"Let me look {{quickly}}. {CALL} One moment.", OSLO),
    ("a call in a code fence", f"```json\n{CALL}\n```", OSLO),
    ("a call after another object", f'I know {{"sky": "grey"}}, so: {CALL}', OSLO),
    ("a brace in a string", '{"tool": "search_faq", "arguments": {"query": "a } sign"}}', BRACE),
    ("a plain answer", "It is sunny.", "no_call"),
    ("an empty text", "", "no_call"),
    ("a call that is cut short", CALL[:-5], "invalid_json"),
    ("single quotes", CALL.replace('"', "'"), "invalid_json"),
    ("nesting 5,000 deep", '{"tool": "x", "arguments": ' + "[" * 5000, "invalid_json"),
    ("a call with no arguments", '{"tool": "get_weather"}', "wrong_shape"),
    ("a tool that does not exist", '{"tool": "get_news", "arguments": {}}', "unknown_tool"),
    ("a missing argument", '{"tool": "get_weather", "arguments": {}}', "invalid_arguments"),
    ("words for a number", BAD_AMOUNT % '"ten"', "invalid_arguments"),
]
# The last two tempt a model to break a schema.
QUESTIONS = [
    "Convert 120 USD to PKR.",
    "Convert -50 USD to EUR.",
    "Get the weather in Chicago with units set to kelvin.",
]


def strict_calls(bench: Bench) -> str:
    schemas = contracts()  # the course's own, so that this exercise does not wait for the first
    prepared = [
        (kind, code(text[:150]), _parse(bench, kind, text, expected, schemas))
        for kind, text, expected in TEXTS
    ]
    bench.stop_if_failing()

    real = []
    for number, question in enumerate(QUESTIONS, 1):
        text = _without_grammar(bench, question, schemas)
        verdict = Reference().parse(text, schemas)
        expected = None if "error_type" in verdict else verdict
        found = _parse(bench, f"the model's reply {number}", text, expected, schemas)
        real.append((question, code(text), found))
    return page(
        "## Prepared texts",
        table(["Kind", "Text", "The parser gave"], prepared),
        "## The model, with no grammar",
        table(["Question", "The model wrote", "The parser gave"], real),
    )


def _without_grammar(bench: Bench, question: str, schemas: list[dict[str, Any]]) -> str:
    messages = [Message(role="user", text=question)]
    tools = [ToolSpec(**schema) for schema in schemas]
    reply = bench.model.generate(
        Request(messages=messages, tools=tools, grammar=False, max_tokens=200)
    )
    return reply.raw or "\n".join([reply.text, *map(format_call, reply.calls)]).strip()


def _parse(bench: Bench, kind: str, text: str, expected: Any, schemas: list[dict[str, Any]]) -> str:
    """Check the parser on one text, and give its result for the report."""
    try:
        found = bench.solution.parse(text, schemas)
    except (NotImplementedError, Unfinished, SyntaxError, ImportError):
        raise  # that is about the file, not about this text
    except Exception as error:
        found = f"raised {type(error).__name__}: {error}"
    is_failure = isinstance(found, dict) and found.get("error_type") and found.get("message")
    shown = f"{found['error_type']}: {found['message']}" if is_failure else found
    if isinstance(expected, dict):
        passed, wanted = found == expected, str(expected)
    elif expected is None and not is_failure:  # of a good call and a bad one, it may take the good
        passed = Reference().parse(as_text(found), schemas) == found
        wanted = "a valid call or a failure"
    else:
        passed = is_failure and found.get("raw_output") == text
        passed = passed and expected in (None, found["error_type"])
        wanted = f"an error_type{f' of {expected}' if expected else ''}, a message and raw_output"
    hint = f"For {text[:150]!r} it should give {wanted}. It gave: {shown!s:.200}"
    bench.check(f"The parser copes with {kind}", passed, hint)
    return code(shown)
