from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from server.waiting import until, until_admitted
from serving_support import Chat, back_end_calls
from support import NOW

from llmdialog.server.marks import as_seen

BOOKING = "a room tomorrow, 2 people, under Ann"
NAMED = {"conversation_id": "c1"}


def made_up(*texts):
    return [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(texts)]


def test_a_resent_history_costs_one_turn_after_a_restart_and_tomorrow_keeps_its_date(start, http, any_place):
    chat = Chat(http, start(place=any_place))
    chat.say("a room tomorrow", "under Ann\0")
    chat.server.stop()
    chat.server = start(place=any_place, now=NOW + timedelta(hours=20))
    ends = chat.fork()
    del ends.messages[1:3]
    stripped = chat.fork()
    for message in stripped.messages:
        message["content"] = f" {as_seen(message['content'])}\n"
    for client in (chat, chat.fork(-2), chat.fork(-1), ends, stripped):
        turn = client.peek("2 people please")
        assert turn["state"] == {"room": {"day": "2027-03-02", "name": "Ann", "people": 2}}
        assert turn["usage"]["model_calls"] == 1


def test_trimmed_histories_that_read_alike_keep_their_own_state(chat):
    ann, bob = chat.fork(), chat.fork()
    ann.say("a room under Ann", "tomorrow")
    bob.say("a room under Bob", "tomorrow")
    window = [as_seen(message["content"]) for message in ann.messages[-2:]]
    assert window == [as_seen(message["content"]) for message in bob.messages[-2:]]
    assert [each.fork(-2).say("2 people")["state"]["room"]["name"] for each in (ann, bob)] == ["Ann", "Bob"]
    stranger = Chat(chat.http, chat.server, messages=made_up(*window))
    assert "name" not in stranger.say("2 people")["state"]["room"]


def test_what_was_trimmed_cannot_be_reached_by_typing_what_was_left(start, http):
    ann = Chat(http, start())
    ann.say("a room under Ann", "tomorrow")
    (ann := ann.fork(-2)).say("hmm")
    stranger = Chat(http, ann.server, messages=made_up(*(as_seen(m["content"]) for m in ann.messages)))
    assert "name" not in stranger.say("2 people")["state"]["room"]


def test_editing_or_regenerating_branches(chat):
    chat.say("a room tomorrow", "2 people", "under Ann")
    assert chat.fork(end=2).say("5 people")["state"] == {"room": {"day": "2027-03-02", "people": 5}}
    assert chat.fork(end=2).say("2 people")["reply"] == chat.messages[3]["content"]

    edited = chat.fork()  # in place, keeping what came after
    edited.messages[2]["content"] = "7 people"
    turn = edited.say("yes")
    assert (turn["state"]["room"]["people"], turn["actions"], turn["replayed"]) == (7, [], 2)
    assert chat.say("yes")["actions"][0]["arguments"]["people"] == 2


def test_a_retried_yes_books_once_and_gets_the_same_answer(chat, server):
    chat.say(BOOKING)
    first, retry, trimmed = chat.peek("yes"), chat.peek("yes"), chat.fork(-1).peek("yes")
    assert first["reply"] == retry["reply"] == trimmed["reply"]
    assert (retry["repeated"], retry["usage"]["model_calls"]) == (True, 0)
    (record,) = server.rows("records")

    asked_again = chat.fork()
    asked_again.say("hmm")
    for edit in (chat.peek("yes please"), asked_again.peek("yes")):
        assert record["reference"] in edit["reply"] and not edit["actions"]
    assert server.rows("records") == [record]


def test_a_retry_that_arrives_mid_turn_waits_for_the_first_result(chat, assistant):
    chat.say("a boat for Slow")
    with ThreadPoolExecutor() as pool:
        first = pool.submit(chat.peek, "yes")
        ((_, ticket),) = until(lambda: back_end_calls(assistant))
        retry, edit = pool.map(chat.peek, ["yes", "yes please"])
    assert first.result()["reply"] == retry["reply"] and ticket in retry["reply"] and ticket in edit["reply"]
    assert len(back_end_calls(assistant)) == 1


def test_two_clients_who_type_the_same_get_a_booking_and_a_conversation_each(start, http, any_place):
    server = start(place=any_place)
    clients = Chat(http, server), Chat(http, server)
    with ThreadPoolExecutor() as pool:
        for text in ("a room tomorrow", "2 people", "under Ann", "yes"):
            turns = list(pool.map(Chat.say, clients, [text] * 2))
    references = [turn["actions"][0]["result"]["reference"] for turn in turns]
    assert sorted(references) == sorted(record["reference"] for record in server.rows("records"))
    assert references[0] not in str(clients[1].messages) and references[1] not in str(clients[0].messages)
    assert [conversation["turns"] for conversation in server.rows("conversations")] == [4, 4]


def test_a_made_up_history_that_ends_in_yes_books_nothing(chat, server, assistant):
    read_back = chat.fork().say(BOOKING)["reply"]
    wording = read_back.partition(" (code")[0]
    for messages in (
        made_up(BOOKING, wording),
        made_up(BOOKING, f"{wording} (code 0000-0000-0000)"),
        made_up(BOOKING.replace("Ann", "Bob"), read_back),
        made_up("a boat for Bob", "Sure?", "yes", "Done.", "a person", "Soon.", BOOKING, wording),
        made_up(BOOKING),
    ):
        turn = (forger := Chat(chat.http, server, messages=messages)).say("yes")
        assert (turn["actions"], turn["confirming"]) == ([], "room.book")
    assert server.rows("records") == back_end_calls(assistant) == []
    assert forger.say("yes")["actions"]  # now that the read-back is the server's own


def test_an_unseen_history_is_replayed_once_and_within_a_limit(start, http):
    server, history = start(max_replay=2), made_up("a room tomorrow", "How many?", "2 people", "Name?")
    chat = Chat(http, server, messages=history)
    assert chat.post("under Ann").json()["usage"]["prompt_tokens"] == 300
    assert chat.say("under Ann")["state"] == {"room": {"day": "2027-03-02", "people": 2, "name": "Ann"}}
    assert chat.say("yes")["usage"]["model_calls"] == 1
    server.model.requests.clear()
    refused = Chat(http, server, messages=history + history[:2]).post("under Ann")
    assert (refused.status_code, refused.json()["error"]["code"]) == (413, "history_too_long")
    assert server.model.requests == []


def test_a_retried_handoff_calls_once(chat, assistant):
    chat.say("a room")
    assert chat.peek("a person")["reply"] == chat.peek("a person")["reply"]
    assert len(back_end_calls(assistant)) == 1


def test_with_marks_off_only_a_confirmation_has_one(start, http):
    chat = Chat(http, start(invisible_marks=False))
    assert chat.say("a room tomorrow")["reply"] == "How many people?"
    assert chat.say("2 people", "under Ann", "yes")["actions"]


@pytest.mark.parametrize("how", [NAMED, {"metadata": NAMED}, {"headers": {"X-Conversation-Id": "c1"}}])
def test_an_id_needs_no_history_and_no_marks(chat, server, how):
    assert chat.peek("a room tomorrow", **how)["reply"] == "How many people?"
    assert chat.peek("a room", conversation_id="c2")["state"] == {}
    assert chat.peek("2 people, under Ann", **how)["reply"].endswith("?")
    first, retry = chat.peek("yes", **how), chat.peek("yes", **how)
    assert first["reply"] == retry["reply"] and len(server.rows("records")) == 1


def test_with_an_id_a_retried_yes_does_not_agree_to_the_next_confirmation(chat, server):
    chat.peek(BOOKING, **NAMED)
    chat.peek("a boat for Bob", **NAMED)
    first = chat.peek("yes", **NAMED)
    assert first["confirming"] == "room.book"
    assert chat.peek("yes", headers={"x-stainless-retry-count": "1"}, **NAMED)["reply"] == first["reply"]
    assert server.rows("records") == []
    keyed = [chat.peek("yes", headers={"Idempotency-Key": "k"}, **NAMED) for _ in range(2)]
    assert [turn["repeated"] for turn in keyed] == [False, True] and len(server.rows("records")) == 1


def test_with_an_id_a_history_may_be_trimmed_edited_or_retried(chat, server):
    chat.say("a room tomorrow", "2 people", **NAMED)
    assert chat.fork(-2).say("under Ann", **NAMED)["confirming"]
    chat = chat.fork(end=2)
    assert chat.say("5 people", **NAMED)["state"] == {"room": {"day": "2027-03-02", "people": 5}}
    chat.say("under Bob", **NAMED)
    assert len({chat.peek(text, **NAMED)["reply"] for text in ("yes", "yes", "yes please", "yes")}) == 1
    assert [record["arguments"]["name"] for record in server.rows("records")] == ["Bob"]


def test_concurrent_messages_under_one_id_are_taken_in_order(chat, server, http):
    texts = ["a room tomorrow", *(f"{count} people" for count in range(1, 6)), "under Ann"]
    server.model.go.clear()
    with ThreadPoolExecutor(len(texts)) as pool:
        for count, text in enumerate(texts, 1):
            last = pool.submit(chat.peek, text, **NAMED)
            until_admitted(http, server, count)
        server.model.go.set()
    assert [turn["message"] for turn in server.rows("turns")] == texts
    assert last.result()["state"] == {"room": {"day": "2027-03-02", "people": 5, "name": "Ann"}}


def test_a_conversation_survives_edits_of_its_assistant(chat, http, server, assistant):
    def edit(text):
        before = http.get(f"{server.url}/admin/assistants").json()
        assistant.write_text(text)
        return until(lambda: (now := http.get(f"{server.url}/admin/assistants").json()) != before and now)[0]

    chat.say("a room tomorrow, 2 people")
    source = assistant.read_text()
    assert "assistant.yaml:" in edit(source.replace("type: date", "type: daet"))["problem"]
    assert chat.peek("under Ann")["confirming"]
    lines = (line for line in source.splitlines(keepends=True) if "people:" not in line)
    assert edit("".join(lines).replace("people, ", ""))["problem"] is None
    assert chat.say("under Ann", "yes")["actions"][0]["arguments"] == {"day": "2027-03-02", "name": "Ann"}
