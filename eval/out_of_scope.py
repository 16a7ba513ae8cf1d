"""Refusals on CLINC150's test queries: `python eval/out_of_scope.py data_full.json` prints JSON.

Recall is the share of its out-of-scope queries that the city guide turns down. A false refusal is one of its
queries, for an intent that the city guide has, that is turned down.
"""

import json
import random
from pathlib import Path

import typer

from llmdialog import Agent
from llmdialog.cli.options import EngineFlags, with_groups
from llmdialog.store import IN_MEMORY

IN_SCOPE = {"restaurant_reservation", "restaurant_suggestion", "cancel_reservation", "book_hotel", "uber"}


def main(path: Path, *, sample: int = 100, engine_flags: EngineFlags) -> None:
    clinc, rng = json.loads(path.read_bytes()), random.Random(0)
    outside = [text for text, _ in clinc["oos_test"]]
    inside = [text for text, intent in clinc["test"] if intent in IN_SCOPE]
    with Agent("city-guide", engine=engine_flags.options(), store=IN_MEMORY) as agent:

        def refused(texts: list[str]) -> float:
            turns = [agent.conversation().send(text) for text in rng.sample(texts, sample)]
            return sum("out_of_scope" in turn.events for turn in turns) / sample

        print(json.dumps({"recall": refused(outside), "false_refusals": refused(inside), "sample": sample}))


if __name__ == "__main__":
    typer.run(with_groups(main))
