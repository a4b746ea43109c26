"""The one shape of every reply from a tool route, and of every error."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from toollab.toolbox.failures import STATUS, ToolFailure, code_for_status
from toollab.types import ToolError, ToolResult


class Success(BaseModel):
    ok: Literal[True]
    result: Any


class Failure(BaseModel):
    ok: Literal[False]
    error: ToolError


def respond(
    result: ToolResult, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status = status or (STATUS.get(result.error.code, 400) if result.error else 200)
    body = json.dumps(result.envelope(), ensure_ascii=False).encode("utf-8", "replace")
    return Response(body, status, headers, media_type="application/json")


def error_response(code: str, message: str) -> Response:
    return respond(ToolResult.failure(code, message))


def use_envelope(app: FastAPI) -> None:
    """Make the framework's own errors, and any bug of ours, answer in the envelope too."""

    @app.exception_handler(ToolFailure)
    def refused(request: Request, error: ToolFailure) -> Response:
        return respond(error.result)

    @app.exception_handler(HTTPException)
    def no_such_route(request: Request, error: HTTPException) -> Response:
        message = str(error.detail)
        if message in ("Not Found", "Method Not Allowed"):
            message = (
                f"There is no {request.method} {request.url.path:.200}. /docs lists the routes."
            )
        result = ToolResult.failure(code_for_status(error.status_code), message)
        return respond(result, error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        problems = [f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in error.errors()[:5]]
        return error_response("INVALID_INPUT", "; ".join(problems))

    @app.exception_handler(Exception)
    def crashed(request: Request, error: Exception) -> Response:
        message = f"The server failed with {type(error).__name__}. Its console has the details."
        return error_response("SERVER_ERROR", message)
