import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from llmdialog.errors import FileError
from llmdialog.yamlfile import MOST_BYTES, read_yaml


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(path)

    return read


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((text, text) for text in ("no", "NO", "on", "19:30", "007", "+447700900123", "1e3", "2027-03-01")),
        ("12", 12),
        ("-1.5", -1.5),
        ("True", True),
        ("'12'", "12"),
        ("~", None),
        ("Are you open?", "Are you open?"),
    ],
)
def test_a_value_means_what_its_author_meant(read, written, meant):
    data = read(f"block: {written}\nflow: [{written}]\n").data
    assert data == {"block": meant, "flow": [meant]}
    assert type(meant) is not str or type(data["block"]) is str


def test_a_decimal_keeps_its_spelling(read):
    assert str(read("a: 1.50").data["a"]) == "1.50"


@pytest.mark.parametrize(
    "content", ["\ufeffa: café\r\n", "---\na:\xa0café", "a: cafe\u0301  # note", "b: &b {a: café}\n<<: *b"]
)
def test_the_ways_that_editors_save_it(read, content):
    assert read(content).data["a"] == "café"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: 1\nb:\n\tc: 2", ":3: .*not tabs"),
        ("a: 1\nb: Open: 9 to 5", ":2: .*needs quotes"),
        ("a: 1\nsay: {{ name }}", ":2: .*needs quotes"),
        ("a: 1\nsay: {{ name }} is booked", ":2: .*needs quotes"),
        ("a: 1\nb: !urgent call us", ":2: .*needs quotes"),
        ("a: 1\nb: *Closed* today", ":2: .*needs quotes"),
        ("a: [1, 2\nb: 3\nc: 4", ":1: .*not closed"),
        ('a: "one\nb: 3\nc: 4', ":1: .*not closed"),
        ("a: 1\nb:2\nc: 3", ":2: .*a space after it"),
        ("a: 1\nb: 2\na: 3", ":3: 'a' is given twice"),
        ("a: 1\n---\nb: 2", ":2: .*one document"),
        ("a: 1\nb: \x1b[0m", ":2: .*control character"),
        ("a: 1\nb: café".encode("cp1252"), ":2: not UTF-8"),
        pytest.param("[" * 100_000, "levels deep|nesting depth", id="deep"),
        ("a: &a [*a]", "levels deep"),
        pytest.param(b"#" * (MOST_BYTES + 1), "larger than", id="large"),
    ],
)
def test_a_mistake_names_its_line_and_cause(read, content, message):
    with pytest.raises(FileError, match=message):
        read(content)


def test_aliases_cannot_multiply_without_end(read, monkeypatch):
    monkeypatch.setattr("llmdialog.yamlfile.MOST_NODES", 1000)
    levels = "".join(f"k{i + 1}: &k{i + 1} [{f'*k{i}, ' * 9}]\n" for i in range(9))
    with pytest.raises(FileError, match="more than 1,000 values"):
        read("k0: &k0 x\n" + levels)


def test_the_schema_settles_what_a_value_is(read):
    types = {"on": "boolean", "name": "string", "size": "integer", "empty": "array", "reply": "string"}
    schema = {"properties": {key: {"type": kind} for key, kind in types.items()}}
    schema["properties"]["one"] = {"type": "array", "items": {"type": "string"}}
    file = read("on: No\nname: 1.10\nsize: '4'\nempty:\nreply: no\none: 5")
    file.conform(schema)
    assert file.data == {"on": False, "name": "1.10", "size": 4, "reply": "no", "one": ["5"]}


PIECES = [
    *"\n\n\t -:,?#[]{}'\"|>&*!%\\a1.\0\x85\u2028\ufeff",
    ": ",
    "- ",
    "<<: ",
    "&a ",
    "*a",
    "---",
    "\\ud800",
]


def test_any_text_gives_data_or_a_clear_error(read):
    @settings(max_examples=300, deadline=None, derandomize=True, database=None)
    @given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
    def check(text):
        try:
            read(text)
        except FileError as error:
            assert str(error).split("file.yaml:")[1][0].isdigit()

    check()
