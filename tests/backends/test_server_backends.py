"""`openai:NAME@URL` and TOOLLAB_SERVER, against our own server and against odd ones."""

import json
from contextlib import contextmanager

import pytest
from fastapi import FastAPI, Request, Response
from protocol_helpers import ANSWER, QUESTION, ask, bench, call, multiply, price, served, shop

from toollab import Agent
from toollab.backends import load_model
from toollab.backends.openai import OpenAIModel
from toollab.backends.remote import RemoteModel
from toollab.backends.scripted import ScriptedModel
from toollab.errors import InvalidRequest, ModelUnavailable
from toollab.server.background import serving
from toollab.toolbox import tool_spec
from toollab.types import Mode, Reply, ToolSpec, Trace, Usage

TOOLS = [tool_spec(price), tool_spec(multiply)]


@pytest.fixture(scope="module")
def model():
    with bench() as ours:
        yield ours


@contextmanager
def sending(body, status=200, kind="text/event-stream"):
    app = FastAPI()

    @app.post("/v1/chat/completions")
    def answer(request: Request):
        echoed = body.replace("KEY", request.headers.get("authorization", "no key"))
        return Response(echoed, status, media_type=kind)

    with serving(app) as url:
        yield OpenAIModel("theirs", url)


def stream(*deltas, finish="stop"):
    choices = [{"delta": delta} for delta in deltas] + [{"delta": {}, "finish_reason": finish}]
    events = [json.dumps({"choices": [choice]}, ensure_ascii=False) for choice in choices]
    return ": ping\r\n\r\n" + "".join(f"data:{event}\r\n\r\n" for event in [*events, "[DONE]"])


def piece(index, arguments, name=None):
    return {"tool_calls": [{"index": index, "function": {"name": name, "arguments": arguments}}]}


@pytest.mark.parametrize(
    "name", ["openai:local@{}", "openai:qwen3:4b@{}/v1/", "gemini@{}", "local"]
)
def test_the_model_sees_what_it_would_see_in_process(model, monkeypatch, name):
    direct = ScriptedModel(shop)
    Agent([price, multiply], model=direct, system="Be brief.").run(QUESTION)
    monkeypatch.setenv("TOOLLAB_SERVER", model.url)
    monkeypatch.setenv("GEMINI_API_KEY", "anything")
    model.play(shop)
    run = Agent([price, multiply], model=name.format(model.url), system="Be brief.").run(QUESTION)
    assert (run.answer, run.steps[0].thought) == (ANSWER, "I need the price.")
    assert (run.steps[0].model, run.steps[0].usage.prompt_tokens) == ("shopper", 20)
    unseen = {
        "messages": {
            "__all__": {"idempotency_key": True, "call": {"id"}, "calls": {"__all__": {"id"}}}
        },
        "tools": {"__all__": {"safe_to_retry"}},
    }
    if name.startswith("gemini"):
        unseen["max_tokens"] = True  # Gemini is not sent our default
    seen, wanted = ([r.model_dump(exclude=unseen) for r in m.requests] for m in (model, direct))
    assert seen == wanted


def test_whole_requests_and_replies_cross_unchanged(model):
    reply = Reply(
        text="Łódź\u2028🦊",
        thought="Hm.",
        raw="raw",
        cuts=["A result was cut."],
        model="local",
        usage=Usage(passes=3),
        trace=Trace(prompt="The prompt", tokens=[]),
        provider_data={"a": [None]},
    )
    request = ask("京都", tools=TOOLS, mode=Mode.NONE, grammar=False, trace=True, seed=4)
    deltas = []
    assert RemoteModel("local", model.play([reply]).url).generate(request, deltas.append) == reply
    assert model.requests == [request]
    assert [delta.text for delta in deltas if delta.kind == "text"] == ["Łódź", "\u2028🦊"]


def test_a_model_that_is_not_enabled_is_never_swapped_for_another(model):
    with pytest.raises(ModelUnavailable, match="'local:base' is not enabled.*which has: local"):
        RemoteModel("local:base", model.url).generate(ask())


def test_a_schema_cannot_make_the_server_fetch_an_address(model):
    tool = ToolSpec(name="t", parameters={"$ref": f"{model.url}/health"})
    with pytest.raises(InvalidRequest, match="Put that part in its"):
        RemoteModel("local", model.url).generate(ask(tools=[tool]))


def test_only_tools_that_may_be_called_are_offered(model):
    theirs = OpenAIModel("local", model.play(["a", "b"]).url)
    theirs.generate(ask(tools=TOOLS, mode=Mode.ANY, allowed=["price"]))
    theirs.generate(ask(tools=TOOLS, mode=Mode.NONE, response_schema={"type": "object"}))
    forced, barred = model.requests
    assert (forced.mode, [tool.name for tool in forced.tools]) == (Mode.ANY, ["price"])
    assert (barred.tools, barred.response_schema) == ([], {"type": "object"})


def test_calls_that_arrive_in_pieces():
    pieces = [piece(0, "", "price"), piece(1, "", "now"), piece(0, '{"item"'), piece(0, ': "x"}')]
    with sending(stream({"reasoning": "Hm."}, {"content": "So\u2028on."}, *pieces)) as theirs:
        reply = theirs.generate(ask(tools=TOOLS))
    assert reply.calls == [call("price", item="x"), call("now")]
    assert (reply.thought, reply.text) == ("Hm.\nSo\u2028on.", "")


@pytest.mark.parametrize(
    ("body", "finish"),
    [
        (stream(piece(0, '{"item": ', "price")), "invalid"),
        (stream(piece(0, '{"a": NaN}', "price")), "invalid"),
        (stream(piece(0, "{}", "price"), finish="length"), "length"),
        (stream(finish="content_filter"), "blocked"),
        (stream(), "invalid"),
    ],
)
def test_half_a_call_never_runs(body, finish):
    with sending(body) as theirs:
        reply = theirs.generate(ask(tools=TOOLS))
    assert (reply.finish, reply.calls) == (finish, [])


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (["<html>", 200, "text/html"], "did not answer as a model server"),
        (['data: {"choices": 3}\n\n'], "did not answer as a model server"),
        (['data: {"choices": [{"delta": {"content": "Hal"}}]}\n\n'], "broke off"),
        (['data: {"error": "Out of memory"}\n\n'], "Out of memory"),
        (['{"error": {"message": "No such model for KEY"}}', 404], r"for Bearer \[key\]$"),
    ],
)
def test_failures_are_named(monkeypatch, reply, message):
    monkeypatch.setenv("TOOLLAB_TOKEN", "my-secret")
    with sending(*reply) as theirs, pytest.raises(ModelUnavailable, match=message):
        theirs.generate(ask())


def test_a_key_for_openai_goes_nowhere_else(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-real")
    monkeypatch.delenv("TOOLLAB_TOKEN", raising=False)
    with sending(stream({"content": "KEY"})) as theirs:
        assert theirs.generate(ask()).text == "no key"


def test_a_proxy_is_left_out_and_a_stopped_server_is_named(model, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", model.url)
    with served(ScriptedModel(["Direct."])) as url:
        assert RemoteModel("local", url).generate(ask()).text == "Direct."
    with pytest.raises(ModelUnavailable, match="Cannot reach the model server"):
        RemoteModel("local", url).generate(ask())


@pytest.mark.parametrize(
    "name", ["openai", "openai:m", "openai:@localhost", "openai:m@http://secret@localhost"]
)
def test_names_that_lack_a_part_or_hold_a_key(name):
    with pytest.raises(ModelUnavailable, match="http://") as caught:
        load_model(name)
    assert "secret" not in str(caught.value)


def test_words_before_a_call_are_never_streamed_as_the_answer():
    made = {"index": 0, "function": {"name": "price", "arguments": '{"item": "lamp"}'}}
    deltas = []
    with sending(stream({"content": "Let me check."}, {"tool_calls": [made]})) as theirs:
        reply = theirs.generate(ask(tools=TOOLS), deltas.append)
    assert reply.thought == "Let me check." and "text" not in [delta.kind for delta in deltas]
