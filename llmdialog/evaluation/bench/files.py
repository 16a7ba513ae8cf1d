"""Write results to a folder: JSON, CSV, the report, its main plots, and the settings file."""

import csv
import io
import textwrap
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from llmdialog.errors import FileError
from llmdialog.evaluation.bench.figures import overview
from llmdialog.evaluation.bench.html import report
from llmdialog.evaluation.bench.results import CellResult, Results, StudyResult
from llmdialog.evaluation.bench.setting import shown
from llmdialog.store.export import inert

SETTINGS = "settings.yaml"


def write_results(results: Results, folder: Path) -> None:
    settings = settings_text(results)
    files = {
        "results.json": results.model_dump_json(indent=1) + "\n",
        "results.csv": csv_text(results),
        SETTINGS: settings,
        "report.html": report(results, settings),
        **{f"{study.name}.svg": overview(study) for study in results.studies},
    }
    for name, text in files.items():
        try:
            (folder / name).write_text(text, encoding="utf-8", newline="")
        except OSError as error:
            raise FileError(f"{folder / name}: {error.strerror}") from None


def settings_text(results: Results) -> str:
    text = io.StringIO()
    text.write(f"# For `llmdialog chat --settings {SETTINGS}`, and for `serve`.\n")
    for study in results.studies:
        comment = " ".join(f"{study.name}: {study.recommendation.text}".split())
        text.writelines(f"# {line}\n" for line in textwrap.wrap(comment, 108, break_on_hyphens=False))
    swept = {study.name for study in results.studies}
    sections = {
        name: {"temperature": decoding.temperature} | decoding.changed()
        for name, decoding in results.settings
        if name in swept
    }
    YAML().dump(sections, text)
    return text.getvalue()


def csv_text(results: Results) -> str:
    rows = [_row(study, cell) for study in results.studies for cell in study.cells]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue()


def _row(study: StudyResult, cell: CellResult) -> dict[str, Any]:
    row: dict[str, Any] = {
        "study": study.name,
        "cell": cell.name,
        "status": cell.status,
        "reason": cell.reason,
    }
    row |= {"recommended": cell.name == study.recommendation.cell, "verdict": cell.verdict}
    row |= {name: shown(v) if isinstance(v, dict) else v for name, v in cell.setting.items() if v is not None}
    row |= {name: value for name in ("engine", "model") if (value := getattr(cell, name))}
    row |= {
        "work": study.work,
        "items": study.items,
        "turns": cell.turns,
        "seeds": " ".join(map(str, cell.seeds)),
    }
    for name, estimate in cell.measures.items():
        row[name] = estimate.value
        if estimate.interval:
            row[f"{name}_low"], row[f"{name}_high"] = estimate.interval
    for name, test in cell.comparisons.items():
        row |= {f"{name}_difference": test.difference, f"{name}_corrected_p": test.corrected_p_value}
    return row


def _cell(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else inert(value)
