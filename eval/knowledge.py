"""How often the FAQ answers rightly, wrongly or not at all, and how fast.

python eval/knowledge.py --clinc clinc150/data_full.json --entries 5000 > eval/knowledge.json
"""

import argparse
import itertools
import json
import os
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from llmdialog.knowledge import Knowledge
from llmdialog.ontology.model import Assistant, Faq

QUESTIONS = Path(__file__).with_name("knowledge-questions.yaml")
Business = dict[str, Any]


def knowledge_of(faq: list[Faq]) -> Knowledge:
    return Knowledge(Assistant(name="eval", domains={}, faq=tuple(faq)))


def cases(business: Business, out_of_scope: list[str]) -> Iterator[tuple[str, str, str | None]]:
    for _, answer, messages in business["faq"]:
        yield from (("paraphrase", message, answer) for message in messages.split(" | "))
    yield from (("near miss", message, None) for message in business["unanswered"].split(" | "))
    yield from (("out of scope", message, None) for message in out_of_scope)


def accuracy(businesses: list[Business], out_of_scope: list[str]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for business in businesses:
        knowledge = knowledge_of([Faq(questions=(q,), answer=a) for q, a, _ in business["faq"]])
        for kind, message, right in cases(business, out_of_scope):
            for expected in (True, False):
                found = knowledge.answer(message, expected=expected)
                outcome = "declined" if not found else "right" if found.text == right else "wrong"
                outcome += ", with a doubt" if found and not found.sure else ""
                counts[f"{kind}, {'expected' if expected else 'unexpected'}"][outcome] += 1
    return counts


def timing(businesses: list[Business], size: int) -> dict[str, float]:
    """The model is loaded already, so the start-up times are the index's alone."""
    rows = itertools.cycle(row for business in businesses for row in business["faq"])
    faq = [
        Faq(questions=(f"At branch {n}: {question}",), answer=f"Branch {n}: {answer}")
        for n, (question, answer, _) in zip(range(size), rows, strict=False)
    ]
    result: dict[str, float] = {"entries": size}
    for name in ("first start, s", "later start, s"):
        start = time.perf_counter()
        (knowledge := knowledge_of(faq)).warm()
        result[name] = round(time.perf_counter() - start, 2)
    seconds = []
    for business in businesses:
        for _, message, _ in cases(business, []):
            start = time.perf_counter()
            knowledge.answer(message, expected=True)
            seconds.append(time.perf_counter() - start)
    return result | {"median answer, ms": round(1000 * statistics.median(seconds), 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clinc", type=Path, help="CLINC150's data_full.json, for out-of-scope queries")
    parser.add_argument("--entries", type=int, help="also time an FAQ of this size")
    options = parser.parse_args()
    halves = {name: list(half.values()) for name, half in YAML(typ="safe").load(QUESTIONS).items()}
    clinc = [query for query, _ in json.loads(options.clinc.read_bytes())["oos_val"]] if options.clinc else []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["LLMDIALOG_CACHE"] = cache
        result: dict[str, object] = {
            "tune": accuracy(halves["tune"], clinc[0::2]),
            "held_out": accuracy(halves["held_out"], clinc[1::2]),
        }
        if options.entries:
            result["timing"] = [timing(halves["tune"], size) for size in (6, options.entries)]
    print(json.dumps(result, indent=1))


if __name__ == "__main__":
    main()
