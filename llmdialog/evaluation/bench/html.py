"""The report: one page that loads nothing and runs nothing."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from llmdialog.evaluation.bench.figures import by_knob, overview
from llmdialog.evaluation.bench.measures import MEASURES
from llmdialog.evaluation.bench.results import Results


def report(results: Results, settings: str) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html.jinja")
    return page.render(
        results=results, settings=settings, measures=MEASURES, overview=overview, by_knob=by_knob
    )
