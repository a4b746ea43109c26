"""A model that can play along with any notebook, and a loopback server for it."""

import json

from toollab.backends.scripted import ScriptedModel
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.models import EnabledModels
from toollab.types import Candidate, Reply, ToolCall, Trace, TracedToken

TOKEN = TracedToken(
    text="Action",
    origin="forced",
    candidates=[Candidate(text="Answer", probability=0.9, allowed=False)],
)


def example_of(schema):
    if "enum" in schema:
        return schema["enum"][0]
    return {"string": "minutes", "array": ["One.", "Two.", "Three."]}.get(schema["type"], 1)


def eager(request):
    """Calls the first tool on offer, then answers. It understands nothing."""
    reply = Reply(trace=Trace(prompt="A prompt", tokens=[TOKEN]) if request.trace else None)
    tools = request.callable_tools()
    if request.response_schema:
        reply.text = json.dumps(example_of(request.response_schema))
    elif tools and request.messages[-1].role != "tool":
        parameters = tools[0].parameters.get("properties", {})
        arguments = {name: example_of(schema) for name, schema in parameters.items()}
        arguments |= {"city": "Oslo"} if "city" in arguments else {}
        reply.thought, reply.calls = "I look.", [ToolCall(name=tools[0].name, arguments=arguments)]
    else:
        reply.text = "I could not say."
    return reply


def model_server(script):
    models = dict.fromkeys(["local", "local:base"], ScriptedModel(script))
    return serving(create_app([], models=EnabledModels(models)))
