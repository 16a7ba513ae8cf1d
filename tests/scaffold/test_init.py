import json
import re
import sqlite3
from contextlib import closing

import openpyxl
import pytest
from support import NOW, ScriptedEngine
from typer.testing import CliRunner

from llmdialog.agent import Agent
from llmdialog.cli import app
from llmdialog.engines import open_engine
from llmdialog.errors import UsageError
from llmdialog.ontology.loader import load_assistant
from llmdialog.review import review
from llmdialog.scaffold import create
from llmdialog.store import IN_MEMORY
from llmdialog.testing.cases import load_cases
from llmdialog.testing.runner import run_case

HEADER = ["SKU", "Plant name", "Group", "Price", "Height (cm)", "Pet safe?", "Suits", "Ready", "Notes"]
PLANTS = [
    ["0012", "Boston Fern", "foliage", "12,50 €", "40", "Yes", "bathroom, hall", "15.03.2027", "Likes mist"],
    ["0013", "Moth Orchid", "Flowering", "19,00 €", "55", "yes", "hall", "01.04.2027", ""],
    ["0027", "Snake Plant", "FOLIAGE ", "9,95 €", "70", "No", "office, hall", "02.04.2027", "Hard to kill"],
    ["0031", "Aloe Vera", "succulent", "6,00 €", "25", "no", "office", "02.04.2027", "Keep it dry"],
]
TYPES = {
    "plant_name": "enum",
    "group": "enum",
    "price": "number",
    "height": "integer",
    "pet_safe": "boolean",
    "suits": "list",
    "ready": "date",
    "customer_name": "text",
}
SERVICE = {
    "service_name": "Ferries_1",
    "description": "Ferry crossings",
    "slots": [
        {"name": "port", "description": "Port: where to", "is_categorical": False},
        {
            "name": "deck",
            "description": "Deck",
            "is_categorical": True,
            "possible_values": ["upper", "lower"],
        },
    ],
    "intents": [
        {
            "name": name,
            "description": description,
            "is_transactional": name == "BuyTicket",
            "required_slots": ["port"],
            "optional_slots": {"deck": "lower"},
        }
        for name, description in (("FindFerry", "Find a ferry"), ("BuyTicket", "Buy a ferry ticket"))
    ],
}


def saved(folder, suffix):
    path = folder / f"stock list{suffix}"
    if suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in (["Spring stock"], [], HEADER, *PLANTS):
            book.active.append(row)
        book.save(path)
    elif suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(f"CREATE TABLE stock ({', '.join(f'[{each}]' for each in HEADER)})")
            database.executemany(f"INSERT INTO stock VALUES ({', '.join('?' * len(HEADER))})", PLANTS)
    elif suffix == ".json":
        path.write_text(json.dumps([dict(zip(HEADER, row, strict=True)) for row in PLANTS]))
    else:
        lines = ((";" if suffix == ".csv" else "\t").join(row) for row in (["Spring"], [], HEADER, *PLANTS))
        path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    return path


def sgd(folder, services):
    (folder / "schema.json").write_text(json.dumps(services))
    return folder / "schema.json"


def failures(folder, engine):
    with Agent(folder, engine=engine, store=IN_MEMORY) as agent:
        results = [run_case(agent, case, NOW) for case in load_cases(folder / "tests.yaml", agent.assistant)]
    assert len(results) > 1
    return [result.report() for result in results if not result.passed]


def saying(sql):
    return ScriptedEngine(lambda request: sql[re.findall(r"^user: (.*)", request.prompt, re.M)[-1]])


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".sqlite", ".json"])
def test_a_table_gives_slots_types_and_a_search(tmp_path, suffix):
    source = saved(tmp_path, suffix)
    assert create(tmp_path / "shop", source).warnings == []
    source.unlink()
    engine = ScriptedEngine()
    with Agent(tmp_path / "shop", engine=engine, store=IN_MEMORY) as agent:
        domain = agent.assistant.domains["plant"]
        assert {name: slot.type for name, slot in domain.slots.items()} == TYPES
        assert (domain.key, domain.info) == ("plant_name", ("SKU", "Notes"))
        assert domain.slots["group"].values == ("foliage", "Flowering", "succulent")
        engine.sql = "UPDATE plant SET intent='find', group='foliage', price<='10';"
        reply = agent.conversation().send("foliage plants under 10").reply
    assert "Snake Plant" in reply and "€9.95" in reply and "Fern" not in reply


def test_the_tests_of_a_table_pass_when_the_model_is_right(tmp_path):
    create(tmp_path / "shop", saved(tmp_path, ".csv"))
    sql = {
        "What plants do you have?": "UPDATE plant SET intent='find';",
        "Show me foliage plants": "UPDATE plant SET intent='find', group='foliage';",
        "I'd like to reserve Boston Fern": "UPDATE plant SET intent='reserve', plant_name='Boston Fern';",
        "My name is Alex Morgan": "UPDATE plant SET customer_name='Alex Morgan';",
        "yes": "CALL yes;",
        "no": "CALL no;",
    }
    assert failures(tmp_path / "shop", saying(sql)) == []


@pytest.mark.model
@pytest.mark.parametrize("kind", ["starter", "table", "sgd"])
def test_its_tests_pass_with_the_real_model(tmp_path, kind):
    source = {"starter": None, "table": saved(tmp_path, ".csv"), "sgd": sgd(tmp_path, [SERVICE])}[kind]
    create(tmp_path / "shop", source)
    with open_engine() as engine:
        assert failures(tmp_path / "shop", engine) == []


def test_the_command_writes_a_clean_starter(tmp_path):
    folder = tmp_path / "new" / "My Shop"
    result = CliRunner().invoke(app, ["init", str(folder), "--timezone", "Europe/Paris"])
    assistant, warnings = review(folder)
    assert (result.exit_code, warnings, assistant.name, assistant.timezone) == (
        0,
        [],
        "my-shop",
        "Europe/Paris",
    )
    assert (folder / re.search(r"\$schema=(\S+)", assistant.path.read_text())[1]).is_file()


def test_no_file_is_replaced(tmp_path):
    (tmp_path / "tests.yaml").write_text("mine")
    with pytest.raises(UsageError, match=r"tests\.yaml already exists"):
        create(tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"tests.yaml": "mine"}


def test_a_table_that_is_already_in_the_folder_is_used(tmp_path):
    source = saved(tmp_path, ".csv")
    assert source.name not in create(tmp_path, source).files
    assert load_assistant(tmp_path).domains["plant"].table.search([]).total == 4


def test_a_column_that_cannot_be_read_is_no_slot_and_says_why(tmp_path):
    (tmp_path / "courses.csv").write_text("title,fee\nOne,5\nTwo,6\nThree,7\nFour,ask us\n")
    made = create(tmp_path / "a", tmp_path / "courses.csv")
    assert "fee: can be asked about (no slot: 'ask us' is not a number)" in made.summary
    assert load_assistant(tmp_path / "a").domains["course"].info == ("fee",)


def test_an_sgd_schema_gives_a_domain_for_each_service(tmp_path):
    services = [SERVICE, SERVICE | {"service_name": "Ferries_2"}, SERVICE | {"service_name": "RiverBoats_1"}]
    create(tmp_path / "a", sgd(tmp_path, services))
    assistant, warnings = review(tmp_path / "a")
    assert (list(assistant.domains), warnings) == (["ferries_1", "ferries_2", "river_boats"], [])
    assert assistant.slot("river_boats.deck").default == "lower"
    assert assistant.intent("river_boats.buy_ticket").action.kind == "record"
    engine = saying({"a ferry to Oban": "UPDATE ferries_1 SET intent='find_ferry', port='Oban';"})
    with Agent(assistant, engine=engine, store=IN_MEMORY) as agent:
        assert "not connected yet" in agent.conversation().send("a ferry to Oban").reply


def test_a_source_that_cannot_be_used_writes_nothing(tmp_path):
    (tmp_path / "empty.csv").write_text("name,price\n")
    (tmp_path / "broken.db").write_text("not a database, " * 20)
    for source, message in [
        (tmp_path / "gone.csv", "there is no file"),
        (tmp_path / "empty.csv", "no rows"),
        (tmp_path / "broken.db", "not a database"),
        (sgd(tmp_path, [{"service_name": "A", "intents": []}]), "'slots' is missing"),
    ]:
        with pytest.raises(UsageError, match=message):
            create(tmp_path / "a", source)
    assert not (tmp_path / "a").exists()
