"""How a server is set up, and its limits."""

from dataclasses import dataclass, field
from datetime import datetime
from ipaddress import ip_address

from llmdialog.errors import UsageError

MOST_BODY_BYTES = 2**20
BODY_SECONDS = 30
MOST_MESSAGES = 1000
MOST_ID_CHARACTERS = 200
SHUTDOWN_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class ServerOptions:
    host: str = "127.0.0.1"
    port: int = 8000
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    admin_key: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()
    allowed_origins: tuple[str, ...] = ()
    workers: int = 32  # turns in progress
    max_queue: int = 256  # turns waiting
    max_replay: int = 20  # turns of a history that we have not seen
    invisible_marks: bool = True
    keep_days: float | None = None
    keep_records_days: float | None = None
    now: datetime | None = None

    def __post_init__(self) -> None:
        if not all(key and key.isascii() and key.isprintable() and " " not in key for key in self.keys):
            raise UsageError("A key must be printable ASCII with no spaces, and not empty.")
        if self.admin_key in self.api_keys:
            raise UsageError("--admin-key must differ from every --api-key.")
        if not self.keys and not is_loopback(self.host):
            raise UsageError(
                f"Other machines can reach '{self.host}', so it needs --api-key (or LLMDIALOG_API_KEY)."
            )
        if not self.keys and self.allowed_hosts:
            raise UsageError("--allow-host lets other machines in through a proxy, so it needs --api-key.")
        if any(days is not None and not days > 0 for days in (self.keep_days, self.keep_records_days)):
            raise UsageError("A retention time must be above zero.")

    @property
    def keys(self) -> tuple[str, ...]:
        return self.api_keys if self.admin_key is None else (*self.api_keys, self.admin_key)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
