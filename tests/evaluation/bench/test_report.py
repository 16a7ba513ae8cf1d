import csv
import shutil
from xml.etree import ElementTree

import pytest

from llmdialog.evaluation.bench.plots import Axis

MARKUP = "<img src=x onerror=alert(1)>[/bold]"


@pytest.fixture
def awkward(bench, engine):
    """A run whose model has a formula for a name, and writes markup."""
    engine.model, engine.script = "=1+1", lambda _: MARKUP
    return bench(f"replies: {{limit: 3, grid: [{{temperature: [0.5, 1]}}, {{model: '{MARKUP}'}}]}}")


def test_with_no_arguments_it_runs_every_study_within_its_budget(bench, engine):
    found = bench()
    assert [study["name"] for study in found.results["studies"]] == ["tracking", "replies", "load"]
    assert {path.name for path in found.out.iterdir()} >= {"results.json", "results.csv", "report.html"}
    assert found.results["hardware"]["threads"] and found.results["versions"]["llmdialog"]
    assert len(engine.measured) < 550  # what two cores do in five minutes


def test_the_csv_has_a_row_a_cell_and_no_formula(awkward):
    with (awkward.out / "results.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row["cell"] for row in rows] == list(awkward.replies.cells)
    assert {row["model"] for row in rows} == {"'=1+1"} and float(rows[0]["fallback_rate"]) == 1
    assert "[/bold]" in awkward.text
    assert MARKUP in "".join(ElementTree.parse(awkward.out / "replies.svg").getroot().itertext())


def test_no_key_or_password_is_written_down(bench):
    found = bench(
        "replies: {limit: 2}", "--base-url", "http://me:hush@127.0.0.1:9/v1", "--engine-key", "hush"
    )
    assert not any("hush" in path.read_text() for path in found.out.iterdir()) and "hush" not in found.text
    assert "cannot be divided" in found.text


@pytest.mark.parametrize("values", [[0, 0], [100, 100], [0.002, 0.0031], [480, 12_000], [0, 100]])
def test_an_axis_holds_its_values_with_a_few_round_ticks(values):
    axis = Axis.around("", values)
    assert 2 <= len(axis.ticks) <= 7 and min(axis.ticks) >= 0
    assert all(0 < axis.share(value) < 1 for value in values)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_the_report_loads_nothing_shows_text_as_text_and_fits_a_phone(awkward):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page, loaded = browser.new_page(viewport={"width": 390, "height": 800}), []
        page.on("request", lambda request: loaded.append(request.url))
        page.goto(address := (awkward.out / "report.html").as_uri())
        assert loaded == [address] and page.locator("img, script").count() == 0
        assert MARKUP in page.locator(".samples tbody td").first.inner_text()
        assert page.locator("figure[data-knob=temperature] svg").first.locator("circle").count() == 3
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
