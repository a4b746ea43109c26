import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

import httpx
import pytest
from protocol_helpers import ask, served, until

from toollab.backends.remote import RemoteModel
from toollab.server.fair_queue import FairQueue, QueueFull
from toollab.types import Delta, Reply

GEMINI = '{"contents": [{"parts": [{"text": "Hi"}]}]}'
OPENAI = '{"messages": [{"role": "user", "content": "Hi"}], "stream": %s}'
WHOLE = '{"model": "local", "request": {"messages": []}}'


class Endless:
    """Works until it is told to finish, or cancelled."""

    def __init__(self, kind="waiting"):
        self.kind = kind
        self.finish = threading.Event()

    def generate(self, request, on_delta=None):
        while not self.finish.wait(0.01):
            on_delta(Delta(kind=self.kind, text="."))
        return Reply(text="Done.")


def test_students_take_turns_and_hear_their_true_place():
    queue, order, places = FairQueue(at_once=1), [], {}

    def wait(label):
        with queue.turn(label[0], lambda place: places.update({label: place})):
            order.append(label)

    fair = ["a1", "b1", "c1", "a2", "b2", "a3"]
    with ThreadPoolExecutor(6) as pool, queue.turn("teacher", print):
        for count, label in enumerate(sorted(fair), 1):
            pool.submit(wait, label)
            until(lambda count=count: queue.waiting == count)
        until(lambda: places == {label: place for place, label in enumerate(fair, 1)})
    assert (order, queue.running, queue.waiting) == (fair, 0, 0)


def test_the_limits_refuse_only_whoever_is_past_them():
    queue = FairQueue(at_once=1, max_waiting=2, max_waiting_each=1)

    def wait(student):
        with queue.turn(student, lambda place: None):
            return student

    with ThreadPoolExecutor(2) as pool, queue.turn("teacher", print):
        ann = pool.submit(wait, "ann")
        until(lambda: queue.waiting == 1)
        with pytest.raises(QueueFull, match="You have 1 requests waiting"):
            wait("ann")
        bob = pool.submit(wait, "bob")
        until(lambda: queue.waiting == 2)
        with pytest.raises(QueueFull, match="full at 2"):
            wait("cy")
    assert (ann.result(), bob.result()) == ("ann", "bob")


@pytest.mark.parametrize("kind", ["waiting", "text"])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/models/m:generateContent", GEMINI),
        ("/v1/models/m:streamGenerateContent?alt=sse", GEMINI),
        ("/v1/chat/completions", OPENAI % "false"),
        ("/v1/chat/completions", OPENAI % "true"),
        ("/model/generate", WHOLE),
    ],
)
def test_a_client_that_leaves_frees_its_place(path, body, kind, caplog):
    queue = FairQueue(at_once=1)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    with served(Endless(kind), queue=queue) as url:
        address = ("127.0.0.1", urlsplit(url).port)
        with socket.create_connection(address) as first:
            first.sendall((head + body).encode())
            until(lambda: queue.running == 1)
            with socket.create_connection(address) as second:
                second.sendall((head + body).encode())
                until(lambda: queue.waiting == 1)
            until(lambda: queue.waiting == 0)
            assert queue.running == 1
        until(lambda: queue.running == 0)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_remote_caller_hears_its_place_and_can_cancel():
    queue, heard = FairQueue(at_once=1), []

    def leave(delta):
        heard.append(delta.place)
        raise InterruptedError

    with served(Endless(), queue=queue) as url, queue.turn("teacher", print):
        with suppress(InterruptedError):
            RemoteModel("local", url).generate(ask(), leave)
        until(lambda: queue.waiting == 0)
    assert heard == [1]


def test_a_server_that_stops_says_so(caplog):
    queue = FairQueue()
    with ThreadPoolExecutor(2) as pool, served(Endless("text"), queue=queue) as url:
        post = partial(httpx.post, f"{url}/v1/chat/completions", trust_env=False, timeout=60)
        replies = [pool.submit(post, content=OPENAI % stream) for stream in ("true", "false")]
        until(lambda: queue.running == 2)
    assert all("The server was stopped" in reply.result().text for reply in replies)
    assert not any(record.exc_info for record in caplog.records)


def test_tools_answer_while_the_queue_is_full():
    def ping() -> str:
        """Answer."""
        return "pong"

    model, queue = Endless(), FairQueue(max_waiting=42)  # more than the web framework has threads
    with (
        served(model, [ping], queue=queue) as url,
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
        ThreadPoolExecutor(50) as pool,
    ):
        path = "/v1/models/m:generateContent"
        try:
            replies = [pool.submit(client.post, path, content=GEMINI) for _ in range(50)]
            until(lambda: (queue.running, queue.waiting) == (8, 42))
            assert client.post("/tools/ping").json()["result"] == "pong"
            assert client.post(path, content=GEMINI).json()["error"]["code"] == 429
        finally:
            model.finish.set()
        assert {reply.result().status_code for reply in replies} == {200}
