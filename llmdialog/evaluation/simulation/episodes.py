"""One simulated conversation, from the first message to its outcome."""

import json
from dataclasses import dataclass, replace
from typing import Any

from llmdialog.agent import Agent
from llmdialog.evaluation.simulation.user import Outcome, User
from llmdialog.ontology.model import Action, Assistant, Intent, Value
from llmdialog.turn import Turn

# Simulated users keep to their tasks, apart from a question from the FAQ now and then.
_FALLBACKS = {"not_understood", "out_of_scope", "chitchat", "faq"}


@dataclass(frozen=True)
class Exchange:
    message: str
    fell_back: bool  # the reply did not deal with the message
    turn: Turn
    checks: list[tuple[Value | None, Value | None]]  # for each slot, what was meant and what is held


@dataclass(frozen=True, kw_only=True)
class Episode:
    intent: str
    goal: list[dict[str, Any]]
    outcome: Outcome
    reason: str
    exchanges: list[Exchange]

    def transcript(self) -> str:
        lines = [
            f"goal: {each['intent']} {json.dumps(each['values'], ensure_ascii=False)}" for each in self.goal
        ]
        for each in self.exchanges:
            lines.append(f"user: {each.message}")
            lines += [f"  sql: {' '.join(each.turn.sql.split())}"] if each.turn.sql else []
            lines.append(f"  assistant: {each.turn.reply}")
        return "\n".join([*lines, f"✗ {self.reason}"] if self.reason else lines)

    def to_json(self) -> dict[str, Any]:
        turns = [{"user": each.message, **each.turn.to_json()} for each in self.exchanges]
        return {"goal": self.goal, "outcome": self.outcome, "reason": self.reason, "turns": turns}


def run_episode(agent: Agent, user: User) -> Episode:
    conversation, exchanges = agent.conversation(now=user.now), []
    message = user.opening()
    while not user.outcome:
        turn = conversation.send(message.text)
        astray = _FALLBACKS - ({"faq"} if message.act == "digress" else set())
        exchanges.append(Exchange(message.text, not astray.isdisjoint(turn.events), turn, user.checks(turn)))
        message = user.reply(turn) or message
    goal = [{"intent": task.intent.id, "values": task.wants | task.rethinks} for task in user.tasks]
    return Episode(
        intent=user.intent.id, goal=goal, outcome=user.outcome, reason=user.reason, exchanges=exchanges
    )


def rehearsal(assistant: Assistant) -> Assistant:
    """A copy that changes nothing outside: what would go to a back end is recorded, and nobody is called."""

    def harmless(intent: Intent) -> Intent:
        outside = intent.confirm and intent.action.kind in ("python", "http")
        return replace(intent, action=Action(kind="record"), say="") if outside else intent

    domains = {
        name: replace(domain, intents={key: harmless(intent) for key, intent in domain.intents.items()})
        for name, domain in assistant.domains.items()
    }
    return replace(assistant, domains=domains, handoff=None)
