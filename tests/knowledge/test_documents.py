import pytest

from llmdialog.errors import FileError
from llmdialog.knowledge import entries
from llmdialog.knowledge.entries import read_passages
from llmdialog.knowledge.passages import MAX_PASSAGE_CHARS, split_document


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ("One\nline.\n\nTwo.", [("House rules", "One line."), ("House rules", "Two.")]),
        ("# Guide\nHello.\n## Pets ##\nNo cats.", [("Guide", "Hello."), ("Guide: Pets", "No cats.")]),
        ("Guide\r\n=====\r\n\r\nPets\r\n----\r\nNo cats.", [("Guide: Pets", "No cats.")]),
        ("Bring:\n\n- a hat\n- a coat", [("House rules", "Bring:\n- a hat\n- a coat")]),
        ("Any pets?\n\nNo.", [("House rules", "Any pets?\nNo.")]),
        ("---\nby: me\n---\nShown. <!-- not\n\nshown -->\n\n***\n", [("House rules", "Shown.")]),
        ("# Only a heading", []),
    ],
)
def test_splitting(text, passages):
    assert [(each.source, each.text) for each in split_document(text, "house_rules")] == passages


@pytest.mark.parametrize("unit", ["It is a sentence. ", "words ", "x"])
def test_a_long_paragraph_is_cut_and_loses_nothing(unit):
    texts = [each.text for each in split_document(unit * 700, "long")]
    assert max(map(len, texts)) <= MAX_PASSAGE_CHARS
    assert all(text.endswith(unit.strip()) for text in texts)
    assert "".join(texts).replace(" ", "") == unit.replace(" ", "") * 700


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes("Café, £3.".encode(encoding))
    assert [entry.text for entry in read_passages(tmp_path)] == ["Café, £3."]


def test_only_visible_text_files_are_read(tmp_path):
    for name in ("sub/a.MD", ".drafts/b.md", "c.pdf"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    assert [entry.text for entry in read_passages(tmp_path)] == ["sub/a.MD"]


@pytest.mark.parametrize(
    ("limit", "error"), [("MAX_FILE_BYTES", "larger than"), ("MAX_PASSAGES", "more than")]
)
def test_limits(tmp_path, monkeypatch, limit, error):
    monkeypatch.setattr(entries, limit, 1)
    (tmp_path / "a.md").write_text("One.\n\nTwo.")
    with pytest.raises(FileError, match=error):
        read_passages(tmp_path)
