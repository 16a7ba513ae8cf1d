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
    keys: tuple[str, ...]  # each thing that it could be asked for by: a question or a sentence
    context: str | None = None  # all of it, which gives a key such as "Yes, always." its subject


def faq_entries(faq: Iterable[Faq]) -> list[Entry]:
    return [
        Entry(
            item.answer,
            None,
            (*item.questions, *sentences(item.answer)),
            " ".join([*item.questions, item.answer]),
        )
        for item in faq
    ]


def small_talk_entries(smalltalk: Iterable[Faq]) -> list[Entry]:
    """Found by the user's side only, since a reply need not resemble the remark."""
    return [Entry(item.answer, None, item.questions) for item in smalltalk]


def read_passages(folder: Path) -> list[Entry]:
    if not folder.is_dir():
        raise FileError(f"{folder}: no such folder")
    entries = []
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if hidden or path.suffix.lower() not in SUFFIXES or not path.is_file():
            continue
        for passage in split_document(_read(path), path.stem):
            keys = (passage.heading, *sentences(passage.text))
            entries.append(Entry(passage.text, passage.source, keys, f"{passage.heading}. {passage.text}"))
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
