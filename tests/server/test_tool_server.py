import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from pydantic import BaseModel
from tool_calls import value

from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.toolbox import HANDOUT_ROUTES, BadTools, course_tools, fresh_state, owner


@pytest.fixture(scope="module")
def url():
    with fresh_state(course_tools()) as source:
        app = create_app(source, routes=HANDOUT_ROUTES, allowed_hosts=["Lab.example"])

        @app.get("/bug", include_in_schema=False)
        def bug():
            raise RuntimeError("a secret detail")

        @app.middleware("http")
        async def as_student(request, call_next):
            owner.set(request.headers.get("x-student", ""))
            return await call_next(request)

        with serving(app) as url:
            yield url


@pytest.fixture(scope="module")
def client(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        yield client


def failure(response):
    body = response.json()
    assert body.keys() == {"ok", "error"} and body["ok"] is False and body["error"]["message"]
    return response.status_code, body["error"]["code"]


def test_health_listing_and_a_call(client):
    assert client.get("/health").json() == {"ok": True}
    assert "get_weather" in [tool["name"] for tool in client.get("/tools").json()["tools"]]
    # As PowerShell and curl send it: a byte order mark, and no content type.
    reply = client.post("/tools/calculate", content='\ufeff{"expression": "6*7"}'.encode())
    assert reply.json() == {"ok": True, "result": 42}


def test_the_handouts_routes(client):
    def post(path, **body):
        return client.post(path, json=body, headers={"x-student": "ada"}).json()["result"]

    assert post("/weather", city="Chicago")["source"] == "sample data"
    assert post("/convert", amount=120, to="pkr", **{"from": "usd"})["converted"] == 33600
    assert "30 days" in post("/faq", query="refund policy")[0]["answer"]
    post("/tasks/complete", task_id=post("/tasks/add", title="Read")["id"])
    listed = client.get("/tasks/list", headers={"x-student": "ada"}).json()
    assert listed == {"ok": True, "result": [{"id": 1, "title": "Read", "done": True}]}
    assert client.get("/tasks/list", headers={"x-student": "bo"}).json()["result"] == []


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b"amount=1",
        *(
            b'{"amount": %s, "from": "USD", "to": "EUR"}' % amount
            for amount in (b"0", b"-1", b"NaN", b"1e999", b"true", b'"5"', b"9" * 400)
        ),
        *(
            b'{"amount": 1, "from": "%s", "to": "EUR"}' % code
            for code in (b"US", b"US1", b"USD\\n", b"\\ud800")
        ),
        pytest.param(b"9" * 5000, id="long number"),
        pytest.param(b"[" * 500_000, id="deep"),
    ],
)
def test_bad_bodies_are_invalid_input(client, body):
    assert failure(client.post("/convert", content=body)) == (400, "INVALID_INPUT")


def test_every_other_error_has_the_envelope(client):
    assert failure(client.get("/nowhere")) == (404, "NOT_FOUND")
    assert failure(client.post("/tools/fly")) == (404, "UNKNOWN_TOOL")
    assert failure(client.get("/weather")) == (405, "METHOD_NOT_ALLOWED")
    assert failure(client.post("/weather", json={"city": "Atlantis"})) == (404, "NOT_FOUND")
    crashed = client.get("/bug", headers={"connection": "close"})
    assert failure(crashed) == (500, "SERVER_ERROR") and "secret" not in crashed.text


def test_limits_of_size_and_nesting(client):
    too_large = (413, "TOO_LARGE")
    assert failure(client.post("/faq", json={"query": "x" * 1_000_000})) == too_large
    assert failure(client.post("/anywhere", content=(b" " * 10**6 for _ in range(17)))) == too_large
    assert "nested" in client.post("/faq", content=b'{"a":' * 101).json()["error"]["message"]
    assert client.post("/faq", json={"query": 'refund \\"' + "[" * 500}).json()["ok"]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example"},
        {"host": "localhost.rebound.example", "origin": "http://localhost.rebound.example"},
        {"host": "["},
        {"origin": "https://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"},
    ],
)
def test_other_origins_are_refused(client, headers):
    for path in ("/tasks/add", "/mcp"):
        assert failure(client.post(path, json={"title": "x"}, headers=headers)) == (403, "DENIED")
    assert failure(client.get("/tasks/list", headers=headers)) == (403, "DENIED")


def test_our_own_pages_and_links_to_them_are_let_in(client, url):
    for headers in (
        {"origin": url, "sec-fetch-site": "same-origin"},
        {"host": "localhost:8000", "origin": "http://localhost:8000"},
        {"host": "[::1]:8000"},
        {"host": "lab.example"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"},
    ):
        assert client.get("/health", headers=headers).status_code == 200


def test_docs_need_no_network_and_show_typed_bodies(client):
    assets = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert assets and all(asset.startswith("/") for asset in assets)
    assert all(client.get(asset).status_code == 200 for asset in assets)
    body = client.get("/openapi.json").json()["paths"]["/convert"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["required"] == ["amount", "from", "to"]


def test_the_document_holds_a_recursive_type():
    class Node(BaseModel):
        children: list["Node"]

    def walk(tree: Node):
        """Walk."""
        return len(tree.children[0].children)

    with serving(create_app(walk)) as url:
        tree = {"children": [{"children": [{"children": []}]}]}
        assert value(f"{url}/openapi.json", "walk", tree=tree) == {"ok": True, "result": 1}


def test_stopping_the_server_during_a_call_answers_it_without_a_traceback(caplog):
    started, release = threading.Event(), threading.Event()

    def hang():
        """Hang."""
        started.set()
        release.wait(60)

    with ThreadPoolExecutor() as pool:
        with serving(create_app(hang)) as url:
            reply = pool.submit(httpx.post, f"{url}/tools/hang", trust_env=False, timeout=60)
            assert started.wait(60)
        release.set()
    assert failure(reply.result()) == (502, "LOST_REPLY") and "Traceback" not in caplog.text


def test_a_route_to_no_tool_is_named():
    with pytest.raises(BadTools, match="tell_joke"):
        create_app(course_tools(), routes={"POST /joke": "tell_joke"})


@pytest.fixture(scope="module")
def document(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


TOOL_ROUTES = [f"POST /tools/{tool.name}" for tool in course_tools().list_tools()]


@pytest.mark.parametrize("route", ["GET /health", "GET /tools", *TOOL_ROUTES, *HANDOUT_ROUTES])
def test_schemathesis_finds_no_crash_and_no_undocumented_reply(document, url, route):
    method, path = route.split()
    operation = document[path][method]
    cases = operation.as_strategy()
    if method == "POST":
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)
    checks = [
        schemathesis.checks.not_a_server_error,
        schemathesis.checks.status_code_conformance,
        schemathesis.checks.response_schema_conformance,
        schemathesis.checks.negative_data_rejection,
    ]

    @settings(max_examples=15, suppress_health_check=list(HealthCheck))  # seeded in conftest.py
    @given(cases)
    def fuzz(case):
        response = case.call_and_validate(base_url=url, checks=checks)
        assert json.loads(response.content)["ok"] == (response.status_code == 200)

    fuzz()


def test_a_get_route_takes_its_arguments_from_the_query():
    def repeat(word: str, times: int = 1) -> str:
        """Repeat a word."""
        return word * times

    with serving(create_app([repeat], routes={"GET /repeat": "repeat"})) as url:
        assert httpx.get(f"{url}/repeat?word=12&times=2").json()["result"] == "1212"
