"""Any assistant file and any table gives a result or a clear error."""

import json
import os
import re
import shutil
from contextlib import contextmanager

from hypothesis import given, settings
from hypothesis import strategies as st

from llmdialog.actions.search import search
from llmdialog.errors import FileError
from llmdialog.ontology.doubts import warnings
from llmdialog.ontology.loader import json_schema, load_assistant, read_assistant
from llmdialog.scaffold import create

EXAMPLES = int(os.environ.get("LLMDIALOG_FUZZ", "100"))
fuzz = settings(max_examples=EXAMPLES, deadline=None, derandomize=True, database=None)
TYPES = json_schema("assistant")["$defs"]["slot"]["properties"]["type"]["enum"]
WORDS = [
    *TYPES,
    *(
        "a",
        "b",
        "c",
        "go",
        "search",
        "record",
        "a.csv",
        "",
        " ",
        "-",
        "no",
        "9am",
        "2027-03-01",
        "\0",
        "/",
        "..",
    ),
    *("{{ value }}", "{{ a", "{{ a | b }}", "(", "$X", "sqlite://", "<=", "monday", "m:f", "x" * 300, "-a"),
]
SCALARS = st.sampled_from([*WORDS, 0, -1, 3, 1.5, 2.0, 10**30, True, False, None])
KEYS = st.sampled_from(
    ["a", "b", "from", "table", "encoding", "python", "lookup", "limit", "of", "per", "type"]
)
VALUES = (
    SCALARS
    | st.lists(SCALARS, max_size=2)
    | st.dictionaries(KEYS, SCALARS | st.lists(SCALARS, max_size=2), max_size=2)
)
CELLS = [
    *(
        "",
        " ",
        "a",
        "A",
        "b c",
        "é",
        "Name",
        "price",
        "intent",
        "yes",
        "no",
        "x",
        "-",
        "1",
        "007",
        "1.250",
        "1,5",
    ),
    *("£5", "5 kg", "1e99", "9" * 400, "19:30", "05/03/2027", "2027-03-01", '"', '"a,b"', "a; b", "{{ 7 }}"),
    *("#", "Total", "\t", "\x1b", "\u200b", "²", "٣", "<<", "a: b", "null", "(", "名", "'", "x" * 2000),
]
GRIDS = st.integers(1, 4).flatmap(
    lambda n: st.lists(st.lists(st.sampled_from(CELLS), min_size=n, max_size=n), max_size=6)
)


@contextmanager
def result_or_clear_error():
    try:
        yield
    except FileError as error:
        assert all(re.match(r".+?:\d+: \S", problem) for problem in error.problems), error.problems


def section(*path):
    """A few of the keys that the schema has there, with any values."""
    rule = json_schema("assistant")
    for step in path:
        rule = rule[step]
    return st.dictionaries(st.sampled_from(sorted(rule["properties"])), VALUES, max_size=2)


def test_assistant_files(write):
    write("a.csv", "a,c\nx,1\ny,2\n")
    slots = st.builds(
        lambda kind, keys: {"type": kind, **keys}, st.sampled_from(TYPES), section("$defs", "slot")
    )
    parts = {"top": section(), "domain": section("$defs", "domain"), "intent": section("$defs", "intent")}

    @fuzz
    @given(
        st.one_of(
            st.fixed_dictionaries({name: each}) for name, each in {**parts, "a": slots, "b": slots}.items()
        )
    )
    def check(part):
        domain = {
            "data": "a.csv",
            "slots": {"a": part.get("a", {"type": "enum"}), "b": part.get("b", {"type": "text"})},
            "intents": {"go": {"action": "record", "requires": ["a", "b"], **part.get("intent", {})}},
        }
        data = {"name": "n", "domains": {"d": domain | part.get("domain", {})}, **part.get("top", {})}
        with result_or_clear_error():
            list(warnings(read_assistant(write("assistant.yaml", json.dumps(data)))))

    check()


def test_tables(write, domain_of):
    @fuzz
    @given(GRIDS, st.sampled_from(",;\t"), st.sampled_from(TYPES))
    def check(grid, separator, kind):
        header = "abcd"[: len(grid[0])] if grid else "a"
        write("a.csv", "\n".join(separator.join(row) for row in [header, *grid]))
        with result_or_clear_error():
            domain = domain_of("a.csv", f"{{a: {{type: {kind}}}}}")
            # Every row is found by its own cell.
            for row in search(domain, {}, limit=9).rows if domain.filters else ():
                if (cell := row[domain.slots["a"].column]) is not None:
                    assert (
                        row
                        in search(domain, {"a": cell.split(", ") if kind == "list" else cell}, limit=9).rows
                    )

    check()


def test_json_tables(write, domain_of):
    @fuzz
    @given(
        VALUES | st.lists(st.dictionaries(KEYS, VALUES | st.floats(), max_size=3), max_size=3),
        st.sampled_from(TYPES),
    )
    def check(data, kind):
        write("a.json", json.dumps(data))
        with result_or_clear_error():
            assert search(domain_of("a.json", f"{{a: {{type: {kind}}}}}"), {}).total <= 3

    check()


def test_whatever_init_takes_gives_an_assistant_that_searches(write, tmp_path):
    @settings(fuzz, max_examples=EXAMPLES // 2)
    @given(GRIDS)
    def check(grid):
        shutil.rmtree(folder := tmp_path / "made", ignore_errors=True)
        try:
            create(folder, write("a.csv", "\n".join(",".join(row) for row in grid)), timezone="UTC")
        except FileError as error:
            assert "assistant.yaml" not in str(error)  # the fault is the table's
            assert not folder.exists()
        else:
            (domain,) = load_assistant(folder).domains.values()
            assert search(domain, {}).total > 0

    check()
