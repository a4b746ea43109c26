"""A toollab server as a source, and real network faults on the way to one."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from tool_calls import call, value

from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.toolbox import BadTools, as_source, course_tools, fresh_state, with_retries


@pytest.fixture
def dead_url():
    with socket.socket() as held:  # ours, and not listening
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def url():
    with fresh_state(course_tools()) as source, serving(create_app(source)) as url:
        yield url


def test_a_proxy_setting_does_not_capture_loopback(url, dead_url, monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, dead_url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    for address in (url, f"{url}/tools/", f"{url}/mcp", f"{url}/openapi.json", f"{url}/docs"):
        assert "4" in str(value(address, "calculate", expression="2+2"))


@pytest.mark.parametrize("path", ["", "/openapi.json", "/mcp"])
def test_a_server_that_is_down_is_named_without_its_password(dead_url, path):
    with pytest.raises(BadTools, match=f"Cannot reach .*{dead_url}") as raised:
        as_source(dead_url.replace("//", "//ada:hunter2@") + path)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("address", ["http://", "http://localhost:port"])
def test_a_broken_url_is_named(address):
    with pytest.raises(BadTools, match="not valid"):
        as_source(address)


def test_a_class_server_gets_the_students_token():
    with serving(create_app(course_tools(), tokens={"ada": "toollab-abc"})) as url:
        with pytest.raises(BadTools, match="needs the token"):
            as_source(url)
        assert value(url.replace("//", "//toollab-abc@"), "calculate", expression="2+2") == 4


def test_a_server_that_goes_down_gives_a_result():
    with serving(create_app(course_tools())) as url:
        source = as_source(url)
    error = call(source, "calculate", expression="1").error
    assert error.code == "UNAVAILABLE" and url in error.message


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (b"", "LOST_REPLY"),
        (b'HTTP/1.0 200 OK\r\n\r\n{"ok": tr', "BAD_REPLY"),
        (b"HTTP/1.0 500 Oops\r\n\r\n<h1>Oops</h1>", "SERVER_ERROR"),
        (b"HTTP/1.0 503 Gateway\r\n\r\n", "SERVER_ERROR"),
    ],
)
def test_a_reply_spoilt_after_the_task_was_added_leaves_one_task(url, reply, expected):
    spoilt = [reply]

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            real = httpx.request(
                self.command,
                url + self.path,
                content=body,
                headers=dict(self.headers),
                trust_env=False,
            )
            spoil = spoilt and self.command == "POST"
            self.wfile.write(spoilt.pop() if spoil else b"HTTP/1.0 200 OK\r\n\r\n" + real.content)

        do_GET = do_POST

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.01], daemon=True).start()
        source = with_retries(f"http://127.0.0.1:{relay.server_port}", wait=0)
        result = call(source, "add_task", title="Read")
        relay.shutdown()
    assert [error.code for error in result.retried] == [expected]
    assert value(url, "list_tasks") == [result.value]
