"""HTTP for the sources that use it: a client, and its failures as results."""

import hashlib
import ipaddress
from collections.abc import Callable
from contextlib import suppress

import httpx

from toollab.toolbox.failures import STATUS, BadTools, code_for_status
from toollab.toolbox.functions import default_timeout
from toollab.toolbox.results import error_in
from toollab.types import ToolCall, ToolResult

MAX_REDIRECTS = 5


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def origin(url: str | httpx.URL) -> tuple[str, str, int | None]:
    url = httpx.URL(url)
    return url.scheme, url.host, url.port


def shown(url: str) -> str:
    """The address without a password or query, either of which may be a secret."""
    return str(httpx.URL(url).copy_with(userinfo=b"", query=None)).rstrip("/")


def client_for(url: str, headers: dict[str, str] | None = None) -> httpx.Client:
    """A client that leaves HTTP_PROXY out of it when the server is on this machine."""
    try:
        host = httpx.URL(url).host
    except httpx.InvalidURL as error:
        raise BadTools(f"That URL is not valid: {error}. It looks like http://HOST:PORT.") from None
    if not host:
        raise BadTools("That URL is not valid: it has no host. It looks like http://HOST:PORT.")
    return httpx.Client(
        headers=headers,
        trust_env=not is_loopback(host),
        # Longer than a tool may take, so that a server's own account of a timeout arrives first.
        timeout=httpx.Timeout(default_timeout() + 5, connect=5),
    )


def key_header(call: ToolCall) -> dict[str, str]:
    """The call's id, hashed because an id can be any text and a header cannot."""
    return {"Idempotency-Key": hashlib.sha256(call.id.encode()).hexdigest()} if call.id else {}


def exchange(
    url: str,
    client: httpx.Client,
    build: Callable[[], httpx.Request],
    read: Callable[[httpx.Response], ToolResult],
) -> ToolResult:
    """Send a request and read its reply. The error code tells whether the tool may have run."""
    response = None
    try:
        response = client.send(build())
        for _ in range(MAX_REDIRECTS):  # never to another origin, where headers must not go
            if response.next_request and origin(response.next_request.url) == origin(response.url):
                response = client.send(response.next_request)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError) as error:
        code = "UNAVAILABLE" if response is None else "LOST_REPLY"
        return ToolResult.failure(code, f"Cannot reach the server at {url} ({error}).")
    except httpx.TimeoutException:
        return ToolResult.failure("TIMEOUT", f"The server at {url} did not answer in time.")
    except (httpx.LocalProtocolError, httpx.InvalidURL, ValueError, TypeError) as error:
        return ToolResult.failure("INVALID_INPUT", f"These arguments cannot be sent: {error}")
    except httpx.HTTPError as error:
        return ToolResult.failure("LOST_REPLY", f"The reply from {url} was lost ({error}).")
    try:
        return read(response) if response.is_success else _failure(response)
    except (ValueError, RecursionError):
        return ToolResult.failure("BAD_REPLY", f"The reply from {url} is not the JSON expected.")


def _failure(response: httpx.Response) -> ToolResult:
    reported = None
    with suppress(ValueError):
        reported = error_in(response.json())
    if reported and reported.error and (reported.error.code in STATUS or response.is_client_error):
        return reported
    status = f"HTTP {response.status_code} {response.reason_phrase}"
    if response.next_request:
        moved_to = shown(str(response.next_request.url))
        return ToolResult.failure("BAD_REPLY", f"{status}: redirected to {moved_to}, not followed.")
    # A gateway can say 503 after the work was done, so only the envelope may say UNAVAILABLE.
    code = "SERVER_ERROR" if response.status_code == 503 else code_for_status(response.status_code)
    return ToolResult.failure(code, f"{status}: {response.text[:500]}")
