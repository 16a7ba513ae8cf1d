"""Who may ask: host and origin checks against other web pages, and keys."""

import hmac
from urllib.parse import urlsplit

from starlette.requests import Request

from llmdialog.server.dialogues import Caller
from llmdialog.server.errors import ApiError
from llmdialog.server.history import digest
from llmdialog.server.options import ServerOptions, is_loopback


class Guard:
    def __init__(self, options: ServerOptions) -> None:
        self._options = options
        self._hosts = {_hostname(host) for host in options.allowed_hosts} - {""}

    def check_site(self, request: Request) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        path = request.scope["path"]
        # A page can point its own name at this machine. Off loopback, the key is what stops it.
        checked = self._hosts or is_loopback(self._options.host)
        if checked and not (is_loopback(name := _hostname(host)) or name in self._hosts):
            raise ApiError(403, "host_not_allowed", "This host name is not ours. --allow-host adds one.")
        own = origin is None or origin.lower().partition("://")[2] == host.lower()
        if not own and not (path.startswith("/v1/") and origin in self._options.allowed_origins):
            raise ApiError(403, "origin_not_allowed", "This web page may not call. --allow-origin adds one.")

    def caller(self, request: Request) -> Caller:
        """Any key may chat. With none set up, the server is on loopback and open."""
        key = _bearer(request) if self._options.keys else ""
        if self._options.keys and not any(_same(key, known) for known in self._options.keys):
            raise ApiError(401, "invalid_api_key", "Send a valid API key as `Authorization: Bearer KEY`.")
        return Caller(digest(key), request.client.host if request.client else "")

    def check_owner(self, request: Request) -> None:
        self.caller(request)
        admin_key = self._options.admin_key
        if self._options.keys and not (admin_key and _same(_bearer(request), admin_key)):
            raise ApiError(403, "owner_only", "This needs the key that was given as --admin-key.")


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _bearer(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _same(given: str, key: str) -> bool:
    return hmac.compare_digest(given.encode(), key.encode())
