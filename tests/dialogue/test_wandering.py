"""Customers who change their minds, and SQL that is only nearly right."""

import pytest
from support import Chat

CANOES = "canoes", "UPDATE hire SET intent='find', kind='canoe';"
YES, NO = ("yes", "CALL yes;"), ("no", "CALL no;")
CABIN = "a cabin", "UPDATE cabin SET intent='book';"
STAY = (
    "friday to sunday, 2, Ida",
    "UPDATE cabin SET intent='book', arrival='friday', departure='sunday', adults='2', name='Ida';",
)
HUTS = """
name: huts
domains:
  stay:
    data: huts.csv
    slots:
      hut: {type: enum}
      guests: {type: integer, column: sleeps, match: ">="}
    intents:
      find: {optional: [guests], action: search}
      book: {requires: [hut, guests], action: record}
"""


@pytest.fixture
def chat():
    return Chat()


def book(chat):
    chat.up_to_the_read_back()
    return chat(*YES).actions[0]["result"]["reference"]


def about(chat, intent, reference):
    return chat(f"it is {reference}", f"UPDATE hire SET intent='{intent}', reference='{reference}';")


def test_a_train_is_never_booked_to_a_town_that_it_does_not_go_to():
    chat = Chat("city-guide")
    sql = "UPDATE train SET intent='book', destination='Brackenford', day='friday', tickets='2', name='Ida';"
    assert "AB0705" in chat("Brackenford friday, 2, Ida", sql).reply
    assert chat("the first", "CALL pick(1);").confirming
    turn = chat("sorry, Eastmere", "UPDATE train SET destination='Eastmere';")
    assert (turn.confirming, turn.asks) == (None, "train.train") and "AE0720" in turn.reply
    assert (
        chat("AB0905 after all", "UPDATE train SET train='AB0905';").state["train"]["destination"]
        == "Brackenford"
    )
    assert "the 9:05 am to" in chat(*YES).reply


def test_a_rows_limit_is_checked_and_is_not_the_customers_value(tmp_path):
    (tmp_path / "assistant.yaml").write_text(HUTS)
    (tmp_path / "huts.csv").write_text("hut,sleeps\nAsh,2\nOak,6\nElm,4\n")
    chat = Chat(tmp_path)
    chat("for 3", "UPDATE stay SET intent='find', guests='3';")
    assert chat("the first", "CALL pick(1);").state == {"stay": {"hut": "Oak", "guests": 3}}
    turn = chat("Ash instead", "UPDATE stay SET hut='Ash';")
    assert turn.state == {"stay": {"guests": 3}} and turn.reply.endswith("Which one would you like?")
    assert "a different number of guests" in chat("we are 9", "UPDATE stay SET guests='9';").reply


@pytest.mark.parametrize(
    "before",
    [("the first", "CALL pick(1);"), ("is Heron red", "SELECT colour FROM hire WHERE boat='Heron';")],
)
def test_a_position_still_means_the_list(chat, before):
    chat(*CANOES)
    chat(*before)
    turn = chat("no, the third", "CALL pick(3);")
    assert turn.state["hire"]["boat"] == "Great Grebe" and "Great Grebe" in turn.reply


def test_a_yes_that_names_a_row_picks_it(chat):
    chat(*CANOES)
    assert chat("the fifth", "CALL pick(5);").events == ["not_understood"]
    assert chat("little grebe sounds good", "CALL yes;").state["hire"]["boat"] == "Little Grebe"


def test_undo_lists_the_earlier_rows_again(chat):
    chat(*CANOES)
    chat("under 16", "UPDATE hire SET price<='16';")
    assert "Heron" in chat("undo", "CALL undo;").reply


def test_a_search_can_be_left(chat):
    chat(*CANOES)
    assert "anything else" in chat(*NO).reply
    assert chat("no thanks", "CALL no;\nCALL thanks;").reply == "Thank you, and goodbye!"
    chat(*CABIN)
    chat(*CANOES)
    assert chat("back to it", "CALL resume;").asks == "cabin.arrival"


def test_a_search_asked_for_second_gets_its_turn(chat):
    chat(f"{STAY[0]}, and canoes", f"{STAY[1]}\n{CANOES[1]}")
    assert [action["name"] for action in chat(*YES).actions] == ["cabin.book", "hire.find"]


def test_a_yes_with_another_task_does_not_leave_the_first_undone(chat):
    chat.up_to_the_read_back()
    turn = chat("yes, and a cabin", f"CALL yes;\n{CABIN[1]}")
    assert (turn.confirming, turn.actions) == ("hire.book", [])
    assert chat(*YES).asks == "cabin.arrival"


@pytest.mark.parametrize(
    "start",
    ["UPDATE hire SET intent='find',", "UPDATE hire SET intent='change',", "CALL stop;\nUPDATE hire SET"],
)
def test_a_correction_stays_in_its_form(chat, start):
    chat.up_to_the_read_back()
    turn = chat("change that to 11am", f"{start} time='11am';")
    assert turn.confirming == "hire.book" and turn.state["hire"]["time"] == "11:00"


def test_a_no_at_the_read_back_does_not_make_the_next_no_a_cancellation(chat):
    chat.up_to_the_read_back()
    chat(*NO)
    assert chat("no, 11am", "CALL no;\nUPDATE hire SET time='11am';").confirming == "hire.book"
    chat(*NO)
    chat(*CABIN)
    assert chat(*NO).asks == "cabin.arrival"


def test_a_shared_value_that_is_cleared_is_asked_for(chat):
    book(chat)
    chat("a cabin friday to sunday, 2", STAY[1].replace(", name='Ida'", ""))
    assert chat("not that name", "UPDATE cabin SET name=NULL;").asks == "cabin.name"
    assert chat("hmm").asks == "cabin.name"


def test_a_conditional_value_overrides_the_default_of_its_condition(chat):
    chat(*STAY)
    turn = chat("fetch us from Elm Halt", "UPDATE cabin SET station='Elm Halt';")
    assert turn.state["cabin"]["transfer"] == "minibus" and "Elm Halt" in turn.reply


def test_a_booking_starts_from_the_quote_before_it():
    chat = Chat("bike-shop")
    chat("how much for brakes", "UPDATE repair SET intent='quote', job='brakes';")
    assert chat("book it", "UPDATE repair SET intent='book';").asks == "repair.day"


def test_a_record_that_was_looked_up_needs_no_reference_again(chat):
    reference, other = book(chat), Chat(agent=chat.agent)
    assert reference in chat("my reference?", "SELECT reference FROM hire;").reply
    about(other, "look_up", reference)
    assert other("cancel it", "CALL stop;").confirming == "hire.cancel"


def test_a_cancellation_is_not_called_off_by_agreeing_to_it(chat):
    book(chat)
    chat("cancel it", "CALL stop;")
    turn = chat("yes, cancel it", "CALL stop;")
    assert (turn.confirming, turn.actions) == ("hire.cancel", [])
    assert "left the booking as it was" in chat(*NO).reply


def test_a_cancellation_replaces_a_change(chat):
    about(chat, "change", book(chat))
    chat("just cancel the booking", "UPDATE hire SET intent='cancel';")
    turn = chat(*YES)
    assert (len(turn.actions), turn.state, turn.asks) == (1, {}, None)


def test_a_change_takes_nothing_from_another_record(chat):
    first = book(chat)
    chat.up_to_the_read_back()
    chat("at 2pm", "UPDATE hire SET time='2pm';")
    chat(*YES)
    chat("move my hire", "UPDATE hire SET intent='change';")
    turn = chat(f"no, {first}", f"UPDATE hire SET reference='{first}';")
    assert (turn.confirming, turn.state["hire"]["time"]) == (None, "10:00")
    assert "can't change the name" in chat("put it under Tom", "UPDATE hire SET name='Tom';").reply


def test_a_booking_that_cannot_be_cancelled_is_said_to_stand(chat):
    chat(*STAY)
    assert "haven't done this yet" in chat("bye", "CALL bye;").reply
    chat(*YES)
    assert "still stands" in chat("cancel that", "CALL stop;").reply
