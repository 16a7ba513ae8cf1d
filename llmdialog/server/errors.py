"""Errors in OpenAI's shape."""

import logging
import traceback

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from llmdialog.errors import EngineError, UnsupportedSetting, UsageError
from llmdialog.store import StoreError

log = logging.getLogger(__name__)
_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    429: "rate_limit_error",
    500: "server_error",
    503: "server_error",
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "2"}}


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param


def error_response(cause: Exception) -> JSONResponse:
    error = _as_api_error(cause)
    kind = _TYPES.get(error.status, "invalid_request_error")
    body = {"message": str(error), "type": kind, "param": error.param, "code": error.code}
    return JSONResponse(
        {"error": body}, error.status, getattr(cause, "headers", None) or _HEADERS.get(error.status)
    )


def _as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case HTTPException(status_code=status, detail=detail):
            return ApiError(status, detail.lower().replace(" ", "_"), f"{detail}.")
        case UnsupportedSetting():
            return ApiError(400, "unsupported_parameter", str(error), error.setting)
        case UsageError():
            return ApiError(400, "invalid_request", str(error))
        case EngineError():
            log.error("%s", str(error).partition(": ")[0])  # the engine's own words may quote the prompt
            return ApiError(503, "engine_unavailable", "The model is not available. Try again shortly.")
        case StoreError():
            log.error("%s", error)
            return ApiError(503, "store_unavailable", "The store is not available. Try again shortly.")
    # The exception's message may quote the user, so only its type and place are logged.
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return ApiError(500, "internal_error", "The server made a mistake. It is safe to try again.")
