"""What the inspector asks for, beyond the chat. All of it needs the owner's key."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from llmdialog.resources import ASSISTANTS
from llmdialog.server.errors import ApiError
from llmdialog.server.guard import Guard
from llmdialog.server.protocol import read_json
from llmdialog.server.roster import Roster
from llmdialog.store import Store
from llmdialog.testing.cases import as_test

Json = dict[str, Any]
TESTS_FILE = "tests-inspector.yaml"  # a file of its own, so that no hand-written one is rewritten


class _NewTest(BaseModel):
    conversation: str
    name: str = ""


def owner_routes(roster: Roster, store: Store, guard: Guard) -> APIRouter:
    router = APIRouter(prefix="/admin", dependencies=[Depends(guard.check_owner)])

    @router.get("/assistants")
    def assistants() -> list[Json]:
        return [
            {
                "name": served.agent.assistant.name,
                "description": served.agent.assistant.description,
                "greeting": served.agent.greeting(),
                "loaded": served.loaded,
                "problem": served.problem,
            }
            for served in roster.served
        ]

    @router.get("/analytics")
    def analytics(assistant: str, days: Annotated[float, Query(gt=0)] = 30) -> Json:
        with store.archive() as archive:
            return archive.analytics(roster.find(assistant).agent.assistant.name, days)

    @router.post("/tests")
    async def add_test(request: Request) -> Json:
        return await run_in_threadpool(save_test, await read_json(request, _NewTest))

    def save_test(test: _NewTest) -> Json:
        with store.turns() as turns:
            branch = turns.branch(test.conversation) if test.conversation.isalnum() else []
        if not branch:
            raise ApiError(404, "conversation_not_found", "There is no such conversation.", "conversation")
        steps = [(turn.message, turn.record) for turn in branch]
        text = as_test(test.name.strip() or branch[0].message, branch[0].clock, steps)
        source = roster.find(branch[0].assistant).agent.assistant.path
        if not source or source.resolve().is_relative_to(ASSISTANTS.resolve()):
            return {"yaml": text, "file": None}  # a bundled assistant is not the owner's to change
        path = source.with_name(TESTS_FILE)
        try:
            with path.open("a", encoding="utf-8") as file:
                file.write(f"\n{text}")
        except OSError:
            return {"yaml": text, "file": None}
        return {"yaml": text, "file": str(path)}

    return router
