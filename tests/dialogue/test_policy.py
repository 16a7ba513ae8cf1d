import pytest
from support import Chat

CANOES = "UPDATE hire SET intent='find', kind='canoe';"


@pytest.fixture
def chat():
    return Chat()


def book(chat, name="Ida Voss"):
    chat.up_to_the_read_back(name)
    return chat("yes", "CALL yes;")


def test_slots_are_asked_for_in_order_then_read_back_then_recorded(chat):
    assert chat("a boat please", "UPDATE hire SET intent='book';").asks == "hire.boat"
    assert chat("the Otter, I'm Ida", "UPDATE hire SET boat='Otter', name='Ida';").asks == "hire.day"
    assert chat("friday").asks == "hire.time"
    turn = chat("5:30")
    assert turn.confirming == "hire.book" and not turn.actions
    assert "Otter, on Friday 5 March at 5:30 pm, under the name Ida." in turn.reply
    turn = chat("yes", "CALL yes;")
    (action,) = turn.actions
    assert action["arguments"] == {"boat": "Otter", "day": "2027-03-05", "time": "17:30", "name": "Ida"}
    assert action["result"]["reference"] in turn.reply and turn.state == {}


def test_a_search_counts_pages_and_picks(chat):
    turn = chat("canoes", CANOES)
    assert "4 boats" in turn.reply and [row["boat"] for row in turn.actions[0]["result"]] == [
        "Heron",
        "Little Grebe",
        "Great Grebe",
    ]
    assert "Otter" in chat("more", "CALL more;").reply
    chat("canoes again", CANOES)
    turn = chat("book the second", "CALL pick(2);\nUPDATE hire SET intent='book';")
    assert turn.state["hire"]["boat"] == "Little Grebe" and turn.asks == "hire.day"


def test_a_pick_takes_the_row_that_is_named(chat):
    chat("canoes", CANOES)
    assert chat("the little grebe sounds nice", "CALL pick;").state["hire"]["boat"] == "Little Grebe"


def test_questions_about_matches_set_no_filter(chat):
    chat("canoes", CANOES)
    turn = chat("what colour is the Otter", "SELECT colour FROM hire WHERE boat='Otter';")
    assert "blue" in turn.reply and turn.state == {"hire": {"kind": "canoe"}}
    assert "Little Grebe" in chat("the cheapest?", "SELECT * FROM hire ORDER BY price;").reply


def test_no_match_offers_a_way_forward(chat):
    turn = chat("a canoe under £5", "UPDATE hire SET intent='find', kind='canoe', price<='5';")
    assert "4 with a different price" in turn.reply
    assert "Heron" in chat("go on", "CALL yes;").reply


@pytest.mark.parametrize(
    ("answer", "sql"), [("great", "UPDATE hire SET boat='great';"), ("the second", "CALL pick(2);")]
)
def test_a_value_that_fits_two_rows_is_asked_about(chat, answer, sql):
    turn = chat("hire the grebe", "UPDATE hire SET intent='book', boat='grebe';")
    assert (turn.events, turn.state, turn.reply) == (
        ["clarify"],
        {},
        "Do you mean Little Grebe or Great Grebe?",
    )
    assert chat(answer, sql).state == {"hire": {"boat": "Great Grebe"}}


@pytest.mark.parametrize(
    ("answer", "sql"), [("kids", "UPDATE cabin SET children='3';"), ("the last", "CALL pick(-1);")]
)
def test_a_value_that_fits_two_slots_is_asked_about(chat, answer, sql):
    chat("a cabin", "UPDATE cabin SET intent='book';")
    turn = chat("there are 3", "UPDATE cabin SET adults='3';", probability=0.4)
    assert (turn.events, turn.reply) == (["clarify"], "Do you mean 3 adults or 3 children?")
    assert chat(answer, sql).state == {"cabin": {"children": 3}}


def test_a_change_at_the_read_back_is_read_back_again(chat):
    chat.up_to_the_read_back()
    turn = chat("yes but at 11", "CALL yes;\nUPDATE hire SET time='11';")
    assert (turn.confirming, turn.actions) == ("hire.book", []) and "11 am" in turn.reply


@pytest.mark.parametrize(
    "message", ["yes but at 11", "no", "yes if it's dry", "is that right?", "yes, on sunday", "hmm"]
)
def test_the_model_alone_cannot_say_yes(chat, message):
    chat.up_to_the_read_back()
    assert chat(message, "CALL yes;").actions == []


@pytest.mark.parametrize("message", ["yes", "Yeah, go for it!", "yws", "👍🏽", "no problem, book it"])
def test_a_yes_needs_the_model_too(chat, message):
    chat.up_to_the_read_back()
    assert chat(message, "CALL chat;").actions == []
    assert len(chat(message, "CALL yes;").actions) == 1


def test_no_at_the_read_back_keeps_the_details(chat):
    before = chat.up_to_the_read_back().state
    turn = chat("no", "CALL no;")
    assert (turn.state, turn.confirming) == (before, None)
    assert chat("saturday", "UPDATE hire SET day='saturday';").confirming == "hire.book"


def test_cancel_restart_and_undo(chat):
    before = chat.up_to_the_read_back().state
    turn = chat("forget it", "CALL stop;")
    assert (turn.state, turn.events) == ({}, ["cancel"])
    assert chat("undo", "CALL undo;").state == before
    assert chat("start again", "CALL restart;").state == {}


def test_undo_stops_at_a_booking(chat):
    book(chat)
    turn = chat("undo", "CALL undo;")
    assert turn.state == {} and "nothing I can take back" in turn.reply


@pytest.mark.parametrize(
    ("act", "says"),
    [
        ("why", "It goes on the ticket."),
        ("skip", "without the name"),
        ("repeat", "Under what name?"),
        ("wait", "take your time"),
        ("help", "book a cabin"),
        ("recap", "Friday 5 March"),
        ("other", "can't help with that"),
        ("question", "don't have an answer"),
    ],
)
def test_interruptions_keep_the_place(chat, act, says):
    before = chat(
        "Heron friday 10am", "UPDATE hire SET intent='book', boat='Heron', day='friday', time='10am';"
    )
    turn = chat("...", f"CALL {act};")
    assert says in turn.reply and (turn.state, turn.asks) == (before.state, "hire.name")


def test_help_grows_with_each_failure(chat):
    chat("hire the Heron", "UPDATE hire SET intent='book', boat='Heron';")
    first, second, third = (chat("qwfp").reply for _ in range(3))
    assert "such as" not in first and "such as" in second and "person" not in second and "person" in third


def test_an_interrupted_task_is_resumed(chat):
    chat("a cabin for 2", "UPDATE cabin SET intent='book', adults='2';")
    turn = book(chat)
    assert turn.asks == "cabin.arrival" and turn.state == {"cabin": {"adults": 2, "name": "Ida Voss"}}


def test_defaults_and_conditional_slots(chat):
    sql = "UPDATE cabin SET intent='book', arrival='friday', departure='sunday', adults='2', name='Ida';"
    turn = chat("cabin friday to sunday for 2, Ida", sql)
    assert turn.confirming == "cabin.book" and turn.state["cabin"]["transfer"] == "own way"
    assert chat("we need the minibus", "UPDATE cabin SET transfer='minibus';").asks == "cabin.station"


def test_capacity_is_checked_when_booking(chat):
    book(chat)
    turn = book(Chat(agent=chat.agent), "Tom Reed")
    assert (turn.actions, turn.asks) == ([], "hire.time") and "full" in turn.reply


def test_a_record_is_looked_up_changed_and_cancelled_by_its_reference(chat):
    reference = book(chat).actions[0]["result"]["reference"].lower()
    other = Chat(agent=chat.agent)

    def about(intent, more=""):
        return other(
            f"{reference} sunday", f"UPDATE hire SET intent='{intent}', reference='{reference}'{more};"
        )

    assert about("change", ", day='sunday'").confirming == "hire.change"
    other("yes", "CALL yes;")
    assert "Sunday 7 March at 10 am" in about("look_up").reply
    assert about("cancel").confirming == "hire.cancel"
    other("yes, cancel it", "CALL yes;")
    assert "cancelled" in about("look_up").reply


def test_references_cannot_be_guessed_at(chat):
    reference = book(chat).actions[0]["result"]["reference"]
    other = Chat(agent=chat.agent)
    for guess in [*(f"AAAA-222{i}" for i in range(5)), reference]:
        turn = other(guess, f"UPDATE hire SET intent='look_up', reference='{guess}';")
        assert "Ida" not in turn.reply
    assert "Ida" not in other("who has booked?", "SELECT name FROM hire;").reply


def test_a_question_for_a_rows_name_describes_the_row():
    chat = Chat()
    by_name = chat("about the heron", "SELECT boat FROM hire WHERE boat='heron';").reply
    assert by_name == chat("about the heron", "SELECT * FROM hire WHERE boat='heron';").reply
    assert by_name.count("Heron") == 1


def test_a_value_said_again_after_a_no_brings_the_read_back():
    chat = Chat()
    chat.up_to_the_read_back()
    assert not chat("no", "CALL no;").confirming
    assert chat("oh, friday after all", "UPDATE hire SET day='friday';").confirming == "hire.book"


def test_no_match_names_only_what_narrowed_the_search():
    reply = Chat()("anything under 1", "UPDATE hire SET intent='find', kind=ANY, price<='1';").reply
    assert "to match that: up to £1." in reply


def test_a_value_that_clashes_twice_reopens_the_slot_that_it_clashes_with():
    chat = Chat("city-guide")
    chat("a train, Eastmere", "UPDATE train SET intent='find', origin='Eastmere';")
    once, _, last = (chat("Eastmere", "UPDATE train SET destination='Eastmere';") for _ in range(3))
    assert (once.state, once.asks) == ({"train": {"origin": "Eastmere"}}, "train.destination")
    assert last.state == {"train": {"destination": "Eastmere", "origin": "Alderwick"}}  # its default


@pytest.mark.parametrize(
    ("message", "sql"),
    [
        ("the top one", "CALL pick(1);"),
        ("you choose", "UPDATE hire SET boat=ANY;"),
        ("pass", "CALL skip;"),
        ("qwerty", "CALL unclear;"),
    ],
)
def test_rows_are_offered_to_a_user_who_cannot_name_one(chat, message, sql):
    assert chat("a boat please", "UPDATE hire SET intent='book';").actions == []
    turn = chat(message, sql)
    assert (turn.asks, "Heron" in turn.reply) == ("hire.boat", True)
    assert chat("the first", "CALL pick(1);").asks == "hire.day"


def test_a_recap_after_a_booking_gives_it_with_its_reference(chat):
    chat.up_to_the_read_back()
    reference = chat("yes", "CALL yes;").actions[0]["result"]["reference"]
    reply = chat("what did I book again?", "CALL recap;").reply
    assert reference in reply and "Heron" in reply


def test_a_rows_phone_number_is_given_though_the_customer_has_a_slot_of_that_name(tmp_path):
    (tmp_path / "inns.csv").write_text("inn,phone\nThe Plough,01632 960111\nThe Fleece,01632 960222\n")
    slots = "{inn: {type: enum}, phone: {type: phone}}"
    intents = "{book: {requires: [inn, phone], action: record}}"
    (tmp_path / "assistant.yaml").write_text(
        f"{{name: inns, domains: {{stay: {{data: inns.csv, slots: {slots}, intents: {intents}}}}}}}"
    )
    turn = Chat(tmp_path)("the Fleece's number?", "SELECT phone FROM stay WHERE inn='Fleece';")
    assert "960222" in turn.reply


@pytest.mark.parametrize("message", ["yhh", "defo", "you bet", "that all checks out"])
def test_a_slangy_yes_counts(chat, message):
    chat.up_to_the_read_back()
    assert chat(message, "CALL yes;").actions[0]["name"] == "hire.book"
