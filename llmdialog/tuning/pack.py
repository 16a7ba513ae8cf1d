"""The unit of training data: turns that share one prompt prefix."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Pack:
    """Each (prompt, answer) turn is learnt as if it stood alone after the prefix."""

    prefix: str
    turns: tuple[tuple[str, str], ...]


def write_packs(path: Path, packs: Iterable[Pack]) -> None:
    """Write one pack a line, as JSON."""
    with path.open("w", encoding="utf-8") as file:
        for pack in packs:
            file.write(json.dumps(asdict(pack), ensure_ascii=False) + "\n")


def read_packs(path: Path) -> list[Pack]:
    """Read what `write_packs` wrote."""
    with path.open(encoding="utf-8") as file:
        rows = [json.loads(line) for line in file if line.strip()]
    return [Pack(row["prefix"], tuple((prompt, answer) for prompt, answer in row["turns"])) for row in rows]
