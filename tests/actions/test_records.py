import pytest
from support import Chat

from llmdialog.review import review

ASSISTANT = """
name: tents
domains:
  tent:
    slots:
      size: {type: enum, values: [small, large]}
      start: {type: date, description: first day}
      end: {type: date, after: start}
      handover: {type: enum, values: [collection, delivery], default: collection}
      address: {type: text, when: {handover: delivery}}
      reference: {type: text, description: of a hire}
    intents:
      book:
        requires: [size, start, end, handover, address]
        action: record
        capacity: {limit: 1, per: [start, size]}
      change: {requires: [reference, start, address], action: {change: book}}
"""


@pytest.fixture
def chat(tmp_path):
    (tmp_path / "assistant.yaml").write_text(ASSISTANT)
    return Chat(tmp_path)


def moved_to(chat, day):
    chat(
        "a small one from 5 March to 7 March, delivery to 1 Mill Lane",
        "UPDATE tent SET intent='book', size='small', start='5 March', end='7 March', handover='delivery', "
        "address='1 Mill Lane';",
    )
    assert chat("yes", "CALL yes;").actions
    chat(f"move it to {day}", f"UPDATE tent SET intent='change', start='{day}';")
    return chat("yes", "CALL yes;")


def test_no_preference_does_not_get_round_a_capacity(chat):
    assert chat("a tent, any size", "UPDATE tent SET intent='book', size=ANY;").asks == "tent.size"


def test_a_change_keeps_what_it_did_not_offer(chat, tmp_path):
    kept = moved_to(chat, "6 March").actions[0]["result"]["arguments"]
    assert (kept["start"], kept["address"]) == ("2027-03-06", "1 Mill Lane")
    assert any("both or neither" in warning for warning in review(tmp_path)[1])


def test_a_change_must_agree_with_the_rest_of_the_record(chat):
    turn = moved_to(chat, "20 March")
    assert not turn.actions and "the end has to be after the start" in turn.reply
