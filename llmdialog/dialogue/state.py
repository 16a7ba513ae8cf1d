"""Everything that a conversation remembers. It is plain data, so it can be stored and copied."""

from datetime import datetime

from pydantic import BaseModel

from llmdialog.ontology.model import Assistant, Domain, Row, Slot, Value, Values
from llmdialog.understanding.belief import Belief
from llmdialog.understanding.context import Context


class Frames(BaseModel):
    """What undo brings back."""

    values: dict[str, Values] = {}  # by domain
    tasks: list[str] = []  # `domain.intent`, the active one last
    withdrawn: list[str] = []  # slots that were cleared or refused, so they are asked for and not assumed


class Offer(BaseModel):
    domain: str
    rows: list[Row]
    order: str = ""
    seen: int = 0  # how many of the matches have been shown


class Confirmation(BaseModel):
    """A read-back. Its token is spent by the action, so no retry or branch can run it twice."""

    intent: str
    arguments: Values
    token: str


class Proposal(BaseModel):
    """What a yes to the last question would do, short of an action."""

    intent: str | None = None
    values: dict[str, Value | None] = {}  # by `domain.slot`


class Expectation(BaseModel):
    """The question that the last reply left open."""

    said: str = ""
    asks: str | None = None
    choices: tuple[tuple[str, Value], ...] = ()  # the `domain.slot` and value of each alternative
    confirmation: Confirmation | None = None
    proposal: Proposal | None = None
    last_call: bool = False  # "anything else?" after a search, which stays open for a late pick


class DialogueState(BaseModel):
    frames: Frames = Frames()
    history: list[Frames] = []
    belief: Belief = {}
    finished: dict[str, Values] = {}  # the last completed task of each domain
    references: dict[str, str] = {}  # the last reference that each intent gave out or had looked up
    enquired: dict[str, Values] = {}  # what a quote or a check was about, by domain, for a booking to follow
    offer: Offer | None = None
    listed: Offer | None = None  # the last list, which "no, the second" still means once a row is chosen
    expectation: Expectation = Expectation()
    reply: str = ""
    tables: tuple[str, ...] = ()
    declined: bool = False  # the read-back got a no, and nothing has changed since
    loaded: str | None = None  # the reference of the record that is being changed
    failures: int = 0  # turns in a row that got nowhere
    wrong_references: int = 0

    @property
    def values(self) -> dict[str, Values]:
        return {domain: dict(values) for domain, values in self.frames.values.items() if values}

    def get(self, slot: Slot) -> Value | None:
        return self.frames.values.get(slot.domain, {}).get(slot.name)

    def put(self, slot: Slot, value: Value | None) -> None:
        values = self.frames.values.pop(slot.domain, {})
        self.frames.values[slot.domain] = values  # the latest domain goes last
        if value is None:
            values.pop(slot.name, None)
        else:
            values[slot.name] = value

    def fitted_to(self, assistant: Assistant) -> "DialogueState":
        """A copy, less whatever an edit of the assistant's file has taken away."""
        state = self.model_copy(update={"history": []}).model_copy(deep=True)
        state.history = list(self.history)  # never changed in place
        state.frames = _fitted(state.frames, assistant)
        if state.offer and not getattr(assistant.domains.get(state.offer.domain), "table", None):
            state.offer = None
        if state.listed and not getattr(assistant.domains.get(state.listed.domain), "table", None):
            state.listed = None
        return state

    def context(self, assistant: Assistant, now: datetime) -> Context:
        intent = assistant.intent(self.frames.tasks[-1]) if self.frames.tasks else None
        offer, expectation = self.offer, self.expectation
        return Context(
            now=now,
            state=self.values,
            finished=self.finished,
            domain=intent.domain if intent else offer.domain if offer else None,
            intent=intent,
            said=expectation.said,
            asks=assistant.slot(expectation.asks or ""),
            confirming=expectation.confirmation is not None,
            offered=tuple(row_name(assistant.domains[offer.domain], row) for row in offer.rows)
            if offer
            else (),
            choices=tuple(str(value) for _, value in expectation.choices),
            tables=self.tables,
        )


def naming_column(domain: Domain) -> str:
    if domain.key:
        return str(domain.slots[domain.key].column)
    visible = {*domain.info, *(slot.column for slot in domain.filters)}
    return next(column for column in (domain.table.columns if domain.table else ()) if column in visible)


def row_name(domain: Domain, row: Row) -> str:
    return str(row.get(naming_column(domain), ""))


def _fitted(frames: Frames, assistant: Assistant) -> Frames:
    def allowed(slot: Slot | None, value: Value) -> bool:
        items = value if isinstance(value, list) else [value]
        if not slot or value == "dontcare":
            return bool(slot)
        listed = not slot.values or all(isinstance(item, str) and item in slot.value_set for item in items)
        return listed and isinstance(value, list) == (slot.type == "list")

    values = {
        domain: {name: v for name, v in values.items() if allowed(assistant.slot(f"{domain}.{name}"), v)}
        for domain, values in frames.values.items()
        if domain in assistant.domains
    }
    tasks = [task for task in frames.tasks if assistant.intent(task)]
    return Frames(values=values, tasks=tasks, withdrawn=frames.withdrawn)
