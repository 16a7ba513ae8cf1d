import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import Chat

ASSISTANT = """
name: cabs
handoff: {python: "actions:hand_off"}
domains:
  cab:
    slots:
      day: {type: date}
    intents:
      book: {description: book a cab, requires: [day], action: ACTION}
"""
ACTIONS = """
import json, pathlib, threading
from llmdialog import Failure, Refusal

def done(day, idempotency_key): return {"reference": "C7", "driver": "Pat"}
def rows(**arguments): return [{"driver": "Pat"}, {"driver": "Lou"}]
def refuses(day): raise Refusal("day", "we are closed then", ["2027-03-06"])
def fails(day): raise Failure("The diary is locked.")
def breaks(day): raise KeyError(day)
def hangs(day): threading.Event().wait(5)
def hand_off(arguments): pathlib.Path(__file__).with_name("summary").write_text(json.dumps(arguments))
"""


def at_the_read_back(folder, action):
    (folder / "assistant.yaml").write_text(ASSISTANT.replace("ACTION", json.dumps(action)))
    (folder / "actions.py").write_text(ACTIONS)
    chat = Chat(folder)
    chat("a cab on friday", "UPDATE cab SET intent='book', day='friday';")
    return chat


def assert_ends(chat, says, ran, open_question):
    turn = chat("yes", "CALL yes;")
    assert says in turn.reply
    assert (bool(turn.actions), turn.asks or turn.confirming) == (ran, open_question)


@pytest.mark.parametrize(
    ("function", "ending"),
    [
        ("done", ("Your reference is C7", True, None)),
        ("rows", ("Lou", True, None)),
        ("refuses", ("we are closed then. You could have Saturday 6 March.", False, "cab.day")),
        ("fails", ("didn't go through. The diary is locked.", False, "cab.book")),
        ("breaks", ("don't know whether that went through", False, None)),
        ("hangs", ("don't know whether that went through", False, None)),
    ],
)
def test_python_actions(tmp_path, function, ending):
    timeout = 0.1 if function == "hangs" else 10
    assert_ends(at_the_read_back(tmp_path, {"python": f"actions:{function}", "timeout": timeout}), *ending)


@pytest.mark.parametrize(
    ("status", "body", "ending"),
    [
        (200, {"reference": "C7"}, ("Your reference is C7", True, None)),
        (409, {"refuse": {"slot": "day", "reason": "no cabs then"}}, ("no cabs then", False, "cab.day")),
        (400, {}, ("didn't go through", False, "cab.book")),
        (500, {}, ("don't know whether that went through", False, None)),
    ],
)
def test_http_actions(tmp_path, status, body, ending):
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append((sent, self.headers["Idempotency-Key"]))
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        chat = at_the_read_back(tmp_path, {"http": f"http://127.0.0.1:{server.server_port}/cabs"})
        token = chat.conversation.state.expectation.confirmation.token
        assert_ends(chat, *ending)
    assert requests == [({"action": "cab.book", "arguments": {"day": "2027-03-05"}}, token)]


def test_a_handoff_sends_a_summary(tmp_path):
    turn = at_the_read_back(tmp_path, "record")("a person please", "CALL human;")
    assert turn.events == ["handoff"] and "passed this conversation" in turn.reply
    assert json.loads((tmp_path / "summary").read_text()) == {
        "message": "a person please",
        "tasks": ["cab.book"],
        "state": {"cab": {"day": "2027-03-05"}},
    }
