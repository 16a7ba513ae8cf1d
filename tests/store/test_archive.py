import csv
import io
import json
from datetime import timedelta

import pytest
from support import NOW
from typer.testing import CliRunner

from llmdialog.cli.store import app
from llmdialog.errors import UsageError
from llmdialog.ontology.model import Action, Intent
from llmdialog.store import Store, StoredTurn
from llmdialog.store.schema import UNKNOWN, utc_now

BOOK = Intent(domain="room", name="book", action=Action(kind="record"))


def add_turns(store, conversation, *turns, days_ago=0.0):
    for fields in turns:
        fields = {
            "message": "hello",
            "created": utc_now() - timedelta(days_ago),
            "assistant": "desk",
            **fields,
        }
        digests = dict.fromkeys(("mark", "transcript", "request", "trail"), "")
        turn = StoredTurn(
            conversation=conversation, record={"reply": "Hi."}, state={}, clock=NOW, **digests, **fields
        )
        with store.turns(write=True) as stored:
            stored.add(turn, None)


def book(store, token, **arguments):
    with store.records("desk") as records:
        records.spend(token)
        reference = records.add(BOOK, arguments).reference
        records.settle(token, {"status": "done", "result": {"reference": reference, "arguments": arguments}})
    return reference


def outcome(store, token):
    with store.records("desk") as records:
        return records.spend(token)


def run(place, *arguments):
    result = CliRunner().invoke(app, [*arguments, "--store", str(place)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def exported(place, *arguments):
    return [json.loads(line) for line in run(place, *arguments, "--format", "jsonl").splitlines()]


def test_an_owner_lists_exports_and_deletes(any_place):
    with Store(any_place) as store:
        reference = book(store, "t1", name='=HYPERLINK("x")', days=-2)
        kept = book(store, "t2", name="Zoë\x1b[2J", extras=["lock"])
        add_turns(store, "c1", {"name": "mine", "token": "t2"}, {"name": "mine", "message": "+1, please"})
        add_turns(store, "c2", {"assistant": "other"})

        listing = run(any_place, "records")
        assert reference in listing and "\x1b" not in listing
        first, second = csv.DictReader(io.StringIO(run(any_place, "records", "--format", "csv")))
        assert (first["name"], first["days"], second["extras"]) == ('\'=HYPERLINK("x")', "-2", '["lock"]')
        assert exported(any_place, "records")[0]["arguments"]["name"] == '=HYPERLINK("x")'
        assert [(c["name"], c["turns"]) for c in exported(any_place, "conversations")] == [
            ("mine", 2),
            (None, 1),
        ]
        assert len(exported(any_place, "conversations", "--assistant", "other")) == 1
        assert [turn["message"] for turn in exported(any_place, "turns", "mine")] == ["hello", "+1, please"]
        assert "Hi." in run(any_place, "turns", "c1")

        run(any_place, "delete", "record", reference.lower())
        assert (outcome(store, "t1"), outcome(store, "t2")["status"]) == (UNKNOWN, "done")
        run(any_place, "delete", "conversation", "c1")
        assert outcome(store, "t2") == UNKNOWN  # erased, and still spent
        assert [record["reference"] for record in exported(any_place, "records")] == [kept]
        assert [turn["conversation"] for turn in exported(any_place, "turns")] == ["c2"]
        with pytest.raises(UsageError, match="no conversation 'c1'"):
            run(any_place, "delete", "conversation", "c1")


def test_what_is_deleted_is_gone_from_the_files(tmp_path):
    with Store(tmp_path / "store.db") as store:
        add_turns(store, "c1", {"message": "I am Imani Oyelaran"})
        assert any(b"Oyelaran" in file.read_bytes() for file in tmp_path.glob("store.db*"))
        with store.archive(write=True) as archive:
            archive.delete_conversation("c1")
        assert not any(b"Oyelaran" in file.read_bytes() for file in tmp_path.glob("store.db*"))


def test_retention_takes_whole_idle_conversations_and_leaves_records_unless_told(any_place):
    with Store(any_place) as store:
        book(store, "t1", name="Ann")
        add_turns(store, "idle", {}, {}, days_ago=9)
        add_turns(store, "resumed", {}, days_ago=9)
        add_turns(store, "resumed", {})
    assert run(any_place, "prune", "--keep-days", "7") == "Deleted 2 turns and 0 records.\n"
    assert [turn["conversation"] for turn in exported(any_place, "turns")] == ["resumed"] * 2
    assert run(any_place, "prune", "--keep-records-days", "1") == "Deleted 0 turns and 0 records.\n"
    assert run(any_place, "prune", "--keep-records-days", "1e-9") == "Deleted 0 turns and 1 records.\n"


def test_a_mistake_deletes_and_creates_nothing(tmp_path):
    with pytest.raises(UsageError, match="no store at"):
        run(tmp_path / "typo.db", "records")
    with pytest.raises(UsageError, match="above zero"):
        run(tmp_path / "typo.db", "prune", "--keep-days", "-1")
    assert not (tmp_path / "typo.db").exists()


def test_the_owners_figures(any_place):
    asked, lost = {"task": "room.book", "question": "room.day"}, {"fallback": True, "message": "eh"}
    with Store(any_place) as store:
        add_turns(store, "booked", asked, asked, {"completed": "room.book"})
        add_turns(store, "gone", asked, asked | lost, days_ago=1)
        add_turns(store, "thinking", asked)
        add_turns(store, "handed off", lost, {"handoff": True})
        add_turns(store, "long ago", asked | lost, days_ago=40)
        add_turns(store, "elsewhere", asked | lost | {"assistant": "other"})
        with store.archive() as archive:
            assert archive.analytics("nobody", 30)["task_success"] is None
            assert archive.analytics("desk", 30) == {
                "conversations": 4,
                "turns": 8,
                "task_success": 1 / 3,
                "containment": 3 / 4,
                "fallback_rate": 2 / 8,
                "tasks": [{"task": "room.book", "started": 3, "completed": 1}],
                "drop_outs": [{"question": "room.day", "gone": 1, "waiting": 1}],
                "not_understood": [{"message": "eh", "times": 2}],
            }
