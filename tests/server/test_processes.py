import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from server.waiting import until
from serving_faults import crashes, crowd
from serving_support import Chat, ServerProcess, back_end_calls
from store.places import cluster


def test_two_processes_share_one_postgres_with_no_sticky_routing(assistant, postgres, http):
    with ServerProcess(assistant, postgres) as one, ServerProcess(assistant, postgres) as two:
        chat = Chat(http, one)
        for text, chat.server in zip(
            ["a room tomorrow", "2 people", "under Ann", "yes"], [one, two] * 2, strict=True
        ):
            turn = chat.say(text)
            assert not turn["replayed"]
        assert turn["actions"]

        chat.say("a boat for Slow")
        with ThreadPoolExecutor() as pool:
            first = pool.submit(chat.peek, "yes")
            ((_, ticket),) = until(lambda: back_end_calls(assistant))
            retry = Chat(http, one, messages=chat.messages).peek("yes")
            assert first.result()["reply"] == retry["reply"] and ticket in retry["reply"]

            def send(server, text):
                return Chat(http, server).peek(text, conversation_id="c1")

            list(pool.map(send, [one, two, one], ["a room tomorrow", "a room, 3 people", "a room under Bob"]))
        assert send(two, "hmm")["state"] == {
            "room": {"day": turn["actions"][0]["arguments"]["day"], "people": 3, "name": "Bob"}
        }
        assert len(back_end_calls(assistant)) == 1

        # A process that dies in a back end's call holds no lock, and the call is not made again.
        (chat := Chat(http, one)).say("a boat for Slow")
        with ThreadPoolExecutor() as pool:
            pool.submit(chat.peek, "yes")
            until(lambda: back_end_calls(assistant)[1:])
            one.kill()
        assert "outcome_unknown" in Chat(http, two, messages=chat.messages).peek("yes")["decision"]
        assert len(back_end_calls(assistant)) == 2


def test_it_recovers_when_postgres_comes_back(start, postgres, http):
    chat = Chat(http, start(place=postgres))
    chat.say("a room tomorrow, 2 people, under Ann")
    cluster().stop()
    try:
        assert chat.post("yes").json()["error"]["code"] == "store_unavailable"
        assert http.get(f"{chat.server.url}/health").status_code == 503
    finally:
        cluster().start()
    assert chat.say("yes")["actions"]


def test_a_turn_in_hand_is_finished_before_a_shutdown(assistant, tmp_path, http):
    with ServerProcess(assistant, tmp_path / "store.db") as server, ThreadPoolExecutor() as pool:
        (chat := Chat(http, server)).say("a boat for Slow")
        turn = pool.submit(chat.peek, "yes")
        until(lambda: back_end_calls(assistant))
        server.process.terminate()
        assert turn.result()["actions"]
        server.process.join()
        assert server.process.exitcode == 0


def test_many_conversations_at_once_keep_their_own_state(assistant, any_place):
    result = crowd(assistant, any_place, conversations=40, waves=1)
    assert (result["mixed"], result["bookings"]) == (0, 40)


def test_kills_during_bookings_lose_nothing_and_double_nothing(assistant, tmp_path):
    result = crashes(assistant, str(tmp_path / "store.db"), kills=5)
    assert (result["bookings_lost"], result["turns_lost"], result["doubled"]) == (0, 0, 0)
    assert (
        result["bookings_acknowledged"] + result["told_that_the_outcome_is_unknown"]
        == result["conversations"]
        > 0
    )


@pytest.mark.model
def test_the_command_serves_a_real_model_and_stops_cleanly(assistant, http):
    command = [sys.executable, "-m", "llmdialog", "serve", assistant, "--port", "0", "--threads", "1"]
    with subprocess.Popen([*command, "--api-key", "k"], stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(filter(None, (re.search(r"inspector at (\S+)", line) for line in process.stderr)))[1]
            assert http.get(f"{url}/health").status_code == 200
            turn = Chat(http, SimpleNamespace(url=url)).say(
                "I need a room", headers={"Authorization": "Bearer k"}
            )
            assert turn["sql"] and turn["usage"]["cached_tokens"] > 0
        finally:
            process.terminate()
        assert "I need a room" not in process.stderr.read()
    assert process.returncode == 0
