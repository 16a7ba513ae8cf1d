"""The examples in the README and docs/ work. A block opened as ```csv stock.csv is a file beside them."""

import json
import re
import runpy
import shutil
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
from support import NOW, ScriptedEngine

from llmdialog.agent import Agent
from llmdialog.engines import load_settings
from llmdialog.evaluation.bench.sweep import load_sweep
from llmdialog.ontology.loader import json_schema, load_assistant
from llmdialog.resources import ASSISTANTS
from llmdialog.review import review
from llmdialog.server.options import ServerOptions
from llmdialog.server.run import bind, make_server, url_of
from llmdialog.store import Store
from llmdialog.yamlfile import read_yaml

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.M | re.S)
LOCAL_SERVER = re.compile(r"http://(?:127\.0\.0\.1|localhost):\d+")


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    file: str
    text: str


BLOCKS = [
    Block(page, text.count("\n", 0, match.start()) + 1, *match.groups())
    for page in PAGES
    for text in [page.read_text("utf-8")]
    for match in FENCE.finditer(text)
]


def blocks(language):
    chosen = [block for block in BLOCKS if block.language == language]
    return pytest.mark.parametrize("block", chosen, ids=lambda block: f"{block.page.name}:{block.line}")


def lay_out(block, folder, name):
    """The block as a file, beside its page's files and the bundled assistants' own."""
    for bundled in ASSISTANTS.iterdir():
        shutil.copytree(bundled, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.yaml"))
    for other in (other for other in BLOCKS if other.page == block.page and other.file):
        (folder / other.file).write_text(other.text, "utf-8")
    (folder / name).write_text(block.text, "utf-8")
    return folder / name


def parts_of_an_assistant():
    """The schemas of the places that a few keys could be from."""
    whole = json_schema("assistant")
    parts = (whole, *(whole["$defs"][name] for name in ("domain", "slot", "intent")))
    return [part | {"required": [], "$defs": whole["$defs"]} for part in parts]


@blocks("yaml")
def test_yaml(block, tmp_path):
    file = read_yaml(lay_out(block, tmp_path, "example.yaml"))
    if isinstance(file.data, list):
        assert list(file.schema_problems(json_schema("tests"))) == []
    elif {"name", "domains"} <= file.data.keys():
        assert review(file.path)[1] == []
    elif "tracking" in file.data and file.data.keys() <= {"tracking", "replies"}:
        load_settings(file.path)
    elif parts := [part for part in parts_of_an_assistant() if file.data.keys() <= part["properties"].keys()]:
        file.conform(parts[0])
        assert list(file.schema_problems(parts[0])) == []
    else:
        load_sweep(file.path)


@blocks("json")
def test_json(block):
    assert json.loads(block.text)


@contextmanager
def serving(engine, place):
    options = ServerOptions(port=0)
    assistants = [load_assistant(folder) for folder in sorted(ASSISTANTS.iterdir())]
    with bind(options) as listener, Store(place) as store:
        server = make_server(assistants, engine, store, options)
        listener.listen()
        url, thread = url_of(listener), threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@blocks("python")
def test_python(block, tmp_path, monkeypatch):
    engine = ScriptedEngine(lambda request: "CALL hello;")
    for module in ("llmdialog.engines", "llmdialog.agent"):
        monkeypatch.setattr(f"{module}.open_engine", lambda options=None: engine)
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        if LOCAL_SERVER.search(block.text):
            url = stack.enter_context(serving(engine, tmp_path / "store.db"))
            block = block._replace(text=LOCAL_SERVER.sub(url, block.text))
        runpy.run_path(str(lay_out(block, tmp_path, "example.py")), run_name="__main__")


def test_the_python_action_does_what_its_page_says(tmp_path):
    (block,) = [block for block in BLOCKS if "trips:book" in block.text]
    engine = ScriptedEngine()
    with Agent(lay_out(block, tmp_path, "assistant.yaml"), engine=engine, store=tmp_path / "a.db") as agent:
        conversation = agent.conversation(now=NOW)

        def book(day):
            engine.sql = f"UPDATE trip SET intent='book', day='{day}', paddlers='2';"
            conversation.send(f"a trip {day} for 2")
            engine.sql = "CALL yes;"
            return conversation.send("yes").reply

        assert "rest on Mondays. You could have Tuesday 2 March" in book("today")
        assert "Asha will meet you on Tuesday 2 March" in book("tomorrow")


def test_every_key_of_an_assistant_is_documented():
    text = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("assistants.md", "actions.md"))
    keys = set()
    json.loads(
        json.dumps(json_schema("assistant")),
        object_hook=lambda rule: keys.update(rule.get("properties", ())) or rule,
    )
    assert len(keys) > 50
    assert {key for key in keys if not re.search(rf"`\{{?{key}[`:]", text)} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", FENCE.sub("", page.read_text("utf-8"))
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
