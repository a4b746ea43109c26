"""HTTP for the sources that use it: a client, and its failures as results."""

import ipaddress
from collections.abc import Callable

import httpx

from toollab.toolbox.failures import code_for_status
from toollab.toolbox.functions import default_timeout
from toollab.types import ToolError, ToolResult


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def client_for(url: str, headers: dict[str, str] | None = None) -> httpx.Client:
    """A client that leaves HTTP_PROXY out of it when the server is on this machine."""
    return httpx.Client(
        headers=headers,
        trust_env=not is_loopback(httpx.URL(url).host),
        # Longer than a tool may take, so that a server's own account of a timeout arrives first.
        timeout=httpx.Timeout(default_timeout() + 5, connect=5),
    )


def exchange(
    url: str, send: Callable[[], httpx.Response], read: Callable[[httpx.Response], ToolResult]
) -> ToolResult:
    """Send a request and read its reply. The error code tells whether the tool may have run."""
    try:
        response = send()
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError) as error:
        return ToolResult.failure("UNAVAILABLE", f"Cannot reach the server at {url} ({error}).")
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


def error_in(body: object) -> ToolResult | None:
    """The failure that a body reports, if it is the error envelope."""
    match body:
        case {"ok": False, "error": {"code": str(code), "message": str(message)}}:
            return ToolResult(error=ToolError(code=code, message=message))
    return None


def _failure(response: httpx.Response) -> ToolResult:
    try:
        reported = error_in(response.json())
    except ValueError:
        reported = None
    return reported or ToolResult.failure(
        code_for_status(response.status_code),
        f"HTTP {response.status_code} {response.reason_phrase}: {response.text[:500]}",
    )


def shown(url: str) -> str:
    """The address without a password or query, either of which may be a secret."""
    return str(httpx.URL(url).copy_with(userinfo=b"", query=None)).rstrip("/")
