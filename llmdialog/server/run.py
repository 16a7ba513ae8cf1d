"""Listen, and stop gracefully."""

import socket
from collections.abc import Callable, Sequence

import uvicorn

from llmdialog.agent import Agent
from llmdialog.engines import Engine, Settings
from llmdialog.errors import UsageError
from llmdialog.ontology.model import Assistant
from llmdialog.server.app import create_app
from llmdialog.server.options import SHUTDOWN_SECONDS, ServerOptions
from llmdialog.server.roster import Roster
from llmdialog.store import Store
from llmdialog.understanding.tracker import Tracker

_KEEP_ALIVE_SECONDS = 75  # longer than a client's or a balancer's, so that they hang up first


def bind(options: ServerOptions) -> socket.socket:
    """Call it before loading a model, so that a port in use is reported at once."""
    try:
        host = "127.0.0.1" if options.host == "localhost" else options.host
        family, kind, protocol, _, address = socket.getaddrinfo(host, options.port, type=socket.SOCK_STREAM)[
            0
        ]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError as error:
        raise UsageError(f"Cannot listen on {options.host} port {options.port}: {error.strerror}") from None
    return listener


def make_server(
    assistants: Sequence[Assistant],
    engine: Engine,
    store: Store,
    options: ServerOptions,
    *,
    settings: Settings | None = None,
    tracker: Callable[[Assistant], Tracker] | None = None,
) -> uvicorn.Server:
    """Warmed up and ready to `run([listener])`. On SIGINT or SIGTERM it finishes the turns in hand."""

    def make_agent(assistant: Assistant) -> Agent:
        own = tracker(assistant) if tracker else None
        return Agent(assistant, engine=engine, settings=settings, store=store, tracker=own)

    roster = Roster(assistants, make_agent)
    roster.warm()
    config = uvicorn.Config(
        create_app(roster, engine, store, options),
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
