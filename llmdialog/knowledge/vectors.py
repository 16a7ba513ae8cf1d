"""Embeddings kept on disk by the hash of their text, so that an edit embeds only what changed."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress

import numpy as np

from llmdialog.knowledge.encoder import MODEL, WEIGHTS, Vector, embed
from llmdialog.resources import cache_folder

_BATCH = 500  # texts between saves; also within SQLite's limit on parameters


def embed_all(texts: Sequence[str]) -> Vector:
    return np.vstack([_embed_batch(texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)])


def _embed_batch(texts: Sequence[str]) -> Vector:
    keys = [hashlib.sha256(f"{MODEL}/{WEIGHTS} {text}".encode()).digest() for text in texts]
    distinct = dict(zip(keys, texts, strict=True))
    known: dict[bytes, bytes] = {}
    # A cache that is read-only or damaged costs time, never an answer.
    with suppress(OSError, sqlite3.Error), closing(_connect()) as database:
        marks = ",".join("?" * len(keys))
        known.update(database.execute(f"SELECT key, vector FROM vectors WHERE key IN ({marks})", keys))
    new = {key: embed(text).tobytes() for key, text in distinct.items() if key not in known}
    if new:
        with suppress(OSError, sqlite3.Error), closing(_connect()) as database, database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", new.items())
    known |= new
    return np.frombuffer(b"".join(known[key] for key in keys), np.float32).reshape(len(keys), -1)


def _connect() -> sqlite3.Connection:
    folder = cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(folder / "embeddings.sqlite")
    database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)")
    return database
