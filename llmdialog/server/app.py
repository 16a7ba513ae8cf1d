"""The routes."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.staticfiles import StaticFiles

from llmdialog.engines import Engine
from llmdialog.errors import LlmdialogError
from llmdialog.server.admission import Admission
from llmdialog.server.chores import chore_reply
from llmdialog.server.completions import completion
from llmdialog.server.dialogues import NO_USAGE, Dialogue, check_lengths
from llmdialog.server.envelope import Envelope
from llmdialog.server.errors import ApiError, error_response
from llmdialog.server.guard import Guard
from llmdialog.server.guesses import Guesses
from llmdialog.server.metrics import Metrics
from llmdialog.server.options import ServerOptions
from llmdialog.server.owner import owner_routes
from llmdialog.server.protocol import read_chat_request
from llmdialog.server.roster import Roster, Served
from llmdialog.store import Store

log = logging.getLogger(__name__)
Json = dict[str, Any]
INSPECTOR = Path(__file__).with_name("inspector")
_RELOAD_SECONDS = 0.5
_EXPIRY_SECONDS = 3600
_NO_TURN: Json = {"sql": None, "state": {}, "asks": None, "confirming": None, "actions": [], "events": []}


def create_app(roster: Roster, engine: Engine, store: Store, options: ServerOptions) -> FastAPI:
    guard, guesses = Guard(options), Guesses()
    admission = Admission(options.workers, options.max_queue)
    metrics = Metrics(lambda: admission.admitted)

    def expire() -> None:
        if options.keep_days or options.keep_records_days:
            with store.archive(write=True) as archive:
                turns, records = archive.expire(options.keep_days, options.keep_records_days)
            log.info("expired %d turns and %d records", turns, records)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        jobs = _every(_RELOAD_SECONDS, roster.refresh), _every(_EXPIRY_SECONDS, expire)
        tasks = [asyncio.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.to_thread(admission.close)

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    for kind in (ApiError, LlmdialogError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    if options.allowed_origins:
        app.add_middleware(
            CORSMiddleware, allow_origins=options.allowed_origins, allow_methods=["*"], allow_headers=["*"]
        )
    app.add_middleware(Envelope, guard=guard, metrics=metrics)

    @app.post("/v1/chat/completions")
    async def chat(http: Request) -> Response:
        started, caller = time.perf_counter(), guard.caller(http)
        request = await read_chat_request(http)
        agent = roster.find(request.model).agent
        if (reply := chore_reply(request, agent.assistant)) is not None:
            return completion(request, {"reply": reply, **_NO_TURN, "usage": NO_USAGE, "seconds": 0.0})
        check_lengths(request.history)
        dialogue = Dialogue(agent, request, caller, options, guesses)
        line = dialogue.scope if request.conversation else None
        record = await admission.run(dialogue.answer, line=line, abandoned=http.is_disconnected)
        metrics.count_turn(request.model, record, time.perf_counter() - started)
        return completion(request, record)

    @app.get("/v1/models")
    async def models(http: Request) -> Json:
        guard.caller(http)
        return {"object": "list", "data": [_model(served) for served in roster.served]}

    @app.get("/v1/models/{name:path}")
    async def model(http: Request, name: str) -> Json:
        guard.caller(http)
        return _model(roster.find(name))

    @app.api_route("/health", methods=["GET", "HEAD"])
    def health() -> Response:
        parts = {"engine": engine.healthy(), "store": store.healthy()}
        well = all(parts.values())
        return JSONResponse({"status": "ok" if well else "unavailable", **parts}, 200 if well else 503)

    @app.get("/metrics")
    def prometheus(http: Request) -> Response:
        guard.caller(http)
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/")
    async def inspector() -> Response:
        return FileResponse(INSPECTOR / "index.html")

    app.include_router(owner_routes(roster, store, guard))
    app.mount("/inspector", StaticFiles(directory=INSPECTOR))
    return app


def _model(served: Served) -> Json:
    name = served.agent.assistant.name
    return {"id": name, "object": "model", "created": int(served.loaded), "owned_by": "llmdialog"}


async def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = ApiError(400, "invalid_value", f"{first['loc'][-1]}: {first['msg']}.", first["loc"][-1])
    return error_response(error)


async def _every(seconds: float, job: Callable[[], None]) -> None:
    while True:
        try:
            await asyncio.to_thread(job)
        except Exception as error:
            log.error("%s failed, and will run again: %r", job.__name__, error)
        await asyncio.sleep(seconds)
