import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import LAKESIDE

from llmdialog import load_assistant
from llmdialog.understanding.sql import SqlReader
from llmdialog.understanding.statements import to_sql

READER = SqlReader(load_assistant(LAKESIDE))


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE hire SET intent='book', name='O''Neil; DROP TABLE hire', price<='20', extras<>'map';",
        "UPDATE hire SET kind=ANY, day=NULL, name=cabin.name;",
        "CALL pick(-1);\nUPDATE cabin SET adults='two';\nCALL question;",
        "SELECT price, colour FROM hire WHERE boat='Otter';",
        "SELECT * FROM hire ORDER BY seats DESC;",
    ],
)
def test_the_dialect_reads_back_as_written(sql):
    parsed = READER.parse(sql)
    assert (to_sql(parsed.statements), parsed.errors) == (sql, [])


@pytest.mark.parametrize(
    "sql",
    [
        "DROP TABLE hire;",
        "INSERT INTO hire (name) VALUES ('x');",
        "UPDATE records SET name='x';",
        "UPDATE hire SET secret='x';",
        "UPDATE hire SET intent='steal';",
        "UPDATE hire SET name=(SELECT name FROM cabin);",
        "UPDATE hire SET name='unclosed;",
        "SELECT name FROM hire JOIN cabin;",
        "CALL book;",
        "UPDATE hire SET name=" + "(" * 3000,
    ],
)
def test_anything_else_is_an_error(sql):
    parsed = READER.parse(sql)
    assert parsed.errors and not parsed.statements


def test_a_bad_clause_leaves_the_good_ones():
    parsed = READER.parse("UPDATE hire SET nonsense='x', kind='canoe';")
    assert (to_sql(parsed.statements), len(parsed.errors)) == ("UPDATE hire SET kind='canoe';", 1)


WORDS = (
    "UPDATE SET SELECT FROM WHERE ORDER BY CALL pick hire cabin name intent ANY NULL 'x' 1 * = <= , ; ( ) . -"
)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.sampled_from(["", "UPDATE hire SET ", "SELECT ", "SELECT name FROM hire ", "CALL "]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=8),
)
def test_whatever_is_accepted_is_in_the_dialect(opening, words):
    statements = READER.parse(opening + " ".join(words)).statements
    assert READER.parse(to_sql(statements)).statements == statements
