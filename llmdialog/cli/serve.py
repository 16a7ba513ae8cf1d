"""`llmdialog serve`."""

import logging
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from llmdialog.cli.options import DecodingFlags, EngineFlags, NowOption, StoreOption
from llmdialog.cli.store import KeepDays, KeepRecordsDays
from llmdialog.server.options import ServerOptions

log = logging.getLogger(__name__)


def _server(text: str, *names: str, **extra: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Server", **extra)


@dataclass(kw_only=True)
class ServerFlags:
    host: Annotated[str, _server("Any address but loopback needs a key.")] = ServerOptions.host
    port: Annotated[int, _server("0 takes a free one.", min=0, max=65535)] = ServerOptions.port
    api_keys: Annotated[
        list[str] | None,
        _server("A key that may chat; repeat it for more.", "--api-key", envvar="LLMDIALOG_API_KEY"),
    ] = None
    admin_key: Annotated[
        str | None, _server("The owner's key, for the inspector.", envvar="LLMDIALOG_ADMIN_KEY")
    ] = None
    allowed_hosts: Annotated[
        list[str] | None, _server("A name that clients call this server by.", "--allow-host")
    ] = None
    allowed_origins: Annotated[
        list[str] | None, _server("A site whose pages may chat: https://example.com.", "--allow-origin")
    ] = None
    workers: Annotated[int, _server("Turns in progress at once.", min=1)] = ServerOptions.workers
    max_queue: Annotated[int, _server("Turns that may wait.", min=0)] = ServerOptions.max_queue
    max_replay: Annotated[int, _server("Turns replayed from an unseen history.", min=0)] = (
        ServerOptions.max_replay
    )
    invisible_marks: Annotated[
        bool, _server("End replies with the zero-width mark that lets a client trim its history.")
    ] = ServerOptions.invisible_marks
    keep_days: KeepDays = None
    keep_records_days: KeepRecordsDays = None
    now: NowOption = None

    def options(self) -> ServerOptions:
        given = {name: value for name, value in vars(self).items() if value is not None}
        return ServerOptions(**{k: tuple(v) if isinstance(v, list) else v for k, v in given.items()})  # type: ignore[arg-type]


def serve(
    assistants: Annotated[
        list[str] | None,
        typer.Argument(help="Bundled names, YAML files or folders.", metavar="[ASSISTANT]..."),
    ] = None,
    *,
    store: StoreOption = None,
    server_flags: ServerFlags,
    engine_flags: EngineFlags,
    decoding: DecodingFlags,
) -> None:
    """Serve assistants to OpenAI clients, with an inspector page."""
    options, settings, engine_options = server_flags.options(), decoding.resolve(), engine_flags.options()

    from llmdialog.engines import open_engine
    from llmdialog.ontology.loader import DEFAULT_ASSISTANT, load_assistant
    from llmdialog.server.roster import check_names
    from llmdialog.server.run import bind, make_server, url_of
    from llmdialog.store import Store

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("llmdialog").setLevel(logging.INFO)
    loaded = [load_assistant(source) for source in assistants or [DEFAULT_ASSISTANT]]
    check_names(loaded)
    # uvicorn raises the signal again when it has drained, and the engine must still be closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with (
        suppress(KeyboardInterrupt),
        bind(options) as listener,
        Store(store) as opened,
        open_engine(engine_options) as engine,
    ):
        server = make_server(loaded, engine, opened, options, settings=settings)
        listener.listen()
        names, url = ", ".join(assistant.name for assistant in loaded), url_of(listener)
        log.info("Serving %s at %s/v1, and the inspector at %s", names, url, url)
        server.run([listener])
