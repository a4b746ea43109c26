"""One server for a class: tokens, the models on offer, and thirty students at once."""

import json
import os
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import openai
import pytest
from google import genai
from protocol_helpers import ask, call, results, served, until

from toollab import Agent
from toollab.backends.openai import OpenAIModel
from toollab.backends.remote import RemoteModel
from toollab.backends.scripted import ScriptedModel
from toollab.errors import ModelUnavailable, ToollabError
from toollab.server import models, thoughts
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.fair_queue import FairQueue
from toollab.server.students import class_tokens
from toollab.toolbox import as_source, course_tools
from toollab.types import Reply

TOKENS = {"ann": "toollab-ann", "bob": "toollab-bob"}
STORED = '{"format": 1, "class_id": "k7mq", "tokens": {"k7mq-01": "toollab-aaaa"}}'


def gemini_client(url, key):
    verify = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}  # reading certificates is slow
    options = {"base_url": url, "client_args": verify, "async_client_args": verify}
    return genai.Client(api_key=key, enterprise=False, http_options=options)


def test_thirty_students_at_once_share_nothing_but_the_model():
    tokens, queue, go = class_tokens(Path("class.json")), FairQueue(), threading.Event()

    def keep_a_list(request):
        go.wait(60)
        assert queue.running <= 8
        name = request.messages[0].text
        match results(request):
            case []:
                return Reply(thought=name, calls=[call("add_task", title=name)])
            case [_]:
                assert request.messages[1].thought == name
                return call("list_tasks")
            case [_, listed]:
                return ", ".join(task["title"] for task in listed.value)

    def study(number, name):
        token = tokens[name]
        tools = as_source(url.replace("://", f"://{token}@"))
        if number % 3:
            model = [OpenAIModel, RemoteModel][number % 3 - 1]("local", url, token)
            return Agent(tools, model, log=None).run(name).answer

        def add_task(title: str) -> dict:
            return tools.call(call("add_task", title=title)).envelope()

        def list_tasks() -> dict:
            return tools.call(call("list_tasks")).envelope()

        with gemini_client(url, token) as client:
            config = {"tools": [add_task, list_tasks]}
            return client.chats.create(model="gemini", config=config).send_message(name).text

    with (
        served(ScriptedModel(keep_a_list), course_tools(), tokens, queue) as url,
        ThreadPoolExecutor(30) as pool,
    ):
        answers = pool.map(study, range(30), tokens)
        until(lambda: (queue.running, queue.waiting) == (8, 22))
        go.set()
        assert list(answers) == list(tokens)
    assert (queue.running, queue.waiting) == (0, 0)


def test_without_a_token_only_the_front_door_opens():
    model = ScriptedModel(lambda request: "Hello.")
    with (
        served(model, course_tools(), TOKENS) as url,
        httpx.Client(base_url=url, trust_env=False) as http,
    ):
        assert http.get("/health").is_success
        for headers in ({}, {"authorization": "Bearer"}, {"authorization": "Basic !é".encode()}):
            for path in ("/tools/list_tasks", "/mcp", "/model/generate", "/v1/chat/completions"):
                assert http.post(path, headers=headers).status_code == 401
        with gemini_client(url, "wrong") as client, pytest.raises(genai.errors.ClientError) as no:
            client.models.generate_content(model="m", contents="Hi")
        assert no.value.status == "UNAUTHENTICATED" and "your teacher" in no.value.message
        with pytest.raises(openai.AuthenticationError):
            openai.OpenAI(base_url=f"{url}/v1", api_key="wrong").models.list()
        assert http.get("/v1beta/models", params={"key": TOKENS["ann"]}).is_success

        remote = RemoteModel("local", url)
        with pytest.raises(ModelUnavailable, match="Put yours in TOOLLAB_TOKEN"):
            remote.generate(ask())
        Path(".env").write_text("TOOLLAB_TOKEN=toollab-bob", encoding="utf-8")
        assert remote.generate(ask()).text == "Hello."
        assert http.post(
            "/tools/add_task", json={"title": "Mine"}, auth=(TOKENS["bob"], "")
        ).is_success
        listed = [http.post("/tools/list_tasks", auth=("", t)).json() for t in TOKENS.values()]
        assert [len(tasks["result"]) for tasks in listed] == [0, 1]
    assert len(model.requests) == 1


def test_a_thought_returns_only_to_its_student_and_old_ones_are_forgotten(monkeypatch):
    monkeypatch.setattr(thoughts, "MAX_REMEMBERED", 3)
    model = ScriptedModel(lambda request: Reply(thought="Private.", calls=[call("look")]))
    with served(model, tokens=TOKENS) as url:
        ann, bob = (OpenAIModel("local", url, token) for token in TOKENS.values())
        request = ask()
        request.messages.append(ann.generate(request).message())
        request.messages[1].thought = ""
        for student in (bob, ann, ann, ann):
            student.generate(request)
    recalled = [request.messages[1].thought for request in model.requests[1:]]
    assert recalled == ["", "Private.", "Private.", ""]


def test_a_request_can_load_only_what_was_enabled(monkeypatch):
    loaded = []

    def load(name, here):
        loaded.append((name, here))
        return ScriptedModel([Reply(text="Hi.")])

    monkeypatch.setattr(models, "load_model", load)
    with serving(create_app([], models=models.EnabledModels(["local", "local:base"]))) as url:
        assert httpx.get(f"{url}/v1/models", trust_env=False).is_success and not loaded
        asked = ["gemini", "hf:Some/Download", "local:base"]
        answered = [OpenAIModel(name, url).generate(ask()).model for name in asked]
    assert answered == ["local", "local", "local:base"]
    assert loaded == [(name, True) for name in answered]


def test_tokens_survive_a_restart_and_a_new_class_has_new_names():
    path = Path("Año 9") / "class.json"
    first = class_tokens(path, 2)
    assert class_tokens(path) == first and len(set(first.values())) == 2
    assert class_tokens(path, 3).items() > first.items()
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
    path.unlink()
    assert not class_tokens(path, 2).keys() & first.keys()


def test_a_stored_file_of_tokens():
    path = Path("class.json")
    path.write_text(STORED, encoding="utf-8-sig")
    assert class_tokens(path) == {"k7mq-01": "toollab-aaaa"}
    for broken in (STORED[:-2], json.dumps(json.loads(STORED) | {"format": 2})):
        path.write_text(broken, encoding="utf-8")
        with pytest.raises(ToollabError, match="Move it away") as caught:
            class_tokens(path)
        assert "aaaa" not in str(caught.value) and path.read_text(encoding="utf-8") == broken


@pytest.mark.parametrize("student", [0, 2])
def test_a_token_that_got_out_is_replaced_and_the_others_stay(student):
    path = Path("class.json")
    before = list(class_tokens(path, 3).values())
    path.write_text(path.read_text().replace(before[student], ""))
    after = list(class_tokens(path).values())
    assert [old == new for old, new in zip(before, after, strict=True)].count(False) == 1
    assert after[student] not in ("", before[student])
