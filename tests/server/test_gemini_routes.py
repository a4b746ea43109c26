"""The real google-genai SDK against a real server, with only the environment changed."""

import asyncio
import enum
from typing import Literal

import httpx
import pytest
from google import genai
from google.genai import errors, types
from protocol_helpers import ANSWER, QUESTION, bench, call, multiply, price, results, shop
from pydantic import BaseModel

from toollab.backends.local.signatures import describe_tool
from toollab.errors import ModelUnavailable
from toollab.toolbox import tool_spec
from toollab.types import Delta, Mode, Reply, ToolResult

FLASH = "gemini-2.5-flash-lite"
AUTOMATIC = {"tools": [price, multiply]}
BY_HAND = AUTOMATIC | {"automatic_function_calling": {"disable": True}}


@pytest.fixture(scope="module")
def model():
    with bench() as served:
        yield served


@pytest.fixture(scope="module")
def client(model):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOOGLE_GEMINI_BASE_URL", model.url)
        with genai.Client(api_key="anything", enterprise=False) as client:
            yield client


def generate(client, contents=QUESTION, **config):
    return client.models.generate_content(model=FLASH, contents=contents, config=config)


def thoughts(request):
    return [message.thought for message in request.messages if message.calls]


def response(name, value):
    part = types.Part.from_function_response(name=name, response=value)
    return types.Content(role="user", parts=[part])


def test_automatic_function_calling(model, client):
    model.play(shop)
    reply = generate(client, system_instruction="Be brief.", **AUTOMATIC)
    assert (reply.text, reply.model_version) == (ANSWER, "shopper")
    assert [part.text for part in reply.parts] == [ANSWER]
    assert reply.usage_metadata.total_token_count == 25
    last = model.requests[-1]
    assert (last.messages[0].role, last.messages[0].text) == ("system", "Be brief.")
    assert thoughts(last) == ["I need the price.", "Now the total."]
    ours = [describe_tool(tool_spec(function)) for function in (price, multiply)]
    assert [describe_tool(tool) for tool in last.tools] == ours  # the same prompt as Agent's


@pytest.mark.parametrize("keep_thought_part", [True, False])
def test_a_loop_written_by_hand_with_no_ids_on_results(model, client, keep_thought_part):
    model.play(shop)
    history, trace = [QUESTION], []
    while (reply := generate(client, history, **BY_HAND)).function_calls:
        trace += [part.text for part in reply.parts if part.thought]
        asked = reply.parts[0].function_call
        value = {"price": price, "multiply": multiply}[asked.name](**asked.args)
        parts = reply.parts if keep_thought_part else [types.Part(function_call=asked)]
        history += [types.ModelContent(parts), response(asked.name, {"result": value})]
    assert reply.text == ANSWER
    assert trace == thoughts(model.requests[-1]) == ["I need the price.", "Now the total."]


@pytest.mark.parametrize("repeat_turn", [False, True])
def test_parallel_results_in_separate_turns(model, client, repeat_turn):
    model.play([[call("price", item="lamp"), call("price", item="sofa")], "Done."])
    turn = generate(client, **BY_HAND).candidates[0].content
    first, second = response("price", {"result": 12}), response("price", {"error": "No sofas."})
    generate(client, [QUESTION, turn, first, *[turn] * repeat_turn, second], **BY_HAND)
    sent = model.requests[-1].messages
    assert [message.role for message in sent] == ["user", "assistant", "tool", "tool"]
    assert [(message.call.arguments["item"], message.result) for message in sent[2:]] == [
        ("lamp", ToolResult(value=12)),
        ("sofa", ToolResult.failure("TOOL_ERROR", "No sofas.")),
    ]


def test_a_tool_that_raises_reaches_the_model_as_an_error(model, client):
    model.play([call("price", item="sofa"), "No sofas."])
    generate(client, **AUTOMATIC)
    assert results(model.requests[-1])[0].error.message == "We do not sell sofa."


def test_a_tool_with_no_parameters_that_itself_asks_the_model(model, client):
    def summarise() -> str:
        """Summarise the news."""
        return generate(client, "Summarise.").text

    model.play([call("summarise"), "Three bullets.", "Here they are."])
    assert generate(client, tools=[summarise]).text == "Here they are."
    assert model.requests[0].tools[0].parameters == {"type": "object", "properties": {}}
    assert results(model.requests[-1]) == [ToolResult(value="Three bullets.")]


def test_a_streaming_chat_keeps_its_history(model, client):
    model.play(lambda request: "Welcome." if request.messages[-1].text else shop(request))
    chat = client.chats.create(model=FLASH)
    assert [chunk.text for chunk in chat.send_message_stream("Hi")] == ["Welc", "ome."]
    chat.send_message("Thanks")
    assert [message.text for message in model.requests[-1].messages] == ["Hi", "Welcome.", "Thanks"]


def test_streaming_with_automatic_calls(model, client):
    model.play(shop)
    chunks = list(client.chats.create(model=FLASH, config=AUTOMATIC).send_message_stream(QUESTION))
    assert "".join(p.text or "" for c in chunks for p in c.parts or [] if not p.thought) == ANSWER
    assert chunks[-1].candidates[0].finish_reason == "STOP"


def test_thoughts_come_first_and_once_when_asked_for(model, client):
    model.play(lambda request: Reply(thought="That is easy.", text="Paris."))
    config = {"thinking_config": {"include_thoughts": True}}
    assert [part.text for part in generate(client, **config).parts] == ["That is easy.", "Paris."]
    chunks = client.models.generate_content_stream(model=FLASH, contents="?", config=config)
    assert "".join(part.text for chunk in chunks for part in chunk.parts) == "That is easy.Paris."


def test_async(model, client):
    model.play(shop)
    asking = client.aio.models.generate_content(model=FLASH, contents=QUESTION, config=AUTOMATIC)
    assert asyncio.run(asking).text == ANSWER


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [("AUTO", Mode.AUTO), ("ANY", Mode.ANY), ("NONE", Mode.NONE), ("VALIDATED", Mode.AUTO)],
)
def test_modes_and_settings(model, client, theirs, ours):
    model.play(["Fine."])
    calling = {"mode": theirs, "allowed_function_names": ["price"]}
    settings = {"temperature": 0.5, "top_p": 0.9, "top_k": 3, "seed": 7}
    limits = {"max_output_tokens": 65536, "stop_sequences": ["END"]}
    tool_config = {"function_calling_config": calling}
    generate(client, tool_config=tool_config, **settings, **limits, **BY_HAND)
    sent = model.requests[0]
    assert sent.model_dump(include=set(settings)) == settings
    assert (sent.mode, sent.allowed, sent.max_tokens, sent.stop) == (ours, ["price"], 4096, ["END"])


def test_the_openapi_dialect_becomes_json_schema(model, client):
    model.play(["Fine."])
    properties = {
        "max_length": {"type": "INTEGER", "minimum": 0},
        "tags": {"type": "ARRAY", "items": {"type": "STRING", "max_length": 5}, "min_items": 1},
        "size": {"type": "STRING", "enum": ["S", "L"], "nullable": True},
    }
    declaration = {"name": "find", "parameters": {"type": "OBJECT", "properties": properties}}
    generate(client, tools=[{"function_declarations": [declaration]}])
    assert model.requests[0].tools[0].parameters["properties"] == {
        "max_length": {"type": "integer", "minimum": 0},
        "tags": {"type": "array", "items": {"type": "string", "maxLength": 5}, "minItems": 1},
        "size": {"type": ["string", "null"], "enum": ["S", "L", None]},
    }


def test_response_schemas(model, client):
    class Book(BaseModel):
        title: str
        shelf: Literal["A", "B"] | None

    Mood = enum.Enum("Mood", {"GLAD": "glad", "SAD": "sad"})
    model.play(['{"title": "Emma", "shelf": null}', '"glad"', "[]"])
    as_json = {"response_mime_type": "application/json"}
    assert generate(client, response_schema=Book, **as_json).parsed.title == "Emma"
    assert generate(client, response_mime_type="text/x.enum", response_schema=Mood).text == "glad"
    generate(client, **as_json)
    book, mood, anything = (request.response_schema for request in model.requests)
    assert (book["properties"]["shelf"]["enum"], mood["enum"]) == (
        ["A", "B", None],
        ["glad", "sad"],
    )
    assert anything["type"] == ["object", "array"]


@pytest.mark.parametrize("version", ["v1", "v1beta"])
def test_listing_getting_and_counting(model, version):
    options = {"base_url": model.url, "api_version": version}
    with genai.Client(api_key="x", enterprise=False, http_options=options) as client:
        [listed] = client.models.list()
        assert listed.name == client.models.get(model="Org/Name").name == "models/local"
        assert "generateContent" in listed.supported_actions
        assert client.models.count_tokens(model="Org/Name", contents="a b c").total_tokens == 3


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(finish="length"), "MAX_TOKENS"),
        (Reply(finish="invalid", calls=[call("price")]), "MALFORMED_FUNCTION_CALL"),
        (Reply(), "STOP"),
    ],
)
def test_a_reply_with_nothing_in_it_still_has_text(model, client, reply, reason):
    model.play([reply])
    answer = generate(client, **BY_HAND)
    assert answer.text.startswith("[No answer: ") and not answer.function_calls
    assert answer.candidates[0].finish_reason == reason


@pytest.mark.parametrize(
    ("contents", "config", "named"),
    [
        ([types.Part.from_bytes(data=b"x", mime_type="image/png")], {}, "inlineData"),
        ("Hi", {"tools": [{"google_search": {}}]}, "googleSearch"),
        ("Hi", {"tools": [{"code_execution": {}}]}, "codeExecution"),
        ("Hi", {"candidate_count": 2}, "candidateCount"),
        ("Hi", {"response_modalities": ["AUDIO"]}, "AUDIO"),
        ("Hi", {"presence_penalty": 0.5}, "presencePenalty"),
        ("Hi", {"cached_content": "cachedContents/1"}, "cachedContent"),
        ("Hi", {"safety_settings": [{"threshold": "BLOCK_LOW_AND_ABOVE"}]}, "content filter"),
        ("Hi", {"temperature": -1}, "temperature"),
        ("Hi", {"tool_config": {"function_calling_config": {"mode": "ANY"}}}, "none is on offer"),
        (["Hi", response("price", {"result": 1})], {}, "answers no call"),
        ("", {}, "nothing to answer"),
    ],
)
def test_what_we_lack_is_a_400_that_names_it(model, client, contents, config, named):
    model.play([])
    with pytest.raises(errors.ClientError) as caught:
        generate(client, contents, **config)
    assert (caught.value.code, caught.value.status) == (400, "INVALID_ARGUMENT")
    assert named in caught.value.message


def test_other_endpoints_are_a_400(client):
    with pytest.raises(errors.ClientError, match="does not support POST /v1/models/e:"):
        client.models.embed_content(model="e", contents="Hi")


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b'{"contents": 3}', b"\xff", b'{"contents":[{"parts":["\\ud800"]}]}']
)
def test_malformed_bodies(model, body):
    for path in ("/v1/models/m:generateContent", "/v1/chat/completions", "/model/generate"):
        reply = httpx.post(model.url + path, content=body, trust_env=False)
        assert (reply.status_code, reply.json()["error"]["status"]) == (400, "INVALID_ARGUMENT")


def test_a_failure_before_and_during_a_stream(model, client, monkeypatch):
    def break_off(request, on_delta):
        on_delta(Delta(kind="text", text="One"))
        on_delta(Delta(kind="text", text="Two"))
        raise ModelUnavailable("Out of memory.")

    model.play([])
    with pytest.raises(errors.ServerError, match="503 UNAVAILABLE.*The script ended"):
        list(client.models.generate_content_stream(model=FLASH, contents="Hi"))
    monkeypatch.setattr(model, "generate", break_off)
    chunks = client.models.generate_content_stream(model=FLASH, contents="Hi")
    assert next(chunks).text == "One"
    with pytest.raises(errors.ServerError, match="Out of memory"):
        next(chunks)


def test_a_tool_that_returns_nan_does_not_end_the_notebook(client, model):
    def mean_age() -> float:
        """The mean of an empty column."""
        return float("nan")

    model.play([call("mean_age"), "There is none."])
    assert generate(client, tools=[mean_age]).text == "There is none."


def test_a_request_with_no_limit_gets_the_advertised_one(client, model):
    model.play(["Hi."])
    generate(client)
    assert model.requests[0].max_tokens == client.models.get(model=FLASH).output_token_limit


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"method": "POST", "content": b"[" * 200}, "INVALID_ARGUMENT"),
        ({"method": "POST", "headers": {"host": "lab.example"}}, "PERMISSION_DENIED"),
        ({"method": "PATCH"}, "INVALID_ARGUMENT"),
    ],
)
def test_a_refusal_before_the_route_has_geminis_body(model, sent, status):
    response = httpx.request(url=f"{model.url}/v1beta/cachedContents/1", trust_env=False, **sent)
    assert response.json()["error"]["status"] == status
