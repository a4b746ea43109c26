"""Asking a model server over HTTP: one JSON body out, a stream of JSON events back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from toollab.backends.wire.fields import Json
from toollab.errors import InvalidRequest, ModelUnavailable, QuotaSpent, ToollabError
from toollab.keys import find_keys
from toollab.text import shorten
from toollab.toolbox.http import client_for

# The longest silence to sit through. A server on a CPU may be reading a long prompt.
TIMEOUT = httpx.Timeout(600, connect=5)


def checked_url(url: str) -> httpx.URL:
    """A server's address. It shows in logs and reports, so it may hold no secret."""
    try:
        parsed = httpx.URL(url if "://" in url else f"http://{url}")
    except httpx.InvalidURL:
        parsed = httpx.URL()
    if parsed.scheme not in ("http", "https") or not parsed.host or parsed.userinfo or parsed.query:
        raise ModelUnavailable(
            "A model server's address looks like http://HOST:PORT, with no key in it. "
            "Put a key in TOOLLAB_TOKEN."
        )
    return parsed


class ModelServer:
    def __init__(self, url: httpx.URL, key: str | None = None) -> None:
        self.url = str(url).rstrip("/")
        # A key for OpenAI goes to OpenAI alone, never to a machine in the classroom.
        self._key_variable = "OPENAI_API_KEY" if url.host == "api.openai.com" else "TOOLLAB_TOKEN"
        self._given_key = key
        self._client = client_for(self.url)

    @property
    def _key(self) -> str:
        """Read each time, so that a student can mend it without restarting a notebook."""
        return self._given_key or next(find_keys(self._key_variable), "")

    @contextmanager
    def events(self, path: str, body: Json) -> Iterator[Iterator[Json]]:
        """Leaving the block closes the connection, which tells the server to stop."""
        content, headers = json.dumps(body), {"Content-Type": "application/json"}
        if key := self._key:
            headers["Authorization"] = f"Bearer {key}"
        try:
            with self._client.stream(
                "POST", self.url + path, content=content, headers=headers, timeout=TIMEOUT
            ) as response:
                if not response.is_success:
                    response.read()
                    raise self._failure(response.status_code, response.text)
                yield self._read_events(response)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise ModelUnavailable(
                f"Cannot reach the model server at {self.url} ({error}). "
                "Start it, or mend the address."
            ) from None
        except httpx.HTTPError as error:
            raise ModelUnavailable(
                f"The reply from {self.url} broke off ({type(error).__name__}). Try again."
            ) from None

    def not_understood(self) -> ModelUnavailable:
        return ModelUnavailable(f"{self.url} did not answer as a model server. Check the address.")

    def _read_events(self, response: httpx.Response) -> Iterator[Json]:
        if "text/event-stream" not in response.headers.get("content-type", ""):
            raise self.not_understood()
        # Not iter_lines: it also splits at U+2028, which JSON may hold unescaped.
        unfinished = b""
        for piece in response.iter_bytes():
            *lines, unfinished = (unfinished + piece).split(b"\n")
            for line in lines:
                field, _, data = line.partition(b":")
                if field == b"data" and data.strip() != b"[DONE]":
                    yield self._event(data.decode(errors="replace"))

    def _event(self, data: str) -> Json:
        match _json(data):
            case {"error": {"code": int(status)}}:
                raise self._failure(status, data)
            case {"error": error} if error:
                raise self._failure(500, data)
            case dict(event):
                return event
        raise self.not_understood()

    def _failure(self, status: int, text: str) -> ToollabError:
        body = _json(text)
        match body:
            case {"error": {"message": str(text)}} | {"error": str(text)} | {"message": str(text)}:
                pass
        said = shorten(text.replace(self._key, "[key]") if self._key else text, 500)
        message = f"{self.url} answered {status}: {said}"
        match status, body:
            case ((400 | 413 | 422), _):
                return InvalidRequest(message)
            case 401, _:
                return ModelUnavailable(
                    f"{self.url} did not accept the key. Put yours in {self._key_variable}, "
                    "in the environment or in a .env file."
                )
            case 429, {"error": {"type": "insufficient_quota"}}:
                return QuotaSpent(message)
        return ModelUnavailable(message)


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None
