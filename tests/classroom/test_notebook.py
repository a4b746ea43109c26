import os
import socket
import subprocess
import sys
import threading
from types import SimpleNamespace

import psutil
import pytest
from classroom_helpers import toollab
from google import genai

from toollab import Agent, ScriptedModel, ToollabError
from toollab.classroom import notebook, turns
from toollab.classroom.notebook import start_server, stop_server
from toollab.types import Message, Request

HELLO = Request(messages=[Message(role="user", text="Hello")])
KERNEL = """
from google import genai
from toollab import Agent
import sys
client = genai.Client()
print(client.models.generate_content(model="gemini-2.5-flash", contents="Hi").text)
print(Agent(model="local:base").run("Hi").answer, "torch" in sys.modules)
"""


@pytest.fixture
def loaded(monkeypatch):
    """The models in memory, by name. Each only says who it is."""
    models = {}

    def load(name, here):
        return models.setdefault(name, ScriptedModel(lambda request: f"I am {name}"))

    monkeypatch.setattr(turns, "load_model", load)
    monkeypatch.setattr(turns, "unload_models", models.clear)
    for name in ("GEMINI_API_KEY", "GOOGLE_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    yield models
    stop_server()


def have_free(monkeypatch, gigabytes):
    monkeypatch.setattr(
        psutil, "virtual_memory", lambda: SimpleNamespace(available=gigabytes * 1e9)
    )


def test_one_call_redirects_the_sdk_past_a_proxy_and_another_undoes_it(loaded, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{closed.getsockname()[1]}")
    before = dict(os.environ)
    start_server()
    url = start_server("local:small")  # as when the cell is run again
    assert os.environ["GOOGLE_GEMINI_BASE_URL"] == url
    client = genai.Client()
    assert (
        client.models.generate_content(model="gemini-x", contents="Hi").text == "I am local:small"
    )
    assert Agent().run("Hi").answer == "I am local"
    stop_server()
    assert dict(os.environ) == before


def test_a_real_key_in_dotenv_is_not_hidden_by_the_placeholder(loaded, tmp_path):
    (tmp_path / ".env").write_text("GEMINI_API_KEY=made-up-key")
    start_server()
    assert os.environ["GEMINI_API_KEY"] == "made-up-key"


def test_a_wrong_name_leaves_the_server_running(loaded):
    start_server()
    with pytest.raises(ToollabError, match="not a model that runs on this machine"):
        start_server("gemini")
    assert Agent().run("Hi").answer == "I am local"


def test_what_jupyter_starts_reaches_the_shared_model_and_never_loads_torch(loaded, monkeypatch):
    seen = {}

    def jupyter(python, module, *arguments):
        seen["arguments"] = [module, *arguments[-3:]]
        kernel = subprocess.run([sys.executable, "-c", KERNEL], capture_output=True, text=True)
        seen["output"] = kernel.stdout.splitlines() or kernel.stderr
        return 7

    monkeypatch.setattr(notebook, "run_module", jupyter)
    assert toollab("notebook", "a.ipynb", "--port", "9999").exit_code == 7
    assert seen["arguments"] == ["jupyterlab", "a.ipynb", "--port", "9999"]
    assert seen["output"] == ["I am local", "I am local:base False"]


@pytest.mark.parametrize(("free", "kept"), [(2, ["b"]), (12, ["a", "b"])])
def test_a_second_model_unloads_the_first_only_if_memory_is_short(loaded, monkeypatch, free, kept):
    have_free(monkeypatch, free)
    memory = turns.Memory()
    for name in "aab":
        assert turns.TakingTurns(name, memory).generate(HELLO).text == f"I am {name}"
    assert list(loaded) == kept


def test_a_model_is_not_unloaded_in_the_middle_of_a_reply(loaded, monkeypatch):
    have_free(monkeypatch, 2)
    memory = turns.Memory()
    other = threading.Thread(target=turns.TakingTurns("b", memory).generate, args=[HELLO])
    with memory.keeping("a"):
        other.start()
        other.join(0.2)
        assert list(loaded) == ["a"]
    other.join(60)
    assert list(loaded) == ["b"]
