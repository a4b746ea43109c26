"""The real google-genai SDK against a stand-in that enforces Google's documented rules."""

import json
import os
import threading
from pathlib import Path
from typing import Literal

import pytest
from fastapi.responses import PlainTextResponse
from gemini_stand_in import KEY, RETIRED, failure, gemini_stand_in, over_quota
from protocol_helpers import ANSWER, QUESTION, ask, call, multiply, price, results, shop

from toollab import Agent
from toollab.backends import gemini
from toollab.backends.gemini import GeminiModel, load_gemini
from toollab.backends.scripted import ScriptedModel
from toollab.errors import InvalidRequest, ModelUnavailable, QuotaSpent, ToollabError
from toollab.keys import PLACEHOLDER_KEY
from toollab.toolbox import tool_spec
from toollab.types import Message, Mode, ToolResult

LIVE_KEY = os.environ.get("GEMINI_API_KEY", PLACEHOLDER_KEY)


@pytest.fixture
def google(monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    monkeypatch.delenv("GOOGLE_API_KEY", raising=False)
    with gemini_stand_in(ScriptedModel(shop)) as stand_in:
        yield stand_in
    assert stand_in.refusals == []


@pytest.fixture
def model(google):
    return load_gemini(google.model_name)


def candidate(reason, **more):
    return {"candidates": [{"finishReason": reason, **more}]}


@pytest.mark.parametrize("ids", [True, False])
def test_it_drives_the_same_loop_and_log(google, ids):
    google.ids = ids
    run = Agent([price, multiply], model=google.model_name, system="Be brief.").run(QUESTION)
    assert (run.answer, [c.result for c in run.calls]) == (ANSWER, [12, 36])
    assert (run.steps[0].thought, run.steps[0].model) == ("I need the price.", gemini.DEFAULT_MODEL)
    assert (run.steps[0].usage.prompt_tokens, run.steps[0].usage.output_tokens) == (20, 7)
    last = google.bodies[-1]
    assert last["systemInstruction"]["parts"] == [{"text": "Be brief."}]
    assert last["generationConfig"].keys() == {"thinkingConfig"}
    assert "skip_thought" not in json.dumps(last)
    log = Path("logs/agent_runs.jsonl").read_text(encoding="utf-8")
    assert '"multiply"' in log and KEY not in log


def test_parallel_calls_and_an_error(google):
    google.model = ScriptedModel([[call("price", item="lamp"), call("price", item="sofa")], "12."])
    Agent([price], model=google.model_name).run("A lamp and a sofa?")
    lamp, sofa = results(google.model.requests[-1])
    assert (lamp.value, sofa.error.code) == (12, "INVALID_INPUT")


def test_it_takes_over_another_models_history(google, model):
    lamp, sofa = call("price", item="lamp"), call("price", item="sofa")
    request = ask(QUESTION)
    request.messages += [
        Message(role="assistant", calls=[lamp, sofa]),
        Message(role="tool", call=lamp, result=ToolResult(value=12)),
    ]
    model.generate(request)
    assert results(google.model.requests[0])[1].error.code == "NOT_RUN"


@pytest.mark.parametrize(
    ("mode", "calling"),
    [
        (Mode.AUTO, {"mode": "VALIDATED", "allowedFunctionNames": ["paint"]}),
        (Mode.ANY, {"mode": "ANY", "allowedFunctionNames": ["paint"]}),
        (Mode.NONE, {"mode": "NONE"}),
    ],
)
def test_modes_schemas_and_settings(google, model, mode, calling):
    def paint(colour: Literal["red"]) -> None:
        """Paint it."""

    settings = {"max_tokens": 50, "seed": 1, "response_schema": {"type": "object"}}
    model.generate(ask(tools=[tool_spec(paint)], mode=mode, allowed=["paint"], **settings))
    assert google.bodies[0]["toolConfig"] == {"functionCallingConfig": calling}
    [arrived] = google.model.requests
    assert arrived.tools[0].parameters["properties"]["colour"]["enum"] == ["red"]
    assert arrived.model_dump(include=set(settings)) == settings


def test_it_waits_as_a_limit_per_minute_asks(google, model, monkeypatch):
    waits = []
    monkeypatch.setattr(gemini, "_wait", lambda seconds, tell: waits.append(seconds))
    google.planned = [over_quota("Minute", "37s"), failure(503, "UNAVAILABLE", "Overloaded.")]
    assert model.generate(ask()).calls
    assert waits == [37, 4]


def test_a_wait_is_told_and_can_be_cancelled(google, model):
    def leave(delta):
        raise InterruptedError(delta.text)

    google.planned = [over_quota("Minute", "37s")]
    with pytest.raises(InterruptedError, match="Trying again in"):
        model.generate(ask(), leave)


@pytest.mark.parametrize(
    ("planned", "error", "message"),
    [
        ([over_quota("Day")], QuotaSpent, "day's quota"),
        ([over_quota("Minute", limit=0)], QuotaSpent, "not free"),
        ([over_quota("Minute")] * 5, ModelUnavailable, "still limiting"),
        ([failure(400, "INVALID_ARGUMENT", "Bad schema.")], InvalidRequest, "Bad schema"),
        ([failure(400, "FAILED_PRECONDITION", "Not here.")], ModelUnavailable, "Not here"),
        ([PlainTextResponse("Sign in to the school's network")], ModelUnavailable, "not answer"),
    ],
)
def test_failures_are_named(google, model, planned, error, message):
    google.planned = list(planned)
    with pytest.raises(error, match=message):
        model.generate(ask())
    assert len(google.bodies) == len(planned)


@pytest.mark.parametrize(
    ("planned", "finish", "problem"),
    [
        ({}, "invalid", "empty reply"),
        (candidate("STOP", content={"role": "model"}), "invalid", "empty reply"),
        (candidate("MALFORMED_FUNCTION_CALL"), "invalid", "MALFORMED_FUNCTION_CALL"),
        (candidate("SAFETY"), "blocked", "SAFETY"),
        ({"promptFeedback": {"blockReason": "BLOCKLIST"}}, "blocked", "BLOCKLIST"),
        (candidate("MAX_TOKENS"), "length", ""),
    ],
)
def test_replies_with_no_answer_are_named(google, model, planned, finish, problem):
    google.planned = [planned]
    reply = model.generate(ask())
    assert (reply.finish, reply.calls) == (finish, []) and problem in reply.problem


def test_a_retired_model_a_wrong_key_and_a_timeout(google):
    with pytest.raises(ModelUnavailable, match="may be retired"):
        load_gemini(f"gemini:{RETIRED}@{google.url}").generate(ask())
    with pytest.raises(ModelUnavailable, match="refused the key") as caught:
        GeminiModel(key="a-wrong-secret", url=google.url).generate(ask())
    assert "a-wrong-secret" not in str(caught.value)
    over = threading.Event()
    google.planned = [lambda: over.wait(60)]
    with pytest.raises(ModelUnavailable, match="Timeout"):
        GeminiModel(url=google.url, timeout=0.1).generate(ask())
    over.set()


def test_the_environment_cannot_redirect_it(google, monkeypatch):
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", google.url)
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    client = load_gemini("gemini")._client._api_client  # looked at, and never used
    assert (client._http_options.base_url, client.vertexai) == (gemini.GOOGLE, False)


@pytest.mark.parametrize(
    "saved", ["GEMINI_API_KEY={}\n", '\ufeffGEMINI_API_KEY = "{}"\r\n', "export GOOGLE_API_KEY={}"]
)
def test_the_key_comes_from_dotenv_past_a_placeholder(google, monkeypatch, saved):
    monkeypatch.setenv("GEMINI_API_KEY", PLACEHOLDER_KEY)
    Path(".env").write_bytes(saved.format(KEY).encode())
    assert load_gemini(google.model_name).generate(ask()).calls


def test_no_key_or_an_unreadable_one(google, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    Path(".env").write_text("", encoding="utf-8")
    with pytest.raises(ModelUnavailable, match="aistudio.*`local` needs no key"):
        load_gemini(google.model_name)
    Path(".env").write_text(f"GEMINI_API_KEY={KEY}", encoding="utf-16")
    with pytest.raises(ToollabError, match="Save it as UTF-8"):
        load_gemini(google.model_name)
    monkeypatch.setenv("GEMINI_API_KEY", f"“{KEY}”")
    with pytest.raises(ToollabError, match="Copy it again"):
        load_gemini(google.model_name)


def test_the_grammar_cannot_be_switched_off(model):
    with pytest.raises(InvalidRequest, match="Only a local model's grammar"):
        model.generate(ask(grammar=False))


@pytest.mark.skipif(LIVE_KEY.startswith("toollab-"), reason="needs GEMINI_API_KEY")
def test_live_google():
    run = Agent([price, multiply], model=GeminiModel(key=LIVE_KEY)).run(QUESTION)
    assert run.calls[0].name == "price" and "36" in run.answer
