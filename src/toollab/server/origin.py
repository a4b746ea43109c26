"""Keeps other web pages out. A browser lets any page send requests to localhost."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from toollab.server.envelope import error_response
from toollab.server.model_errors import Forbidden, refusal


class SameOriginOnly:
    def __init__(self, app: ASGIApp, allowed_hosts: Iterable[str] = ()) -> None:
        self.app = app
        machine = socket.gethostname()
        # "testserver" is what FastAPI's TestClient calls every app.
        names = ["localhost", "testserver", machine, f"{machine}.local", *allowed_hosts]
        self.names = {name.lower() for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and (problem := self._problem(scope)):
            app = refusal(scope["path"], Forbidden(problem), error_response("DENIED", problem))
        await app(scope, receive, send)

    def _problem(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return (
                f"This server does not answer to the name {host:.100}. Use its IP address, or "
                "start it with --allow-host NAME."
            )
        own = (f"http://{host}", f"https://{host}")
        # Images and scripts are fetched with no Origin. Following a link here is fine.
        embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site") and (
            headers.get("sec-fetch-dest") != "document" or scope["method"] != "GET"
        )
        if embedded or headers.get("origin", own[0]).lower() not in own:
            return "A web page from another origin may not use this server."
        return None

    def _is_ours(self, host: str) -> bool:
        """A stranger can point a name of theirs at this machine, but cannot own its address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
