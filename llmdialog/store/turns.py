"""The turns of served conversations, within one transaction."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from llmdialog.store.schema import turns, utc_now


@dataclass(frozen=True, kw_only=True)
class StoredTurn:
    id: int = 0
    parent: int | None = None
    leaf: bool = True  # no turn follows it yet
    assistant: str
    conversation: str
    name: str | None = None  # the id that the client gave the conversation

    # Digests by which a later request finds this turn.
    mark: str  # of the mark in its reply. Twins, which said and know the same, share one
    transcript: str  # of all that was said, up to its reply
    request: str  # of the request that it answered
    trail: str  # of each user message so far

    message: str
    record: dict[str, Any]
    state: dict[str, Any]
    token: str | None = None  # of the confirmation that it leaves open

    # For the owner's figures.
    task: str | None = None
    completed: str | None = None
    question: str | None = None
    fallback: bool = False
    handoff: bool = False

    clock: datetime  # the assistant's
    created: datetime = field(default_factory=utc_now)


# Built once: building a statement takes longer than running it.
_key = sa.bindparam("key", type_=sa.String)
_FIND = {
    by: turns.select().where(turns.c[by] == _key).order_by(turns.c.leaf.desc(), turns.c.id.desc()).limit(1)
    for by in ("mark", "transcript")
}
_LATEST = turns.select().where(turns.c.conversation == _key).order_by(turns.c.id.desc()).limit(1)
_ANSWER = (
    turns.select()
    .where(turns.c.parent == sa.bindparam("after"), turns.c.message == sa.bindparam("said"))
    .limit(1)
)
_twins = turns.alias()
_free_twin = (
    sa.select(_twins.c.id)
    .where(_twins.c.mark == _key, _twins.c.leaf == sa.true())
    .order_by(_twins.c.id.desc())
    .limit(1)
    .with_for_update(skip_locked=True)
)
_CLAIM = (
    turns.update()
    .where(turns.c.id == _free_twin.scalar_subquery())
    .values(leaf=False)
    .returning(turns.c.id, turns.c.conversation)
)


class Turns:
    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection

    def find(self, by: Literal["mark", "transcript"], digest: str) -> StoredTurn | None:
        return self._one(_FIND[by], key=digest)

    def latest(self, conversation: str) -> StoredTurn | None:
        return self._one(_LATEST, key=conversation)

    def answer_to(self, parent: StoredTurn, message: str) -> StoredTurn | None:
        return self._one(_ANSWER, after=parent.id, said=message)

    def add(self, turn: StoredTurn, parent: StoredTurn | None) -> StoredTurn:
        """It follows a twin of `parent` that nothing follows yet, so that two clients who have said
        the same keep a conversation each. If there is none, it is a branch from `parent`."""
        if parent:
            claimed = self._connection.execute(_CLAIM, {"key": parent.mark}).first() or parent
            turn = replace(turn, parent=claimed.id, conversation=claimed.conversation)
        values = {name: value for name, value in vars(turn).items() if name != "id"}
        return replace(turn, id=self._connection.scalar(turns.insert().returning(turns.c.id), values))

    def branch(self, conversation: str) -> list[StoredTurn]:
        """The turns that lead to the latest, oldest first."""
        rows = self._connection.execute(turns.select().where(turns.c.conversation == conversation))
        by_id: dict[int | None, StoredTurn] = {row.id: StoredTurn(**row._asdict()) for row in rows}
        path, at = [], max(filter(None, by_id), default=None)
        while turn := by_id.get(at):
            path.append(turn)
            at = turn.parent
        return path[::-1]

    def _one(self, query: sa.Executable, **values: object) -> StoredTurn | None:
        row = self._connection.execute(query, values).first()
        return StoredTurn(**row._asdict()) if row else None
