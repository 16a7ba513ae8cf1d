import logging
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from server.waiting import until, until_admitted
from serving_support import SCRIPT, Chat

from llmdialog.errors import EngineError, UsageError
from llmdialog.server import guesses
from llmdialog.server.options import MOST_BODY_BYTES, MOST_MESSAGES, ServerOptions
from llmdialog.server.run import bind

BOOKING = "a room tomorrow, 2 people, under Oyelaran"


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def test_only_loopback_is_served_without_a_key():
    assert ServerOptions().host == "127.0.0.1"
    for host in ("0.0.0.0", "::", "", "shop.example"):
        with pytest.raises(UsageError, match="needs --api-key"):
            ServerOptions(host=host)
        assert ServerOptions(host=host, api_keys=("k",)).keys == ("k",)
    with pytest.raises(UsageError, match="needs --api-key"):
        ServerOptions(allowed_hosts=("shop.example",))
    with pytest.raises(UsageError, match="not empty"):
        ServerOptions(host="0.0.0.0", api_keys=("",))


def test_a_port_in_use_is_a_plain_error(server):
    with pytest.raises(UsageError, match="Cannot listen"):
        bind(ServerOptions(port=httpx.URL(server.url).port))


def test_another_web_page_cannot_drive_it(chat, http, server):
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "127.0.0.1.other.example"},
    ):
        assert chat.post("a room", headers=headers).status_code == 403
        assert http.get(f"{server.url}/admin/assistants", headers=headers).status_code == 403
    assert chat.post("a room", headers={"Content-Type": "text/plain"}).status_code == 415
    assert server.rows("turns") == []
    assert chat.post("a room", headers={"Origin": server.url}).status_code == 200
    assert "frame-ancestors 'none'" in http.get(server.url).headers["content-security-policy"]


def test_an_allowed_site_may_chat_and_no_more(start, http):
    server = start(allowed_origins=("https://shop.example",), allowed_hosts=("bot.example",), admin_key="k")
    site = {"Origin": "https://shop.example", "Host": "bot.example:8000", **bearer("k")}
    asking = {
        **site,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    assert http.options(f"{server.url}/v1/chat/completions", headers=asking).status_code == 200
    assert (
        Chat(http, server).post("a room", headers=site).headers["access-control-allow-origin"]
        == site["Origin"]
    )
    assert http.get(f"{server.url}/admin/assistants", headers=site).status_code == 403


def test_a_key_that_may_chat_reads_nobody_elses_conversation(start, http):
    server = start(api_keys=("one", "two"), admin_key="owner")
    chat = Chat(http, server)
    assert [chat.post("a room", headers=given).status_code for given in (None, bearer("three"))] == [401, 401]
    chat.peek(BOOKING, headers=bearer("one"), conversation_id="1")
    assert chat.peek("hmm", headers=bearer("two"), conversation_id="1")["state"] == {}
    stored = chat.say(BOOKING, headers=bearer("one"))["conversation"]
    assert chat.fork(-1).peek("hmm", headers=bearer("two"))["state"] == {}
    assert chat.fork(end=0).peek("hmm", headers=bearer("one"), conversation_id=stored)["state"] == {}

    def statuses(path, body=None):
        keys = {}, bearer("one"), bearer("owner")
        method = "POST" if body else "GET"
        return [http.request(method, server.url + path, json=body, headers=key).status_code for key in keys]

    assert statuses("/admin/assistants") == statuses("/admin/analytics?assistant=desk") == [401, 403, 200]
    assert statuses("/admin/tests", {"conversation": stored}) == [401, 403, 200]
    assert statuses("/v1/models") == statuses("/metrics") == [401, 200, 200]
    assert statuses("/health") == [200] * 3
    keyed = start(api_keys=("one",))
    assert http.get(f"{keyed.url}/admin/assistants", headers=bearer("one")).status_code == 403


def test_what_is_too_large_is_refused_before_the_model(chat, http, server):
    unsized = (b" " * 2**16 for _ in range(MOST_BODY_BYTES // 2**16 + 1))
    responses = [
        chat.post("a" * MOST_BODY_BYTES),
        http.post(
            f"{server.url}/v1/chat/completions", content=unsized, headers={"content-type": "application/json"}
        ),
        chat.post("a" * 2001),
        Chat(http, server, messages=[{"role": "user", "content": "a"}] * MOST_MESSAGES).post("a"),
    ]
    codes = [(response.status_code, response.json()["error"]["code"]) for response in responses]
    assert codes == [
        (413, code) for code in ("body_too_large",) * 2 + ("message_too_long", "history_too_long")
    ]
    assert server.model.requests == []


def test_a_full_queue_refuses_at_once_and_drops_those_who_left(start, http):
    server = start(workers=1, max_queue=2)
    chat = Chat(http, server)
    server.model.go.clear()
    with ThreadPoolExecutor() as pool:
        admitted = [pool.submit(chat.post, "a room") for _ in range(2)]
        until_admitted(http, server, 2)
        with (
            httpx.Client(timeout=0.2, verify=False, trust_env=False) as hasty,
            pytest.raises(httpx.ReadTimeout),
        ):
            Chat(hasty, server).post("a boat")
        until_admitted(http, server, 3)
        refused = chat.post("a room")
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert http.get(f"{server.url}/health").status_code == 200
        server.model.go.set()
    assert [job.result().status_code for job in admitted] == [200, 200]
    until_admitted(http, server, 0)
    assert [turn["message"] for turn in server.rows("turns")] == ["a room"] * 2


def test_it_recovers_with_the_engine_and_logs_nothing_that_was_typed(chat, http, server, caplog):
    caplog.set_level(logging.DEBUG, logger="llmdialog")
    chat.say(BOOKING)
    server.model.error = EngineError("The server failed (HTTP 500): bad prompt Oyelaran")
    assert (chat.post("yes").status_code, http.get(f"{server.url}/health").status_code) == (503, 503)
    server.model.error = KeyError(BOOKING)
    failed = chat.post("yes")
    assert (failed.status_code, failed.json()["error"]["type"]) == (500, "server_error")
    server.model.error = None
    assert http.get(f"{server.url}/health").status_code == 200
    assert chat.say("yes")["actions"]
    http.get(f"{server.url}/Oyelaran?name=Oyelaran")

    metrics = http.get(f"{server.url}/metrics").text
    assert 'llmdialog_actions_total{action="room.book",assistant="desk"} 1.0' in metrics
    assert 'llmdialog_requests_total{route="/v1/chat/completions",status="503"} 1.0' in metrics
    assert (
        "HTTP 500" in caplog.text
        and "KeyError" in caplog.text
        and failed.headers["x-request-id"] in caplog.text
    )
    assert "Oyelaran" not in caplog.text + metrics + failed.text


def test_new_conversations_do_not_buy_more_guesses_at_a_reference(start, http, assistant, monkeypatch):
    monkeypatch.setattr(guesses, "MOST_WRONG_AN_HOUR", 2)
    look_up = "      check: {requires: [reference], action: {lookup: book}}\n  boat:"
    source = assistant.read_text().replace("  boat:", look_up)
    assistant.write_text(source.replace("      day:", "      reference: {type: text}\n      day:"))
    monkeypatch.setitem(SCRIPT, r"find (\S+)", r"UPDATE room SET intent='check', reference='\1';")
    chat = Chat(http, start(api_keys=("one", "two")))
    tries = [
        chat.peek("find ABCD-2345", headers=bearer(key))["decision"] for key in ("one", "one", "one", "two")
    ]
    assert ["too_many_tries" in decision for decision in tries] == [False, False, True, False]


def test_a_server_deletes_what_is_past_its_retention_time(chat, server, start):
    chat.say(BOOKING, "yes")
    start(keep_days=1e-9)
    until(lambda: not server.rows("turns"))
    assert len(server.rows("records")) == 1
