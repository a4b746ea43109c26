"""Exercise 4: the handout's routes, and one envelope for every error."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import httpx

from toollab.lab.bench import Bench, empty_tables
from toollab.lab.exercises.contracts import tool_specs
from toollab.lab.markdown import block, code, page, table
from toollab.lab.routes import HandoutServer, route_of
from toollab.lab.solutions import SERVER, Unfinished

ENVELOPE = '{"ok": false, "error": {"code": ..., "message": ...}}'
MONEY = '{"amount": %s, "from": "%s", "to": "PKR"}'

# A good request to each tool, in an order that works, and what the reply should hold.
GOOD: dict[str, tuple[dict[str, Any], str]] = {
    "get_weather": ({"city": "Chicago", "units": "celsius"}, "sample"),
    "convert_currency": ({"amount": 120, "from": "usd", "to": "PKR"}, "sample"),
    "search_faq": ({"query": "refund policy"}, "refund"),
    "add_task": ({"title": "Feed the cat"}, "feed the cat"),
    "list_tasks": ({}, "feed the cat"),
    "complete_task": ({"task_id": 1}, "feed the cat"),
}
TICKETS: dict[str, tuple[dict[str, Any], str]] = {
    "create_ticket": ({"issue": "A torn box"}, "torn box"),
    "get_ticket": ({"ticket_id": 123}, "123"),
}
# What is wrong, the route, the body, and the code that it should get. None allows any.
BAD = [
    ("a blank city", "POST /weather", '{"city": "  ", "units": "celsius"}', "INVALID_INPUT"),
    ("no city", "POST /weather", '{"units": "celsius"}', "INVALID_INPUT"),
    ("unknown units", "POST /weather", '{"city": "Paris", "units": "kelvin"}', "INVALID_INPUT"),
    ("a currency in words", "POST /convert", MONEY % (5, "dollars"), "INVALID_INPUT"),
    ("an amount of 0", "POST /convert", MONEY % (0, "USD"), "INVALID_INPUT"),
    ("a negative amount", "POST /convert", MONEY % (-5, "USD"), "INVALID_INPUT"),
    ("an infinite amount", "POST /convert", MONEY % ("1e999", "USD"), "INVALID_INPUT"),
    ("a body that is not JSON", "POST /faq", '{"query": ', "INVALID_INPUT"),
    ("a blank title", "POST /tasks/add", '{"title": " "}', "INVALID_INPUT"),
    ("a task that does not exist", "POST /tasks/complete", '{"task_id": 999}', "NOT_FOUND"),
    ("a path that does not exist", "POST /horoscope", "{}", "NOT_FOUND"),
    ("the wrong method", "GET /weather", "", None),
]


def tool_server(bench: Bench) -> str:
    good, bad = [], []
    with bench.server() as server, empty_tables():
        for tool in GOOD:
            route, body, reply, problem = _try_good(server, tool)
            bench.check(f"{route} answers a good request", not problem, problem)
            good.append((code(route), code(body), reply.status_code, code(reply.text)))
        bench.stop_if_failing("The bad requests")
        for kind, route, body, error_code in BAD:
            reply = _send(server, route, body)
            bench.check(
                f"The server refuses {kind}",
                _refuses(reply, error_code),
                f"{route} {body} should get a 4xx status and {ENVELOPE} with "
                f"{error_code or 'a fitting code'}. It got {reply.status_code} {reply.text:.150}",
            )
            bad.append((kind, code(route), code(body), reply.status_code, code(reply.text)))
    return page(
        "Every reply below came from the running server, over HTTP.",
        "## Bad requests",
        table(["What is wrong", "Route", "Body", "Status", "Reply"], bad),
        "## Good requests",
        table(["Route", "Body", "Status", "Reply"], good),
        "## The server",
        block(bench.solution.code(SERVER), "python"),
    )


@contextmanager
def working_server(bench: Bench, tools: Sequence[str]) -> Iterator[HandoutServer]:
    """The server for a later exercise, once it is seen to serve those tools."""
    with bench.server(tool_specs(bench.solution)) as server:
        with empty_tables():
            for tool in (tool for tool in GOOD | TICKETS if tool in tools):
                if problem := _try_good(server, tool)[-1]:
                    raise Unfinished(f"Finish {SERVER} first. {problem}")
        yield server


def _try_good(server: HandoutServer, tool: str) -> tuple[str, str, httpx.Response, str]:
    arguments, words = (GOOD | TICKETS)[tool]
    route, body = route_of(tool), json.dumps(arguments) if arguments else ""
    reply = _send(server, route, body)
    if reply.is_success and _body(reply).get("ok") is True and words in reply.text.lower():
        return route, body, reply, ""
    wanted = f'{route} {body} should answer {{"ok": true, "result": ...}} and mention "{words}".'
    return route, body, reply, f"{wanted} It got {reply.status_code} {reply.text:.150}"


def _send(server: HandoutServer, route: str, body: str) -> httpx.Response:
    try:
        return server.send(route, body)
    except httpx.HTTPError as error:
        raise Unfinished(f"{route} {body} got no reply ({error!r}). Mend that route.") from None


def _body(reply: httpx.Response) -> dict[str, Any]:
    try:
        body = reply.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _refuses(reply: httpx.Response, wanted: str | None) -> bool:
    match _body(reply):
        case {"ok": False, "error": {"code": str(given), "message": str(message)}}:
            return reply.is_client_error and bool(given and message) and wanted in (None, given)
    return False
