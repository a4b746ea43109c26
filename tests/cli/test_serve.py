import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from toollab.paths import shipped

TOOLLAB = [sys.executable, "-c", "from toollab.cli import main; main()"]


@contextmanager
def started(command, folder):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as server:
        try:
            found = (re.search(r"http://127.0.0.1:\d+", line) for line in server.stdout)
            url = next(filter(None, found))[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.kill()


def test_serve_offers_a_students_file_with_faults(tmp_path):
    (tmp_path / "mine.py").write_text(
        'import sys\ndef heavy():\n "Torch?"\n return {"torch", "transformers"} & set(sys.modules)'
    )
    command = [*TOOLLAB, "serve", "--port", "0", "--tools", "mine.py", "--faults", "0.5"]
    with started(command, tmp_path) as client:
        replies = [client.post("/tools/heavy") for _ in range(30)]
    assert {200, 500} <= {reply.status_code for reply in replies}
    assert {reply.text for reply in replies if reply.is_success} == {'{"ok": true, "result": []}'}


def test_the_handouts_command_and_serve_share_state_across_a_kill(tmp_path, monkeypatch):
    monkeypatch.delenv("TOOLLAB_STATE", raising=False)
    uvicorn = [sys.executable, "-m", "uvicorn", "tools.server:app", "--port", "0", "--app-dir"]
    for command in [*uvicorn, shipped("tools").parent], [*TOOLLAB, "serve", "--port", "0"]:
        with started(command, tmp_path) as client:
            client.post("/tasks/add", json={"title": "Read"}, headers={"Idempotency-Key": "1"})
            tasks = client.get("/tasks/list").json()["result"]
        assert tasks == [{"id": 1, "title": "Read", "done": False}]


@pytest.mark.parametrize("problem", ["port", "file"])
def test_what_stops_it_is_named(tmp_path, problem):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        options, words = {
            "port": (["--port", str(port)], f"Port {port} is in use"),
            "file": (["--port", "0", "--tools", "gone.py"], "no tools file"),
        }[problem]
        done = subprocess.run(
            [*TOOLLAB, "serve", *options], cwd=tmp_path, capture_output=True, text=True, timeout=120
        )
    assert done.returncode == 1 and words in done.stderr and "Traceback" not in done.stderr
