"""`openai:` against llama.cpp's own server.

Set TOOLLAB_LLAMA_SERVER to the program and TOOLLAB_LLAMA_GGUF to a model whose chat template has
tools. The benchmark's file of SmolLM2-135M will do, with LLAMA_ARG_CHAT_TEMPLATE_FILE naming
llama.cpp's template for Llama 3.2. Other templates let a model talk on before a forced call.
"""

import json
import os
import subprocess

import httpx
import pytest
from protocol_helpers import ask, call, price, until

from toollab.backends import load_model
from toollab.calls import call_problem
from toollab.server.background import listen
from toollab.toolbox import tool_spec
from toollab.types import Message, Mode, ToolResult

PROGRAM, GGUF = os.environ.get("TOOLLAB_LLAMA_SERVER"), os.environ.get("TOOLLAB_LLAMA_GGUF")
pytestmark = pytest.mark.skipif(
    not (PROGRAM and GGUF), reason="needs TOOLLAB_LLAMA_SERVER and TOOLLAB_LLAMA_GGUF"
)


@pytest.fixture(scope="module")
def model():
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"

    def ready():
        assert process.poll() is None, "llama-server stopped."
        try:
            return httpx.get(f"{url}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    options = f"--host 127.0.0.1 --port {port} --jinja --ctx-size 2048"
    with subprocess.Popen([PROGRAM, "--model", GGUF, *options.split()]) as process:
        try:
            until(ready)
            yield load_model(f"openai:any@{url}")
        finally:
            process.terminate()


def test_text_streams_and_is_counted(model):
    deltas = []
    reply = model.generate(ask("Tell a long story.", max_tokens=8, temperature=0), deltas.append)
    assert reply.text and reply.text == "".join(d.text for d in deltas if d.kind == "text")
    assert (reply.finish, reply.usage.output_tokens) == ("length", 8)


def test_a_response_schema(model):
    schema = {"type": "object", "properties": {"yes": {"type": "boolean"}}, "required": ["yes"]}
    reply = model.generate(ask("Is snow white?", response_schema=schema, temperature=0))
    assert isinstance(json.loads(reply.text)["yes"], bool)


def test_a_forced_call_after_a_result(model):
    tools, lamp = [tool_spec(price)], call("price", item="lamp")
    request = ask("What does a lamp cost?", tools=tools, mode=Mode.ANY, temperature=0)
    request.max_tokens = 80
    request.messages += [
        Message(role="assistant", calls=[lamp]),
        Message(role="tool", call=lamp, result=ToolResult(value=12)),
        Message(role="assistant", text="It costs 12."),
        Message(role="user", text="What does a sofa cost?"),
    ]
    reply = model.generate(request)
    assert reply.calls and call_problem(reply.calls[0], tools) is None
