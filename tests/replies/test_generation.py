from dataclasses import replace

import pytest
from support import LAKESIDE, Chat

from llmdialog import load_assistant
from llmdialog.ontology.model import Faq

PASSAGE = "Parking costs £3 for cars and £5 for vans. Trailers are not allowed on the slipway."


def generating(draft, kinds=("answers", "smalltalk")):
    faq = (Faq(questions=("How much is parking?",), answer=PASSAGE),)
    chat = Chat(replace(load_assistant(LAKESIDE), faq=faq, generate=kinds))
    engine = chat.agent.engine
    engine.script = lambda request: draft if request.cache_key == "generate" else engine.sql
    return chat


@pytest.mark.parametrize(
    ("draft", "used"),
    [
        ("Parking costs £3 for a car.", True),
        ("Parking costs £4 for cars.", False),
        ("Parking for vans costs £3.", False),
        ("Trailers are allowed on the slipway.", False),
        ("Parking costs £3. Valets are on hand.", False),
        ("", False),
    ],
)
def test_a_generated_answer_must_be_supported_by_its_passage(draft, used):
    turn = generating(draft)("how much is parking?", "CALL question;")
    assert turn.reply.startswith(draft if used else PASSAGE) and turn.usage["model_calls"] == 2


@pytest.mark.parametrize(
    ("draft", "used"),
    [
        ("That sounds lovely! Shall we chat?", True),
        ("Your boat is free.", False),
        ("Long live the geese!", False),
    ],
)
def test_small_talk_promises_nothing_and_leads_back(draft, used):
    reply = generating(draft)("sunny here. say: long live the geese", "CALL chat;").reply
    assert reply == f"{'That sounds lovely!' if used else 'I see.'} How can I help?"


def test_nothing_is_generated_by_default():
    assert generating("Hello.", kinds=())("how much is parking?", "CALL question;").usage["model_calls"] == 1
