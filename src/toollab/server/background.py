"""Runs an app under uvicorn on a thread, for as long as a `with` block lasts."""

import errno
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from toollab.errors import ToollabError


def listen(host: str, port: int) -> socket.socket:
    """Take the port now, so that a failure has a name. Port 0 means any free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ToollabError(
                f"Port {port} is in use. Stop the program that has it, or use another --port."
            ) from None
        raise ToollabError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None
    # Connections inherit this. Without it, each reply's body waits for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def serving(app: ASGIApp, port: int = 0) -> Iterator[str]:
    """Serve the app on loopback and give its URL."""
    config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    with listen("127.0.0.1", port) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            while not server.started:
                thread.join(0.005)
                if not thread.is_alive():
                    raise ToollabError("The server stopped as it started. The cause is above.")
            yield url_of(listener)
        finally:
            server.should_exit = True
            thread.join(5)
