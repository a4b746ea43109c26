"""On a class's server, every request names its student by a token."""

from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from toollab.server.envelope import error_response
from toollab.server.model_errors import refusal
from toollab.server.students import NoToken, student_with
from toollab.toolbox.ledger import owner

# These hold nothing of any student's, and a browser must load them before it can send a token.
OPEN_PATHS = ("/", "/health", "/favicon.ico")
OPEN_FOLDER = "/static/"
_NEEDED = "This server needs the token that your teacher gave you."


class StudentsOnly:
    """Sets `owner` to the student's name, which scopes tool state, runs and the queue."""

    def __init__(self, app: ASGIApp, tokens: Mapping[str, str]) -> None:
        self.app = app
        self.tokens = tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_open(scope):
            return await self.app(scope, receive, send)
        student = student_with(_offered_token(HTTPConnection(scope)), self.tokens)
        if student is None:
            return await _ask_for_token(scope["path"])(scope, receive, send)
        previous = owner.set(student)
        try:
            return await self.app(scope, receive, send)
        finally:
            owner.reset(previous)


def _is_open(scope: Scope) -> bool:
    path = scope["path"]
    return scope.get("method") == "GET" and (path in OPEN_PATHS or path.startswith(OPEN_FOLDER))


def _offered_token(http: HTTPConnection) -> str:
    scheme, _, value = http.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":  # from a browser's password box, or http://TOKEN@HOST
        with suppress(ValueError):
            user, _, password = b64decode(value).decode().partition(":")
            return password or user
    return value or http.headers.get("x-goog-api-key") or http.query_params.get("key", "")


def _ask_for_token(path: str) -> ASGIApp:
    advice = "Write the address as http://TOKEN@HOST:PORT, or send Authorization: Bearer TOKEN."
    response = error_response("UNAUTHORIZED", f"{_NEEDED} {advice}")
    # Basic makes a browser ask for the token, which only /docs cannot do for itself.
    response.headers["WWW-Authenticate"] = 'Basic realm="toollab"' if path == "/docs" else "Bearer"
    return refusal(path, NoToken(f"{_NEEDED} Use it as your API key."), response)
