"""FAQ entries and documents as one kind of thing to search."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from llmdialog.errors import FileError
from llmdialog.knowledge.passages import sentences, split_document
from llmdialog.ontology.model import Faq

SUFFIXES = (".md", ".markdown", ".txt")
MAX_FILE_BYTES = 1_000_000
MAX_PASSAGES = 5_000


@dataclass(frozen=True)
class Entry:
    text: str
    source: str | None
    keys: tuple[str, ...]  # the texts by which it is found


def faq_entries(faq: Iterable[Faq], *, by_answer: bool = True) -> list[Entry]:
    entries = []
    for item in faq:
        # An answer alone may be just "Yes, always", so it is read after its question.
        whole = [" ".join([*item.questions[:1], item.answer])] if by_answer else []
        entries.append(Entry(item.answer, None, (*item.questions, *whole)))
    return entries


def read_passages(folder: Path) -> list[Entry]:
    if not folder.is_dir():
        raise FileError(f"{folder}: no such folder")
    entries = []
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if hidden or path.suffix.lower() not in SUFFIXES or not path.is_file():
            continue
        for passage in split_document(_read(path), path.stem):
            # One fact is lost in the embedding of a whole paragraph, so each sentence is a key too.
            parts = dict.fromkeys([passage.text, *sentences(passage.text)])
            keys = tuple(f"{passage.heading}. {part}" for part in parts)
            entries.append(Entry(passage.text, passage.source, keys))
        if len(entries) > MAX_PASSAGES:
            raise FileError(f"{folder}: the documents have more than {MAX_PASSAGES:,} passages")
    return entries


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FileError(f"{path}: larger than {MAX_FILE_BYTES:,} bytes; split it into several files")
        data = path.read_bytes()
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    try:
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # as older Windows editors save text
