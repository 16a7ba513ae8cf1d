import pytest

from llmdialog.ontology.loader import load_assistant

SLOTS = "{name: {type: enum}, kind: {type: enum}, price: {type: number}, vegan: {type: boolean}}"


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def domain_of(write):
    """The one domain of an assistant that searches `data`."""

    def load(data, slots=SLOTS, *, top="", keys=""):
        domain = f"{{data: {data}, slots: {slots}, intents: {{find: {{action: search}}}}, {keys}}}"
        return load_assistant(write("assistant.yaml", f"name: a\n{top}\ndomains:\n  d: {domain}")).domains[
            "d"
        ]

    return load
