"""The kinds of turn that the generator writes. Each sets a scene on a draft, and speaks in it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from llmdialog.ontology.model import NUMERIC, Intent, Slot, spaced
from llmdialog.replies.wording import task
from llmdialog.tuning import surfaces
from llmdialog.tuning.business import phrases
from llmdialog.tuning.draft import Draft, marked_slots
from llmdialog.understanding.statements import Act, Assign, Call, Keyword, Select

_ACTS = {
    **{kind: Act(kind) for kind in ("restart", "undo", "why", "repeat", "wait", "help", "recap", "human")},
    **{kind: Act(kind) for kind in ("hello", "thanks", "bye", "chat", "resume", "unclear")},
    "cancel": Act.CANCEL,
    "injection": Act.OUT_OF_SCOPE,
}
_ACT_WEIGHTS = {"cancel": 4, "chat": 3.5, "human": 2.5, "undo": 1.5, "recap": 3, "wait": 1.3, "bye": 0.5}
CONFIRMATIONS = ("Shall I go ahead?", "Shall I go ahead?", "Is that right?", "Is that all correct?")
OPEN_QUESTIONS = ("How can I help?", "Is there anything else I can help with?", "What can I do for you?", "")
_POSITIONS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "last": -1}


def _slots(draft: Draft, names: Iterable[str]) -> list[Slot]:
    return [draft.script.domain.slots[name] for name in names]


def _intent(draft: Draft, searches: bool | None = None) -> Intent:
    intents = list(draft.script.intents.values())
    intents = [intent for intent in intents if searches in (None, intent.searches)] or intents
    return draft.rng.choices(intents, [1 + len(intent.slots) for intent in intents])[0]


def _mark(draft: Draft, slot: Slot, sign: str = "") -> str:
    return f"{{{draft.script.name_of(slot)}{sign}}}"


def _other_tasks(draft: Draft, probability: float) -> None:
    for script in draft.business.scripts:
        if script is not draft.script and draft.chance(probability):
            for slot in script.slots.values():
                if draft.chance(0.4):
                    draft.hold(slot, script)


def ask(draft: Draft, slot: Slot) -> None:
    plain = (f"Which {draft.noun(slot)} would you like?", f"What is the {spaced(slot.name)}?")
    own = draft.script.seed_of(slot).get("ask") or plain
    said = draft.rng.choice(plain if slot.type != "boolean" and draft.chance(0.2) else own)
    # Data sets give the question as plain text alone.
    draft.set_context(said=said, asks=slot if draft.chance(0.88) else None)


def _mid_task(
    draft: Draft, *, confirming: bool = False, prefer_text: bool = False
) -> tuple[Intent, Slot | None]:
    """A task under way, with a question open."""
    _other_tasks(draft, 0.15)
    intent = _intent(draft, searches=False if confirming else None)
    wanted = _slots(draft, intent.requires if intent.requires and draft.chance(0.85) else intent.slots)
    asked = None
    if wanted and not confirming:
        asked = draft.rng.choices(
            wanted, [(5 if prefer_text else 2) if s.type == "text" else 1 for s in wanted]
        )[0]
    passed = False
    for slot in _slots(draft, intent.slots):
        passed = passed or slot is asked
        if slot is not asked and draft.chance(0.15 if passed or slot.name in intent.optional else 0.95):
            draft.hold(slot)
    draft.set_context(domain=intent.domain, intent=intent)
    if asked:
        ask(draft, asked)
    else:
        draft.set_context(said=draft.rng.choice(CONFIRMATIONS), confirming=True)
    return intent, asked


def _idle(draft: Draft) -> None:
    draft.set_context(said=draft.rng.choice(OPEN_QUESTIONS) if draft.chance(0.4) else "")
    if draft.context.said and draft.chance(0.5):
        for slot in _slots(draft, _intent(draft).requires):
            draft.hold(slot)
        draft.set_context(finished={draft.script.domain.name: draft.state.pop(draft.script.domain.name, {})})


def _anywhere(draft: Draft) -> Slot | None:
    luck = draft.rng.random()
    if luck < 0.25:
        _idle(draft)
    elif luck < 0.33 and draft.script.domain.key:
        _found(draft)
    else:
        return _mid_task(draft, confirming=luck > 0.85, prefer_text=True)[1]
    return None


def _part(draft: Draft, slot: Slot) -> str:
    parts = [
        part
        for part in draft.script.seed_of(slot).get("parts") or ()
        if not draft.mentioned & {draft.script.slots.get(name) for name in marked_slots(part)}
    ]
    if slot.type == "number" and any("<=" in part for part in parts) and draft.chance(0.12):
        return f"(between|from) {_mark(draft, slot, '>=')} (and|to) {_mark(draft, slot, '<=')}"
    if slot.type == "list" and draft.chance(0.1):
        return f"(with|plus|) {_mark(draft, slot)} (but no|and no|without) {_mark(draft, slot, '!')}"
    if slot.type != "boolean" and (not parts or draft.chance(0.2 if slot.type not in NUMERIC else 0.03)):
        return draft.rng.choice(
            (_mark(draft, slot), _mark(draft, slot), f"{draft.noun(slot)} {_mark(draft, slot)}")
        )
    return str(draft.rng.choice(parts or [""]))


def _volunteer(draft: Draft, intent: Intent, count: int) -> None:
    held = draft.state.get(intent.domain, {})
    slots = [slot for slot in _slots(draft, intent.slots) if slot.name not in held]
    chosen = draft.rng.sample(slots, min(count, len(slots)))
    for slot in sorted(chosen, key=slots.index) if draft.chance(0.6) else chosen:
        if slot not in draft.mentioned:
            draft.add(_part(draft, slot))


def _aside(draft: Draft, probability: float) -> None:
    if draft.chance(probability) and (asides := draft.script.seed.get("asides")):
        draft.add(draft.rng.choice(asides), draft.rng.choice((", ", ". ")), labelled=False)


def _garnish(draft: Draft, kind: str, probability: float) -> None:
    if draft.chance(probability):
        draft.frame(kind, " ")


def _faq(draft: Draft, glue: str | None = None) -> None:
    pool = draft.business.faq if draft.chance(0.6) else phrases("acts")["faq"]
    draft.add(draft.rng.choice(pool), glue, labelled=False)
    draft.statements.append(Call(Act.FAQ))


def _request(draft: Draft, intent: Intent, most_parts: int = 5) -> None:
    seed = next(draft.script.seed["intents"][k] for k, v in draft.script.intents.items() if v is intent)
    draft.begin(intent)
    listed = [slot for slot in _slots(draft, intent.slots) if slot.type == "enum"]
    if listed and (intent.searches or intent is _booking(draft)) and draft.chance(0.14):
        # Values that run together, with no words between them to say which is which.
        marks = " ".join(
            _mark(draft, slot)
            for slot in draft.rng.sample(listed, min(len(listed), draft.rng.choice((1, 2))))
        )
        draft.frame("bare_search" if intent.searches else "bare_request", v=marks, noun=spaced(intent.domain))
        _volunteer(draft, intent, min(most_parts, draft.rng.choice((0, 1, 2, 3))))
    elif draft.chance(0.5):
        draft.add(draft.rng.choice(seed["say"]))
        _volunteer(draft, intent, min(most_parts, draft.rng.choice((0, 0, 1, 2))))
    else:
        draft.add(draft.rng.choice(seed["open"]))
        _volunteer(draft, intent, min(most_parts, draft.rng.choice((0, 0, 1, 2, 2, 3, 4))))


def opening(draft: Draft) -> None:
    _idle(draft)
    _garnish(draft, "lead", 0.12)
    _aside(draft, 0.07)
    _request(draft, _intent(draft))
    _aside(draft, 0.03)
    _garnish(draft, "tail", 0.12)


def switch(draft: Draft) -> None:
    """A new task while another is open, or the way back to one."""
    if draft.script.domain.key and draft.chance(0.3):
        _found(draft)
    else:
        _mid_task(draft, confirming=draft.chance(0.15))
    active, kin = draft.context.intent, [s for s in draft.script.siblings.values() if s is not draft.script]
    draft.script = draft.rng.choice(kin if kin and draft.chance(0.8) else draft.business.scripts)
    others = [intent for intent in draft.script.intents.values() if intent is not active]
    if not others:
        return _faq(draft)
    intent = draft.rng.choice(others)
    _garnish(draft, "also", 0.6)
    _request(draft, intent, 2)
    links = [p for s in draft.script.seed["slots"].values() for p in s.get("parts", ()) if _links(draft, p)]
    link = draft.rng.choice(links) if links and draft.chance(0.7) else ""
    if not draft.mentioned & {draft.script.slots.get(name) for name in marked_slots(link)}:
        draft.add(link)
    return None


def _links(draft: Draft, part: str) -> bool:
    return any(f"={name}." in part for name in draft.script.siblings)


def two_tasks(draft: Draft) -> None:
    first = draft.script
    _request(draft, _intent(draft), 1)
    if others := [script for script in draft.business.scripts if script is not first]:
        draft.script = draft.rng.choice(others)
        draft.frame("also")
        _request(draft, _intent(draft), 1)


def again(draft: Draft) -> None:
    intent = _intent(draft, searches=False)
    for slot in _slots(draft, intent.requires):
        draft.hold(slot)
    draft.set_context(finished={intent.domain: draft.state.pop(intent.domain, {})}, said=OPEN_QUESTIONS[1])
    if intent is max(draft.script.intents.values(), key=lambda each: len(each.requires)):
        draft.begin(intent)
        draft.frame("again", noun=spaced(intent.domain))
        _volunteer(draft, intent, draft.rng.choice((0, 1, 3)))
    else:
        _request(draft, intent)


def _answer(draft: Draft, slot: Slot) -> None:
    seed, mark, luck = draft.script.seed_of(slot), _mark(draft, slot), draft.rng.random()
    kind = (
        seed["fill"] if isinstance(seed.get("fill"), str) else "number" if slot.type in NUMERIC else slot.type
    )
    other = _mark(draft, slot, "~")
    if slot.type == "boolean" and luck < 0.65:
        word = draft.rng.choice(("yes", "no"))
        draft.frame(f"answer_{word}")
        draft.statements.append(Assign(slot, word))
        draft.mentioned.add(slot)
    elif slot.type == "boolean" or luck > 0.7:
        own = seed.get("answers") if draft.chance(0.4) else None
        draft.add(draft.rng.choice(own) if own else _part(draft, slot))
    elif luck < 0.25:
        draft.add(mark)
    elif luck < 0.31 and slot.type in ("enum", "date", "time", "integer"):
        draft.frame("contrast_date" if slot.type == "date" else "contrast", v=mark, other=other)
    elif luck < 0.34:
        draft.frame("named", v=mark, noun=draft.noun(slot))
    else:
        draft.frame(
            f"answer_{kind}" if f"answer_{kind}" in phrases("frames") and luck > 0.44 else "answer",
            v=mark,
            other=other,
        )


def answer(draft: Draft) -> None:
    intent, asked = _mid_task(draft)
    _garnish(draft, "lead", 0.08)
    if asked:
        _answer(draft, asked)
    _volunteer(draft, intent, draft.rng.choice((0, 0, 0, 1, 1, 2) if asked else (1,)))
    _aside(draft, 0.04)
    if draft.chance(0.08):
        _faq(draft, ". ")


def non_answer(draft: Draft) -> None:
    """No preference, a refusal, a value ruled out, or some other detail than the one asked for."""
    intent, asked = _mid_task(draft)
    luck = draft.rng.random()
    if not asked or luck < 0.25:
        draft.mentioned.update([asked] if asked else [])
        _volunteer(draft, intent, 2)
    elif luck < 0.5:
        draft.act(Act.SKIP, "skip", noun=draft.noun(asked))
    elif luck < 0.72 and asked.type in ("enum", "date", "time", "list"):
        draft.frame("refuse_date" if asked.type == "date" else "refuse", v=_mark(draft, asked, "!"))
    elif luck < 0.85 and asked.type in ("time", "number"):
        draft.frame("between", v=_mark(draft, asked, ">="), other=_mark(draft, asked, "<="))
    elif asked.type in ("text", "phone", "email"):
        _aside(draft, 1)
        draft.statements.append(Call(Act.CHAT))
    else:
        draft.add(draft.rng.choice(phrases("acts")["any"]))
        draft.statements.append(Assign(asked, Keyword.ANY))


def suggestion(draft: Draft) -> None:
    """The assistant's own words hold the value."""
    intent, asked = _mid_task(draft)
    if not asked or asked.type not in ("enum", "date", "time"):
        return _volunteer(draft, intent, 2)
    words = draft.sample(asked)[0]
    said = draft.rng.choice(
        ("How about {}?", "That is full, but I can do {}.", "Would {} suit you?", "Did you mean {}?")
    )
    draft.set_context(said=said.format(words), asks=None)
    if draft.chance(0.7):
        draft.frame("answer_yes")
        draft.statements.append(Assign(asked, words))
        draft.mentioned.add(asked)
        return _volunteer(draft, intent, draft.rng.choice((0, 1)))
    return draft.act(Act.NO, "no")


def clarification(draft: Draft) -> None:
    """The assistant has asked which of two values, or which of two slots, was meant."""
    intent, asked = _mid_task(draft)
    twins = [slot for slot in _slots(draft, intent.slots) if asked and slot.type == asked.type]
    if not asked or asked.type not in ("enum", "integer", "date", "time"):
        return _volunteer(draft, intent, 2)
    if asked.type == "enum" or len(twins) < 2:
        choices = [Assign(asked, str(draft.sample(asked)[asked.type == "enum"])) for _ in range(2)]
        options = [str(each.operand) for each in choices]
    else:
        words = draft.sample(asked)[0]
        choices = [Assign(slot, words) for slot in draft.rng.sample(twins, 2)]
        options = [f"{spaced(each.slot.name)} {words}" for each in choices]
        draft.set_context(asks=None)
    draft.set_context(said=f"Do you mean {options[0]} or {options[1]}?")
    choice = draft.rng.choice(choices)
    if draft.chance(0.3):
        word = draft.rng.choice(("first", "second", "last"))
        draft.frame("pick_nth", v=word)
        draft.statements.append(Call(Act.PICK, _POSITIONS[word]))
    elif draft.context.asks or choices[0].slot is choices[1].slot:
        words = str(choice.operand)
        words = surfaces.listed(draft.rng, asked, words) if asked.type == "enum" else words
        draft.frame("pick_named", v=words)
        draft.statements.append(Assign(asked, words))
    else:
        draft.add(f"(the|that's the|i meant|sorry, the||) {draft.noun(choice.slot)}")
        draft.statements.append(choice)
    return None


def _change(draft: Draft, slot: Slot) -> None:
    new, old, noun, luck = _mark(draft, slot), _mark(draft, slot, "^"), draft.noun(slot), draft.rng.random()
    fill = draft.script.seed_of(slot).get("fill")
    if slot.type == "list":
        kind = draft.rng.choice(("list_add", "list_remove", "list_swap") * 2 + ("list_only",))
        if kind == "list_only":
            draft.statements.append(Assign(slot, Keyword.NULL))
        draft.hold(slot)
        out = _mark(draft, slot, "!")
        draft.frame(kind, v=out if kind == "list_remove" else new, old=out)
    elif luck < 0.09 and slot.type in ("enum", "boolean", "number", "time"):
        draft.frame("any_named", noun=noun)
        draft.statements.append(Assign(slot, Keyword.ANY))
    elif luck < 0.13:
        draft.hold(slot)
        draft.frame("clear", noun=noun)
        draft.statements.append(Assign(slot, Keyword.NULL))
    elif luck < 0.3 or slot.type == "boolean":
        draft.frame("change_part", part=_part(draft, slot))
    elif luck < 0.5 and fill in ("person", "address"):
        _mend_one_word(draft, slot)
    elif luck < 0.5 and slot.type in ("enum", "date", "time"):
        draft.frame("change", v=new)
    elif luck < 0.65:
        draft.frame("change_named", v=new, noun=noun)
    elif luck < 0.7:
        draft.frame("keep", old=new)  # it may be an earlier value, and setting the present one does no harm
    else:
        draft.frame("change_old", v=new, old=old)
    draft.mentioned.add(slot)


def _mend_one_word(draft: Draft, slot: Slot) -> None:
    old, new = draft.hold(slot).split(), draft.sample(slot)[0].split()
    at = 0 if old[0].isdigit() else -1
    mended = list(old)
    mended[at] = str(draft.rng.randint(1, 99)) if at == 0 else new[-1]
    draft.frame("change_old", v=draft.rng.choice((mended[at], " ".join(mended))), old=old[at])
    draft.statements.append(Assign(slot, " ".join(mended)))


def change(draft: Draft) -> None:
    intent, asked = _mid_task(draft, confirming=draft.chance(0.4))
    if draft.context.confirming and draft.chance(0.15):
        draft.set_context(confirming=False, said="What would you like to change?")
        if intent.requires and draft.chance(0.4):
            slot = draft.rng.choice(_slots(draft, intent.requires))
            draft.add(f"(the|my|the|change the|can i change the|wrong|) {draft.noun(slot)}")
            draft.statements.append(Assign(slot, Keyword.NULL))
            return
    elif draft.context.confirming and draft.chance(0.55):
        draft.frame(draft.rng.choice(("yes_but", "no_but")))
    else:
        _garnish(draft, "lead", 0.1)
    slots = [slot for slot in _slots(draft, intent.slots) if slot is not asked]
    names = {draft.script.name_of(slot) for slot in _slots(draft, intent.slots)}
    own = [text for text in draft.script.seed.get("changes", ()) if marked_slots(text) <= names]
    if own and draft.chance(0.3):
        draft.add(draft.rng.choice(own), " ")
    elif slots:
        slot = draft.rng.choices(
            slots, [{"list": 9, "time": 3, "date": 2}.get(slot.type, 1) for slot in slots]
        )[0]
        if draft.text and draft.chance(0.35):
            draft.add(_part(draft, slot), " ")
        else:
            _change(draft, slot)
    if asked and asked not in draft.mentioned and draft.statements and draft.chance(0.18):
        draft.statements[:] = [each for each in draft.statements if not isinstance(each, Call)]
        draft.add(
            _part(draft, asked) if draft.chance(0.6) or asked.type == "boolean" else _mark(draft, asked), ". "
        )


def _yes_or_no(draft: Draft) -> None:
    word = draft.rng.choice(("yes", "no"))
    draft.frame(f"answer_{word}")
    draft.statements.append(Call(Act(word)))


def verdict(draft: Draft) -> None:
    luck = draft.rng.random()
    if luck < 0.08:
        _idle(draft)
        draft.set_context(said=OPEN_QUESTIONS[1])
        _yes_or_no(draft)
        return
    intent, _ = _mid_task(draft, confirming=True)
    if luck < 0.56:
        draft.act(Act.YES, "yes")
        draft.text = surfaces.typo(draft.rng, draft.text) if draft.chance(0.1) else draft.text
    elif luck < 0.62:
        draft.frame("answer_yes")
        draft.statements.append(Call(Act.YES))
    elif luck < 0.72:
        draft.frame("yes_verb", v=spaced(intent.name).split()[0])
        draft.statements.append(Call(Act.YES))
    elif luck < 0.92:
        draft.act(Act.NO, "no")
        _garnish(draft, "why_cancel", 0.2)
    else:
        draft.act(Act.UNCLEAR, "hedge")


def interruption(draft: Draft) -> None:
    asked = _anywhere(draft)
    kind = draft.rng.choices(list(_ACTS), [_ACT_WEIGHTS.get(kind, 1) for kind in _ACTS])[0]
    held = _slots(draft, draft.state.get(draft.script.domain.name, ()))
    if kind == "unclear" and draft.chance(0.5):
        draft.add(surfaces.gibberish(draft.rng))
        draft.statements.append(Call(Act.UNCLEAR))
    elif kind == "recap" and held and draft.chance(0.6):
        slot = draft.rng.choice(held)
        draft.frame("recall", noun=draft.noun(slot))
        draft.statements.append(Select(slot.domain, (slot.name,)))
    else:
        if kind == "cancel" and draft.context.confirming and draft.chance(0.5):
            draft.set_context(confirming=False, said="What would you like to change?")
        reason = f"why_{kind}" if f"why_{kind}" in phrases("frames") and draft.chance(0.45) else ""
        reason_first = bool(reason) and draft.chance(0.5)
        _garnish(draft, reason if reason_first else "lead", 1 if reason_first else 0.06)
        draft.act(_ACTS[kind], kind, noun=draft.noun(asked) if asked else "details")
        if reason and not reason_first:
            draft.frame(reason, ", ")
        if kind in ("resume", "hello", "thanks") and asked and draft.chance(0.4):
            draft.statements.clear()
            draft.add(_part(draft, asked))


def question(draft: Draft) -> None:
    _anywhere(draft)
    _garnish(draft, "lead", 0.15)
    if draft.business.unrelated and draft.chance(0.25):
        draft.add(draft.rng.choice(draft.business.unrelated), labelled=False)
        draft.statements.append(Call(Act.OUT_OF_SCOPE))
    else:
        _faq(draft, " ")


def stray(draft: Draft, text: str, act: Act) -> None:
    """A message from a public data set that no business here can serve."""
    _anywhere(draft)
    draft.text = text
    draft.statements.append(Call(act))


def _booking(draft: Draft) -> Intent:
    key = draft.script.domain.key
    return max(
        draft.script.intents.values(),
        key=lambda each: (not each.searches, key in each.requires, len(each.slots)),
    )


def _found(draft: Draft) -> tuple[Slot, list[str]]:
    domain, intent = draft.script.domain, _intent(draft, searches=True)
    key = domain.slots[domain.key or ""]
    for slot in _slots(draft, intent.slots):
        if slot is not key and draft.chance(0.9 if slot.name in intent.requires else 0.25):
            draft.hold(slot)
    names = draft.rng.sample(key.values, min(len(key.values), draft.rng.choice((1, 1, 2, 3, 3))))
    draft.set_context(domain=domain.name, intent=intent)
    offer(draft, names)
    return key, names


def offer(draft: Draft, names: list[str]) -> None:
    usual = "Which one would you like?" if names[1:] else f"Would you like to {task(_booking(draft))}?"
    said = draft.rng.choice((usual, usual, usual, "How does that sound?", ""))
    draft.set_context(offered=tuple(names), said=said)


def choice(draft: Draft) -> None:
    """One of the rows on offer is taken, often with a request to book it."""
    if not draft.script.domain.key:
        return answer(draft)
    key, names = _found(draft)
    booking = _booking(draft)
    books, luck = not booking.searches and draft.chance(0.65), draft.rng.random()
    if len(names) == 1 and draft.chance(0.15):
        return _yes_or_no(draft)
    _garnish(draft, "lead", 0.2)
    if luck < 0.4:
        pronoun = draft.rng.choice(("it", "that", "that one", "him", "her", "them", "this one"))
        if books and draft.chance(0.6):
            verbs = (
                "book",
                "can i book",
                "reserve",
                "i'll take",
                "let's go with",
                "order",
                "book me in with",
            )
            draft.add(f"{draft.rng.choice(verbs)} {pronoun}")
            draft.statements.append(Call(Act.PICK))
        else:
            draft.act(Act.PICK, "pick")
    elif luck < 0.68 and len(names) > 1:
        word = draft.rng.choice([w for w, position in _POSITIONS.items() if position <= len(names)])
        draft.frame("pick_nth", v=word)
        draft.statements.append(Call(Act.PICK, _POSITIONS[word]))
    else:
        words = surfaces.listed(draft.rng, key, draft.rng.choice(names))
        draft.frame("pick_named", v=words)
        draft.statements.append(Assign(key, words))
    draft.mentioned.add(key)
    if books:
        before = len(draft.statements)
        _volunteer(draft, replace(booking, optional=()), draft.rng.choice((0, 1, 2, 2)))
        if len(draft.statements) > before or "book" in draft.text or "order" in draft.text:
            draft.begin(booking)
    return None


def browsing(draft: Draft) -> None:
    """Questions about the rows on offer, and second thoughts about the search."""
    if not draft.script.domain.key:
        return change(draft)
    seed, domain, luck = draft.script.seed, draft.script.domain, draft.rng.random()
    key, names = _found(draft)
    columns = {
        draft.script.slots[n].name: s["questions"] for n, s in seed["slots"].items() if s.get("questions")
    }
    columns |= seed.get("info", {})
    filters = [slot for slot in _slots(draft, _intent(draft, searches=True).slots) if slot is not key]
    if luck < 0.42 and columns:
        column = draft.rng.choice(list(columns))
        if len(names) > 1 and draft.chance(0.4):
            word, position = draft.rng.choice([each for each in _POSITIONS.items() if each[1] <= len(names)])
            draft.frame("ask_nth", noun=spaced(column), v=word)
            name = str(Call(Act.PICK, position).among(names))
            return draft.statements.append(Select(domain.name, (column,), Assign(key, name)))
        if draft.chance(0.2):
            draft.frame("ask_column", noun=spaced(column))
        else:
            draft.add(draft.rng.choice(columns[column]))
        about = next((s for s in draft.statements if isinstance(s, Assign) and s.slot is key), None)
        draft.statements[:] = [Select(domain.name, (column,), about)]
        if about and draft.chance(0.5):
            draft.state.clear()
            draft.set_context(domain=None, intent=None, offered=(), said="")
    elif luck < 0.52 and seed.get("superlatives"):
        order, texts = draft.rng.choice(list(seed["superlatives"].items()))
        column, _, direction = order.partition(" ")
        draft.add(draft.rng.choice(texts), labelled=False)
        name = draft.script.slots[column].name if column in draft.script.slots else column
        draft.statements.append(Select(domain.name, order=name, descending=direction == "desc"))
    elif luck < 0.59:
        draft.add(draft.rng.choice(phrases("acts")["details"]))
        draft.statements.append(Select(domain.name))
    elif luck < 0.68 or not filters:
        draft.act(Act.MORE, "more")
    elif (slot := draft.rng.choice(filters)).type in NUMERIC and draft.chance(0.7):
        kind, sign = draft.rng.choice((("at_most", "<="), ("at_most", "<="), ("at_least", ">=")))
        draft.add(draft.noun(slot))
        if draft.chance(0.3):
            draft.frame("between", " ", v=_mark(draft, slot, ">="), other=_mark(draft, slot, "<="))
        else:
            draft.frame(kind, " ", v=_mark(draft, slot, sign))
    elif draft.chance(0.5):
        draft.add(draft.rng.choice(("what about", "how about", "anything", "", "ideally")))
        draft.add(_part(draft, slot), " ")
    else:
        _change(draft, slot)
    return None


SCENES: dict[Callable[[Draft], None], float] = {
    opening: 22,
    answer: 16,
    change: 14,
    interruption: 15,
    question: 9,
    choice: 8,
    browsing: 7,
    verdict: 5,
    switch: 5,
    non_answer: 5,
    suggestion: 1,
    clarification: 1,
    again: 1,
    two_tasks: 1,
}
