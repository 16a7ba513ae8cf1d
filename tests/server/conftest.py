import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from store.places import any_place, postgres  # noqa: F401
from support import NOW

from llmdialog.errors import EngineError
from llmdialog.ontology.loader import load_assistant
from llmdialog.server.options import ServerOptions
from llmdialog.server.run import bind, make_server, url_of
from llmdialog.store import Store

sys.path.append(str(Path(__file__).parents[2] / "eval"))  # the benchmarks' model, client and checks
from serving_support import Chat, ScriptedModel, http_client, write_assistant


class Model(ScriptedModel):
    """It can be watched, held up and broken."""

    def __init__(self):
        self.requests, self.error, self.go = [], None, threading.Event()
        self.go.set()

    def complete(self, request):
        self.requests.append(request)
        self.go.wait(20)
        if self.error:
            raise self.error
        return super().complete(request)

    def healthy(self):
        return not isinstance(self.error, EngineError)


class Server:
    """The real thing, on a thread."""

    def __init__(self, assistants, place, **options):
        self.model, self.store = Model(), Store(place)
        options = ServerOptions(**{"port": 0, "now": NOW, **options})
        self._uvicorn = make_server([*map(load_assistant, assistants)], self.model, self.store, options)
        self.model.requests.clear()
        listener = bind(options)
        listener.listen()
        self.url = url_of(listener)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],))
        self._thread.start()

    def rows(self, kind):
        with self.store.archive() as archive:
            return list(getattr(archive, kind)())

    def stop(self):
        self.model.go.set()
        self._uvicorn.should_exit = True
        self._thread.join()
        self.store.close()


@pytest.fixture
def assistant(tmp_path):
    return write_assistant(tmp_path)


@pytest.fixture
def start(assistant, tmp_path):
    def start(*others, place=tmp_path / "store.db", **options):
        server = Server([assistant, *others], place, **options)
        running.callback(server.stop)
        return server

    with ExitStack() as running:
        yield start


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def http():
    with http_client() as client:
        yield client


@pytest.fixture
def chat(http, server):
    return Chat(http, server)
