"""A small shop, a model that can shop in it, and a server to put that model behind."""

import time
from contextlib import contextmanager

from toollab.backends.scripted import ScriptedModel
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.models import EnabledModels
from toollab.types import Delta, Message, Reply, Request, ToolCall, Usage

QUESTION = "What do three lamps cost?"
ANSWER = "They cost 36."


def price(item: str) -> int:
    """Look up the price of one item.

    Args:
        item: What to look up.
    """
    if item != "lamp":
        raise ValueError(f"We do not sell {item}.")
    return 12


def multiply(a: int, b: int) -> int:
    """Multiply two numbers.

    Args:
        a: The first.
        b: The second.
    """
    return a * b


def call(name, **arguments):
    return ToolCall(name=name, arguments=arguments)


def results(request):
    return [message.result for message in request.messages if message.role == "tool"]


def ask(text="Hello", **settings):
    return Request(messages=[Message(role="user", text=text)], **settings)


def shop(request):
    """Each step is made from the last result, so the answer is right only if those arrived."""
    usage = Usage(prompt_tokens=20, output_tokens=5)
    match [result.value for result in results(request)]:
        case []:
            turn = {"thought": "I need the price.", "calls": [call("price", item="lamp")]}
        case [each]:
            turn = {"thought": "Now the total.", "calls": [call("multiply", a=each, b=3)]}
        case [_, total]:
            turn = {"thought": "I have it all.", "text": f"They cost {total}."}
    return Reply(**turn, model="shopper", usage=usage)


class WordByWord(ScriptedModel):
    """Streams in small pieces and counts tokens, as a local model does."""

    def generate(self, request, on_delta=None):
        reply = super().generate(request)
        for kind in ("thought", "text") if on_delta else ():
            whole = getattr(reply, kind)
            for start in range(0, len(whole), 4):
                on_delta(Delta(kind=kind, text=whole[start : start + 4]))
        return reply

    def count_tokens(self, request):
        return sum(len(message.text.split()) for message in request.messages)


@contextmanager
def served(model, tools=(), tokens=None, queue=None):
    app = create_app(tools, models=EnabledModels({"local": model}, queue), tokens=tokens)
    with serving(app) as url:
        yield url


class Bench(WordByWord):
    """A served model whose script each test replaces, so that one server does for a whole file."""

    url = ""

    def play(self, script):
        self.script, self.requests = script, []
        return self


@contextmanager
def bench():
    model = Bench([])
    with served(model) as model.url:
        yield model


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
