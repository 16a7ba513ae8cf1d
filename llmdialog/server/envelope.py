"""Around every request: the site check, errors, headers, a count and a log line."""

import logging
import secrets
import time

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from llmdialog.server.errors import error_response
from llmdialog.server.guard import Guard
from llmdialog.server.metrics import Metrics

log = logging.getLogger(__name__)
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Envelope:
    def __init__(self, app: ASGIApp, guard: Guard, metrics: Metrics) -> None:
        self._app, self._guard, self._metrics = app, guard, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, request_id, status = time.perf_counter(), f"req_{secrets.token_hex(8)}", 0

        async def stamped(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).update({**_HEADERS, "x-request-id": request_id})
            await send(message)

        try:
            self._guard.check_site(Request(scope))
            await self._app(scope, receive, stamped)
        except Exception as error:  # uvicorn would log its message, which may quote the user
            response = error_response(error)
            if not status:
                await response(scope, receive, stamped)
        route = getattr(scope.get("route"), "path", "other")  # the pattern: a URL may hold anything
        self._metrics.requests.labels(route, status).inc()
        level = logging.INFO if scope["method"] == "POST" or status >= 400 else logging.DEBUG
        log.log(level, "%s %s %d %.3fs", request_id, route, status, time.perf_counter() - started)
