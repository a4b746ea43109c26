"""`toollab serve` as its own process. Its model is a scripted one, reached as `openai:`."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook
from protocol_helpers import ANSWER, bench, shop, until

SERVE = [sys.executable, "-m", "toollab", "serve", "--port", "0"]
HELLO = {"contents": [{"parts": [{"text": "Hi"}]}]}
CELLS = [
    """
from google import genai
from google.genai import types

client = genai.Client()
MODEL = next((m.name for m in client.models.list() if "flash" in m.name), "gemini-2.5-flash")

def price(item: str) -> int:
    "Look up a price."
    return 12

def multiply(a: int, b: int) -> int:
    "Multiply."
    return a * b

config = types.GenerateContentConfig(tools=[price, multiply])
""",
    'print(client.models.generate_content(model=MODEL, contents="3 lamps?", config=config).text)',
    """
config.automatic_function_calling = types.AutomaticFunctionCallingConfig(disable=True)
history = ["System: Use the tools.\\n\\nUser: 3 lamps?"]
while True:
    turn = client.models.generate_content(model=MODEL, contents=history, config=config)
    history.append(turn.candidates[0].content)
    print(*[part.text for part in history[-1].parts if part.text])
    if not turn.function_calls:
        break
    for call in turn.function_calls:
        result = {"result": globals()[call.name](**dict(call.args))}
        part = types.Part.from_function_response(name=call.name, response=result)
        history.append(types.Content(role="user", parts=[part]))
""",
]


@pytest.fixture(scope="module")
def behind():
    with bench() as model:
        yield f"openai:local@{model.play(shop).url}"


def console():
    return Path("console.txt").read_text(encoding="utf-8")


@contextmanager
def started(*options):
    with (
        Path("console.txt").open("w") as file,
        subprocess.Popen([*SERVE, *options], stdout=file, stderr=file) as server,
    ):
        try:
            until(lambda: "TOOLLAB_SERVER=" in console() or server.poll() is not None)
            port = re.search(r"Serving at http://[\d.]+:(\d+)", console())[1]
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def test_a_gemini_notebook_runs_with_only_the_environment_changed(behind, monkeypatch):
    notebook = new_notebook(cells=[new_code_cell(cell) for cell in CELLS])
    with started("--model", behind) as url:
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", url)
        monkeypatch.setenv("GEMINI_API_KEY", "a-real-key")
        NotebookClient(notebook, timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    printed = "".join(output.text for output in outputs if output.name == "stdout")
    assert printed.splitlines() == [ANSWER, "I need the price.", "Now the total.", ANSWER]
    assert "a-real-key" not in console()


def test_off_loopback_it_makes_tokens_and_logs_none(behind):
    with started("--host", "0.0.0.0", "--model", behind) as url:
        tokens = re.findall(r"toollab-[\w-]{19}", console())
        path = f"{url}/v1beta/models/m:generateContent"
        replies = [
            httpx.post(path, json=HELLO, params={"key": key}, trust_env=False, timeout=60)
            for key in ("a-real-key", tokens[0])
        ]
        until(lambda: console().count("generateContent") == 2)
    assert [reply.status_code for reply in replies] == [401, 200]
    assert len(set(tokens)) == 30 and console().count(tokens[0]) == 1
    assert "a-real-key" not in console() and "http://0.0.0.0" not in console()


@pytest.mark.parametrize("name", ["lokal", "local:smal"])
def test_a_wrong_model_stops_it_at_once(name):
    done = subprocess.run([*SERVE, "--model", name], capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and done.stderr.startswith("Error: There is no model called")
