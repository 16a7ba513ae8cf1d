import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import Chat

from llmdialog.actions.backends import find_function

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
import collections, dataclasses, datetime, json, pathlib, sqlite3, threading
from llmdialog import Failure, Refusal

def done(day, idempotency_key): return {"reference": "C7", "driver": "Pat"}
def rows(**arguments): return [{"driver": "Pat"}, {"driver": "Lou"}]
def refuses(day): raise Refusal("day", "we are closed then", ["2027-03-06"])
def offers_a_date(day): raise Refusal("day", "full", [datetime.date(2027, 3, 6)])
def offers_one(day): raise Refusal("day", "full", "2027-03-06")
def dataclass(day): return dataclasses.make_dataclass("Ride", ["reference"])("C7")
def yields(day): yield collections.namedtuple("Ride", "driver")("Lou")
def cursor(day):
    connection = sqlite3.connect(":memory:")
    connection.row_factory = sqlite3.Row
    rows = connection.execute("SELECT 'Lou' AS driver").fetchall()
    connection.close()
    return rows
def nested(day): return {"arguments": None, "count": 1, "results": [{"driver": "Lou"}]}
def false(day): return False
def number(day): return 42
def fails(day): raise Failure("The diary is locked.")
def breaks(day): raise KeyError(day)
def hangs(day): threading.Event().wait(5)
def hand_off(arguments): pathlib.Path(__file__).with_name("summary").write_text(json.dumps(arguments))
"""


def at_the_read_back(folder, action, keys=""):
    (folder / "assistant.yaml").write_text(ASSISTANT.replace("ACTION", json.dumps(action) + keys))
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
        ("offers_a_date", ("You could have Saturday 6 March.", False, "cab.day")),
        ("offers_one", ("You could have Saturday 6 March.", False, "cab.day")),
        ("dataclass", ("Your reference is C7", True, None)),
        ("yields", ("driver Lou", True, None)),
        ("cursor", ("driver Lou", True, None)),
        ("nested", ("count 1. driver Lou. That's done.", True, None)),
        ("false", ("didn't go through", False, "cab.book")),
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
        (200, {"refuse": {"slot": "day", "alternatives": None, "code": 7}}, ("can't", False, "cab.day")),
        (200, {"refuse": None, "reference": "C7"}, ("Your reference is C7", True, None)),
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
            self.send_header("Content-Type", "text/html" if status == 200 else "application/json")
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


def test_a_bare_value_is_the_result(tmp_path):
    chat = at_the_read_back(tmp_path, {"python": "actions:number"}, ", say: 'It is cab {{ result }}.'")
    assert_ends(chat, "It is cab 42.", True, None)


def test_the_log_says_where_a_function_broke(tmp_path, caplog):
    at_the_read_back(tmp_path, {"python": "actions:breaks"})("yes", "CALL yes;")
    assert "KeyError at" in caplog.text and "actions.py:" in caplog.text and "2027-03-05" not in caplog.text


@pytest.mark.parametrize("module", ["diary.py", "diary/__init__.py"])
def test_functions_share_their_module_but_assistants_do_not(tmp_path, module):
    for folder in ("a", "b"):
        (path := tmp_path / folder / module).parent.mkdir(parents=True)
        path.write_text("days = []\ndef book(day): days.append(day)\ndef booked(): return days")
    find_function("diary:book", tmp_path / "a")("friday")
    assert [find_function("diary:booked", tmp_path / folder)() for folder in "ab"] == [["friday"], []]
