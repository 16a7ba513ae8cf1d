"""Score conversation tests: `python eval/conversations.py FOLDER... [--tracker no-model]` prints JSON."""

import json
import statistics
import sys
from pathlib import Path
from typing import Annotated

import psutil
import typer

from llmdialog import Agent, load_assistant
from llmdialog.cli.options import EngineFlags, with_groups
from llmdialog.engines import open_engine
from llmdialog.evaluation import engine_options_for, make_tracker
from llmdialog.store import IN_MEMORY
from llmdialog.testing.cases import default_files, load_cases
from llmdialog.testing.runner import Result, run_case


def summary(results: list[Result]) -> dict[str, object]:
    turns = [turn for result in results for turn in result.turns]
    happy = [result for result in results if result.case.name.startswith("happy:")]
    in_engine = sum(completion.seconds for turn in turns for completion in turn.completions)
    seconds = sum(turn.seconds for turn in turns)
    return {
        "passed": [sum(result.passed for result in results), len(results)],
        "happy_passed": [sum(result.passed for result in happy), len(happy)],
        "wrong_actions": sum(result.acted_wrongly for result in results),
        "turns": len(turns),
        "median_seconds": round(statistics.median(turn.seconds for turn in turns), 3),
        "mean_seconds": round(seconds / len(turns), 3),
        "share_outside_engine": round(1 - in_engine / seconds, 3),
        "resident_megabytes": psutil.Process().memory_info().rss // 2**20,
    }


def main(
    folders: list[Path],
    *,
    tracker: str = "sql",
    only: Annotated[str, typer.Option(help="Run the tests whose names contain this.")] = "",
    engine_flags: EngineFlags,
) -> None:
    results = []
    with open_engine(engine_options_for(tracker, engine_flags.options())) as engine:
        for assistant in map(load_assistant, folders):
            chosen = make_tracker(tracker, assistant, engine)
            shared = Agent(assistant, engine=engine, tracker=chosen, store=IN_MEMORY)
            shared.warm()
            cases = [case for path in default_files(assistant) for case in load_cases(path, assistant)]
            for case in (case for case in cases if only in case.name):
                with shared.with_store(IN_MEMORY) as agent:
                    results.append(result := run_case(agent, case))
                if not result.passed:
                    print(f"{assistant.name}: {case.name}\n{result.report()}\n", file=sys.stderr)
        print(
            json.dumps({"tracker": tracker, "engine": engine.name, "model": engine.model, **summary(results)})
        )


if __name__ == "__main__":
    typer.run(with_groups(main))
