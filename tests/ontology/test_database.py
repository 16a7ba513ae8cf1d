"""Databases are queried in place."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from store.places import cluster

from llmdialog.actions.search import search
from llmdialog.errors import FileError, LlmdialogError

SLOTS = """{name: {type: enum}, group: {type: enum}, price: {type: number}, vegan: {type: boolean},
    day: {type: date}, at: {type: time}, tags: {type: list}, size: {type: enum}, cook: {type: text}}"""
COLUMNS = (
    'name TEXT, "Group" TEXT, price NUMERIC, vegan TEXT, day DATE, at TIME, tags TEXT, size INT, cook TEXT'
)
ROWS = """('Tart', 'sweet', 4.5, 'No', '2027-03-05', '09:00:00', 'nuts;egg', 8, 'Ann'),
    ('Cake', ' SWEET', 12, 'Yes', '2027-03-06', '14:30:00', 'egg', 10, 'Bo'),
    ('Pie', 'savoury', 7.25, 'y', '2027-03-07', '18:00:00', NULL, 8, NULL)"""


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/shop.db" if request.param == "sqlite" else cluster().new_database()
    monkeypatch.setenv("SHOP_URL", url)
    engine = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))

    def run(sql):
        with engine.begin() as connection:
            connection.exec_driver_sql(sql)

    run(f"CREATE TABLE menu ({COLUMNS})")
    run(f"INSERT INTO menu VALUES {ROWS}")
    yield SimpleNamespace(run=run, data="$SHOP_URL", kind=request.param)
    engine.dispose()


def names(domain, values, **options):
    return [row["name"] for row in search(domain, values, **options).rows]


def test_every_type_is_searched(database, domain_of):
    domain = domain_of(database.data, SLOTS)
    assert set(domain.slots["group"].values) == {"sweet", "savoury"}
    for values, expected in [
        ({"group": "sweet"}, {"Tart", "Cake"}),
        ({"price": {"<=": 7.25}, "vegan": True}, {"Pie"}),
        ({"vegan": False}, {"Tart"}),
        ({"day": {">=": "2027-03-06"}, "at": {"<=": "14:30"}}, {"Cake"}),
        ({"tags": ["egg", "nuts"]}, {"Tart"}),
        ({"size": "10"}, {"Cake"}),
        ({"cook": "ANN"}, {"Tart"}),
        ({"cook": "' OR 1=1 --"}, set()),
    ]:
        assert set(names(domain, values)) == expected, values
    assert names(domain, {}, order="-price") == ["Cake", "Pie", "Tart"]
    (row,) = search(domain, {"name": "Cake"}).rows
    assert list(row.values()) == ["Cake", "sweet", 12, True, "2027-03-06", "14:30", "egg", "10", "Bo"]


@pytest.mark.parametrize("cell", ["sweet ", "Sweet", "sweet.", "sugary"])
def test_an_untidy_cell_is_found_by_its_value(database, domain_of, cell):
    database.run(f"UPDATE menu SET \"Group\" = '{cell}' WHERE name = 'Cake'")
    domain = domain_of(database.data, "{group: {type: enum, values: sweet, synonyms: {sweet: sugary}}}")
    assert set(names(domain, {"group": "sweet"})) == {"Tart", "Cake"}


def test_a_search_sees_the_database_as_it_is_now(database, domain_of):
    domain = domain_of(database.data, SLOTS)
    database.run("UPDATE menu SET price = 1 WHERE name = 'Cake'")
    assert names(domain, {"price": {"<=": 2}}) == ["Cake"]
    database.run("DROP TABLE menu")
    with pytest.raises(LlmdialogError, match="could not be read"):
        search(domain, {})


def test_its_connections_cannot_write(database, domain_of):
    table = domain_of(database.data, SLOTS).table
    with pytest.raises(sa.exc.DBAPIError, match=r"read.?only"), table._engine.begin() as connection:
        connection.execute(table._source.delete())


def test_prices_kept_as_text(database, domain_of):
    database.run("UPDATE menu SET cook = CASE name WHEN 'Cake' THEN '£12.00' ELSE '£9.50' END")
    slots = "{name: {type: enum}, cook: {type: number}}"
    if database.kind == "postgresql":
        with pytest.raises(FileError, match="Use a view that casts it"):
            domain_of(database.data, slots)
    else:
        assert names(domain_of(database.data, slots), {"cook": {">=": 10}}) == ["Cake"]
        assert names(domain_of(database.data, "{}"), {}, order="-cook")[0] == "Cake"


def test_sqlite_files_with_odd_names_and_several_tables(tmp_path, domain_of):
    engine = sa.create_engine(f"sqlite:///{tmp_path}/a.db")
    with engine.begin() as connection:
        connection.exec_driver_sql('CREATE TABLE "order" (name TEXT PRIMARY KEY, kind TEXT) WITHOUT ROWID')
        connection.exec_driver_sql("INSERT INTO \"order\" VALUES ('a', 'x'), ('b', 'y')")
        connection.exec_driver_sql("CREATE VIEW shown AS SELECT * FROM \"order\" WHERE kind = 'y'")
    engine.dispose()
    (tmp_path / "a.db").rename(tmp_path / "50% #1?.db")
    with pytest.raises(FileError, match="one of: order, shown"):
        domain_of("'50% #1?.db'")
    assert names(domain_of("{from: '50% #1?.db', table: order}"), {}) == ["a", "b"]
    assert names(domain_of("{from: '50% #1?.db', table: shown}"), {}) == ["b"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("$NO_SUCH_URL", "NO_SUCH_URL is not set"),
        ("'sqlite:///gone.db'", "there is no file"),
        ("'no such://me:hunter2@/db'", "not a database URL"),
        ("'nosuch://me:hunter2@/db'", "cannot be read"),
    ],
)
def test_a_source_that_cannot_be_opened(tmp_path, domain_of, data, message):
    with pytest.raises(FileError, match=message) as raised:
        domain_of(data)
    assert "hunter2" not in str(raised.value)
    assert not (tmp_path / "gone.db").exists()


def test_a_list_kept_as_json(database, domain_of):
    kind = "VIEW" if database.kind == "sqlite" else "MATERIALIZED VIEW"
    cast = "" if database.kind == "sqlite" else "::jsonb"
    database.run(f"""CREATE {kind} v AS SELECT 'Tart' AS name, '["egg","nuts"]'{cast} AS tags""")
    domain = domain_of(f"{{from: {database.data}, table: v}}", "{tags: {type: list}}")
    assert domain.slots["tags"].values == ("egg", "nuts") and names(domain, {"tags": ["nuts"]}) == ["Tart"]


def test_a_sqlite_file_can_be_replaced(tmp_path, domain_of):
    for name in ("old", "new"):
        with closing(sqlite3.connect(tmp_path / f"{name}.db")) as connection:
            connection.execute(f"CREATE TABLE menu AS SELECT '{name}' AS name")
    domain = domain_of("old.db", "{}")
    assert names(domain, {}) == ["old"]
    (tmp_path / "new.db").replace(tmp_path / "old.db")
    assert names(domain, {}) == ["new"]
