"""What the page's scripts call: the playground's stream and the index of past runs."""

import json
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from protocol_helpers import ANSWER, QUESTION, call, multiply, price, served, shop

from toollab import Agent, ScriptedModel, read_runs, token_view
from toollab.errors import InvalidRequest
from toollab.server.app import create_app
from toollab.server.web.past_runs import PastRuns
from toollab.server.web.rows import rows_of_run
from toollab.toolbox import ToolFailure
from toollab.types import Candidate, Reply, Trace, TracedToken

LOG = Path("logs/agent_runs.jsonl")
TRANSCRIPTS = Path("logs/agent_runs.transcripts.jsonl")
SHOPPING = {"text": QUESTION, "model": "local", "tools": ["price", "multiply"]}


def client(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=60)


def rows(response):
    events = [json.loads(part.removeprefix("data: ")) for part in response.text.split("\n\n")[:-1]]
    return [row for row in events if row["kind"] != "status" and not row.get("draft")]


def log_a_run(question=QUESTION):
    return Agent([price, multiply], ScriptedModel(shop)).run(question)


def questions(page):
    return [run.question for run in page.runs]


def test_a_run_reads_the_same_live_and_from_the_log():
    with served(ScriptedModel(shop), [price, multiply]) as url, client(url) as http:
        live = rows(http.post("/web/ask", json=SHOPPING))
        (listed,) = http.get("/web/runs").json()["runs"]
        logged = http.get(f"/web/runs/{listed['run_id']}").json()
    assert [(r["kind"], r["text"]) for r in live] == [(r["kind"], r["text"]) for r in logged]
    assert (live[-2]["text"], listed["model"]) == (ANSWER, "local")


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"text": "  "}, 400, "The question is empty"),
        ({"model": "gemini"}, 404, "not enabled"),
        ({"tools": ["gone"]}, 400, "no tool 'gone'"),
        ({"tools": [], "mode": "any"}, 400, "none is on offer"),
        ({"max_steps": 21}, 400, "max_steps"),
        ({"faults": 2}, 400, "faults"),
    ],
)
def test_a_mistake_is_named_and_nothing_runs(change, status, words):
    with served(ScriptedModel(shop), [price, multiply]) as url, client(url) as http:
        response = http.post("/web/ask", json=SHOPPING | change)
    assert response.status_code == status and words in response.json()["error"]["message"]
    assert read_runs() == []


def test_a_tool_that_is_not_ticked_is_neither_offered_nor_run():
    model = ScriptedModel([call("price", item="lamp"), "I cannot."])
    with served(model, [price, multiply]) as url, client(url) as http:
        http.post("/web/ask", json=SHOPPING | {"tools": ["multiply"]})
    assert [tool.name for tool in model.requests[0].tools] == ["multiply"]
    assert read_runs()[0].calls == []


def test_a_student_reaches_only_their_own_runs():
    log_a_run("The teacher's own question")
    tokens = {"ann": "toollab-ann", "bob": "toollab-bob"}
    ann, bob = ({"Authorization": f"Bearer {token}"} for token in tokens.values())
    with served(ScriptedModel(shop), [price, multiply], tokens) as url, client(url) as http:
        http.post("/web/ask", json=SHOPPING, headers=ann)
        (own,) = http.get("/web/runs", headers=ann).json()["runs"]
        assert http.get("/web/runs", headers=bob).json()["total"] == 0
        path = f"/web/runs/{own['run_id']}"
        assert [http.get(path, headers=h).status_code for h in (ann, bob, {})] == [200, 404, 401]
    assert read_runs("logs/students/ann.jsonl")[0].answer == ANSWER


def test_with_no_class_past_runs_stay_on_this_machine():
    elsewhere = TestClient(create_app([]), client=("192.0.2.1", 1))  # in process: nothing is sent
    assert elsewhere.get("/web/runs").json()["error"]["code"] == "DENIED"


def test_ten_thousand_runs_are_read_once(monkeypatch):
    log_a_run()
    line = json.loads(TRANSCRIPTS.read_text().splitlines()[-1])
    many = (line | {"run_id": f"r{n}", "question": f"Order {n}."} for n in range(10_000))
    TRANSCRIPTS.write_text("".join(json.dumps(run) + "\n" for run in many))
    index = PastRuns(LOG)
    assert index.page().total == 10_000

    read, parsed = index._read_run, []
    monkeypatch.setattr(index, "_read_run", lambda line: parsed.append(line) or read(line))
    log_a_run("One more")
    assert questions(index.page())[:2] == ["One more", "Order 9999."]
    assert questions(index.page(skip=10_000)) == ["Order 0."]
    assert questions(index.page("MULTIPLY 4321.")) == ["Order 4321."]
    assert index.run("r5000").question == "Order 5000."
    assert len(parsed) == 3  # the new run's start and end, and the run that was opened


@pytest.mark.parametrize("cut", [2, 40, -3])
def test_a_torn_line_costs_only_itself(cut):
    log_a_run("Whole")
    whole = TRANSCRIPTS.read_bytes()
    log_a_run("Café")
    late = TRANSCRIPTS.read_bytes()[len(whole) :].splitlines(keepends=True)[-1]
    TRANSCRIPTS.write_bytes(whole + late[:cut])
    index = PastRuns(LOG)
    assert questions(index.page()) == ["Whole"]

    TRANSCRIPTS.write_bytes(whole + late)  # it was only being written
    assert questions(index.page()) == ["Café", "Whole"]

    TRANSCRIPTS.write_bytes(whole + late[:cut])  # its writer was killed
    log_a_run("Next")
    assert questions(index.page()) == ["Next", "Whole"]


def test_a_log_that_an_editor_saved_or_someone_deleted():
    run = log_a_run("Café \ud800")
    index = PastRuns(LOG)
    before = index.page().model_dump_json()
    junk = b'\n[1]\n{"run_id": 5}\n\xff\n' + b"[" * 100_000 + b"\n"
    lines = TRANSCRIPTS.read_bytes().replace(b"\n", b"\r\n")
    TRANSCRIPTS.write_bytes(b"\xef\xbb\xbf" + lines + junk)
    assert index.page().model_dump_json() == before
    assert index.run(run.run_id).answer == ANSWER
    TRANSCRIPTS.unlink()
    assert index.page().total == 0


def test_a_killed_run_shows_the_calls_that_it_made():
    run = log_a_run()
    TRANSCRIPTS.write_text(TRANSCRIPTS.read_text().splitlines(keepends=True)[0])
    shown = list(rows_of_run(PastRuns(LOG).run(run.run_id)))
    assert [row.text for row in shown if row.kind == "observation"] == ["12", "36"]
    assert "interrupted" in shown[-1].text


def test_a_log_from_a_later_release_is_named():
    log_a_run()
    TRANSCRIPTS.write_text('{"format_version": 2, "run_id": "a"}\n')
    with pytest.raises(ToolFailure, match="Update toollab"):
        PastRuns(LOG).page()


def test_the_token_view_as_plain_text():
    barred = [Candidate(text="Hi", probability=0.9, allowed=False)]
    tokens = [
        TracedToken(text="Thought:", origin="forced", candidates=barred),
        TracedToken(text=" yes\x1b", origin="chosen", candidates=[]),
    ]
    printed = str(token_view(Reply(trace=Trace(prompt="", tokens=tokens))))
    assert printed.endswith("[Thought:] yes\\x1b\n  The model preferred 'Hi' to 'Thought:'.")


@pytest.mark.parametrize(("given", "words"), [(Reply(), "trace=True"), ("An answer", "not str")])
def test_the_token_view_says_what_it_needs(given, words):
    with pytest.raises(InvalidRequest, match=words):
        token_view(given)
