from dataclasses import replace

import pytest
from support import LAKESIDE, Chat

from llmdialog import load_assistant
from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot
from llmdialog.replies.faithful import is_faithful

TEMPLATE = "I found {count} trains from {origin} to {destination}."


@pytest.mark.parametrize(
    ("reworded", "faithful"),
    [
        ("There are {count} trains from {origin} to {destination}.", True),
        ("There are trains from {origin} to {destination}.", False),
        ("I found {count} trains from {destination} to {origin}.", False),
        ("I found {count} cheap trains from {origin} to {destination}.", False),
        ("I found {count} trains from {origin} to {destination} at 9.", False),
        ("I have not found {count} trains from {origin} to {destination}.", False),
        ("", False),
    ],
)
def test_a_rewording_may_not_lose_or_add_a_fact(reworded, faithful):
    assert is_faithful(TEMPLATE, reworded) == faithful


def rewording(draft):
    chat = Chat(replace(load_assistant(LAKESIDE), reword=True))
    engine = chat.agent.engine
    engine.script = lambda request: draft if request.cache_key == "reword" else engine.sql
    return chat


@pytest.mark.parametrize(
    ("draft", "reply"),
    [
        ("What kind of boat would you like?", "What kind of boat would you like?"),
        ("What kind of boat? They are free today!", "What kind of boat?"),
    ],
)
def test_the_template_is_the_fallback(draft, reply):
    assert rewording(draft)("boats", "UPDATE hire SET intent='find';").reply == reply


def test_the_read_back_is_never_reworded():
    assert rewording("OK?").up_to_the_read_back().usage["model_calls"] == 1


def test_a_users_text_is_never_a_template():
    assert "under the name {{ 7 * 7 }}." in Chat().up_to_the_read_back("{{ 7 * 7 }}").reply


def test_an_owner_can_reword_any_reply():
    chat = Chat(replace(load_assistant(LAKESIDE), replies={"confirm": "So: {{ details }}, yes?"}))
    assert (
        chat.up_to_the_read_back().reply
        == "So: Heron, on Friday 5 March at 10 am, under the name Ida Voss, yes?"
    )


def test_plurals():
    sql = "UPDATE cabin SET arrival='friday', departure='sunday', adults='2', children='1', name='Ida';"
    reply = Chat()("friday to sunday, 2 and 1, Ida", sql).reply
    assert "2 adults" in reply and "1 child." in reply


def test_options_are_not_listed_twice():
    sql = "UPDATE order SET intent='place', size='huge';"
    slots = {"size": Slot(domain="order", name="size", type="enum", values=("small", "large"))}
    intent = Intent(domain="order", name="place", requires=("size",), action=Action(kind="record"))
    domain = Domain(name="order", slots=slots, intents={"place": intent})
    reply = Chat(Assistant(name="shop", domains={"order": domain}))("a huge one", sql).reply
    assert reply == "I'm sorry, we don't have “huge”. Which size would you like: small or large?"


@pytest.mark.parametrize(("message", "start"), [("hiya, hows life", "I'm only"), ("lovely weather", "I see")])
def test_small_talk_answers_a_question_that_has_no_mark(message, start):
    assert Chat()(message, "CALL chat;").reply.startswith(start)
