"""How an assistant's conversations went. docs/serving.md defines each figure."""

from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from llmdialog.store.schema import turns, utc_now

IDLE = timedelta(minutes=30)  # after which an open question counts as a drop-out
MOST_MESSAGES = 50


def analytics(connection: sa.Connection, assistant: str, since: datetime) -> dict[str, Any]:
    def recent(*columns: Any) -> sa.Select:
        return sa.select(*columns).where(turns.c.assistant == assistant, turns.c.created >= since)

    def rows(query: sa.Select) -> list[dict[str, Any]]:
        return [row._asdict() for row in connection.execute(query)]

    count, people = sa.func.count(), sa.func.count(turns.c.conversation.distinct())
    total, fallbacks, conversations, handed_off = connection.execute(
        recent(count, count.filter(turns.c.fallback), people, people.filter(turns.c.handoff))
    ).one()

    touched = sa.union(
        recent(turns.c.conversation, turns.c.task, sa.literal(0).label("done")),
        recent(turns.c.conversation, turns.c.completed, sa.literal(1)),
    ).subquery()
    started = sa.func.count(touched.c.conversation.distinct()).label("started")
    tasks = rows(
        sa.select(touched.c.task, started, count.filter(touched.c.done == 1).label("completed"))
        .where(touched.c.task.is_not(None))
        .group_by(touched.c.task)
        .order_by(started.desc(), touched.c.task)
    )

    last = recent(sa.func.max(turns.c.id)).group_by(turns.c.conversation).correlate(None)
    idle = turns.c.created < utc_now() - IDLE
    drop_outs = rows(
        sa.select(turns.c.question, count.filter(idle).label("gone"), count.filter(~idle).label("waiting"))
        .where(turns.c.id.in_(last), turns.c.question.is_not(None))
        .group_by(turns.c.question)
        .order_by(count.desc(), turns.c.question)
    )

    not_understood = rows(
        recent(turns.c.message, count.label("times"))
        .where(turns.c.fallback)
        .group_by(turns.c.message)
        .order_by(count.desc(), sa.func.max(turns.c.id).desc())
        .limit(MOST_MESSAGES)
    )
    return {
        "conversations": conversations,
        "turns": total,
        "task_success": _share(sum(t["completed"] for t in tasks), sum(t["started"] for t in tasks)),
        "containment": _share(conversations - handed_off, conversations),
        "fallback_rate": _share(fallbacks, total),
        "tasks": tasks,
        "drop_outs": drop_outs,
        "not_understood": not_understood,
    }


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
