"""The real openai SDK, smolagents and pydantic-ai against a real server."""

import json
import re

import openai
import pytest
from protocol_helpers import ANSWER, QUESTION, bench, call, multiply, price, results, shop
from pydantic import BaseModel

from toollab.toolbox import tool_spec
from toollab.types import Mode, Reply

TOOLS = [
    {"type": "function", "function": tool_spec(f).model_dump(include={"name", "parameters"})}
    for f in (price, multiply)
]
ASKED = [{"role": "user", "content": QUESTION}]
PRICE = {"type": "function", "function": {"name": "price"}}


@pytest.fixture(scope="module")
def model():
    with bench() as served:
        yield served


@pytest.fixture(scope="module")
def client(model):
    with openai.OpenAI(base_url=model.url + "/v1", api_key="anything", max_retries=0) as client:
        yield client


def complete(client, messages=ASKED, **options):
    return client.chat.completions.create(model="gpt-4o", messages=messages, **options)


def streamed(client, messages, **options):
    options["stream_options"] = {"include_usage": True}
    with client.chat.completions.stream(model="gpt-4o", messages=messages, **options) as stream:
        return stream.get_final_completion()


def only_the_calls(message):
    calls = [c.model_dump(include={"id", "type", "function"}) for c in message.tool_calls]
    return {"role": "assistant", "tool_calls": calls}


@pytest.mark.parametrize(
    ("send", "keep"),
    [(complete, lambda m: m), (complete, only_the_calls), (streamed, lambda m: m.model_dump())],
)
def test_a_two_step_task(model, client, send, keep):
    model.play(shop)
    messages = list(ASKED)
    while (reply := send(client, messages, tools=TOOLS)).choices[0].finish_reason == "tool_calls":
        message = reply.choices[0].message
        assert not message.content
        [asked] = message.tool_calls
        function = {"price": price, "multiply": multiply}[asked.function.name]
        value = function(**json.loads(asked.function.arguments))
        messages += [
            keep(message),
            {"role": "tool", "tool_call_id": asked.id, "content": f"{value}"},
        ]
    assert (reply.choices[0].message.content, reply.usage.total_tokens) == (ANSWER, 25)
    assert reply.model in ("shopper", "local")
    thoughts = [message.thought for message in model.requests[-1].messages if message.calls]
    assert thoughts == ["I need the price.", "Now the total."]


def test_results_are_paired_by_id_whatever_their_order(model, client):
    model.play([[call("price", item="lamp"), call("price", item="sofa")], "Done."])
    message = complete(client, tools=TOOLS).choices[0].message
    answers = [
        {"role": "tool", "tool_call_id": asked.id, "content": asked.function.arguments}
        for asked in reversed(message.tool_calls)
    ]
    complete(client, [*ASKED, message, *answers], tools=TOOLS)
    assert [result.value["item"] for result in results(model.requests[-1])] == ["lamp", "sofa"]


def test_parallel_calls_can_be_switched_off(model, client):
    model.play([[call("price", item="lamp"), call("price", item="sofa")]])
    reply = complete(client, tools=TOOLS, parallel_tool_calls=False)
    assert len(reply.choices[0].message.tool_calls) == 1


@pytest.mark.parametrize(
    ("choice", "mode", "allowed"),
    [
        ("auto", Mode.AUTO, None),
        ("required", Mode.ANY, None),
        ("none", Mode.NONE, None),
        (PRICE, Mode.ANY, ["price"]),
        (
            {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [PRICE]}},
            Mode.AUTO,
            ["price"],
        ),
    ],
)
def test_tool_choice(model, client, choice, mode, allowed):
    model.play(["Fine."])
    complete(client, tools=TOOLS, tool_choice=choice, stop="END", frequency_penalty=0)
    sent = model.requests[0]
    assert (sent.mode, sent.allowed, sent.stop) == (mode, allowed, ["END"])


def test_response_format(model, client):
    class Book(BaseModel):
        title: str

    model.play(['{"title": "Emma"}', "{}"])
    reply = client.chat.completions.parse(model="local", messages=ASKED, response_format=Book)
    assert reply.choices[0].message.parsed == Book(title="Emma")
    complete(client, response_format={"type": "json_object"})
    book, anything = (request.response_schema for request in model.requests)
    assert (book["required"], anything["type"]) == (["title"], "object")


def test_models_and_running_out_of_tokens(model, client):
    assert [listed.id for listed in client.models.list()] == ["local"]
    model.play([Reply(text="Once upon", finish="length")])
    reply = complete(client, max_completion_tokens=2)
    assert (reply.choices[0].finish_reason, reply.model) == ("length", "local")
    assert model.requests[0].max_tokens == 2


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"messages": [{"role": "user", "content": [{"type": "image_url"}]}]}, "image_url"),
        ({"n": 2}, "at n"),
        ({"logprobs": True}, "logprobs"),
        ({"web_search_options": {}}, "web_search_options"),
        ({"tools": [{"type": "custom", "custom": {}}]}, "tools.0.type"),
        ({"tools": TOOLS[1:], "tool_choice": PRICE, "stream": True}, "not among the tools"),
        ({"messages": [*ASKED, {"role": "tool", "tool_call_id": "x"}]}, "answers no call"),
    ],
)
def test_what_we_lack_is_a_400_that_names_it(client, options, named):
    with pytest.raises(openai.BadRequestError, match=named):
        complete(client, **options)


def test_the_responses_api_is_a_400(client):
    with pytest.raises(openai.BadRequestError, match="does not support POST /v1/responses"):
        client.responses.create(model="local", input="Hi")


@pytest.mark.parametrize("stream", [False, True])
def test_pydantic_ai(model, stream):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    async def watch(context, events):
        async for _ in events:
            pass

    model.play(shop)
    provider = OpenAIProvider(base_url=model.url + "/v1", api_key="anything")
    agent = Agent(OpenAIChatModel("local", provider=provider), tools=[price, multiply])
    assert agent.run_sync(QUESTION, event_stream_handler=watch if stream else None).output == ANSWER
    thoughts = [message.thought for message in model.requests[-1].messages if message.calls]
    assert thoughts == ["I need the price.", "Now the total."]


@pytest.mark.parametrize("stream", [False, True])
def test_smolagents(model, stream):
    from smolagents import OpenAIModel, ToolCallingAgent, tool

    def shop_by_reading(request):
        """smolagents sends results as the user's text, and wants the answer as a call."""
        said = "\n".join(message.text for message in request.messages if message.role == "user")
        match re.findall(r"Observation:\n(\d+)", said):
            case []:
                return call("price", item="lamp")
            case [each]:
                return call("multiply", a=int(each), b=3)
            case [_, total]:
                return call("final_answer", answer=f"They cost {total}.")

    model.play(shop_by_reading)
    theirs = OpenAIModel("local", api_base=model.url + "/v1", api_key="anything")
    tools = [tool(price), tool(multiply)]
    agent = ToolCallingAgent(tools, theirs, stream_outputs=stream, verbosity_level=-1)
    assert agent.run(QUESTION) == ANSWER
    assert len(model.requests) == 3
