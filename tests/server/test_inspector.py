import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving_support import ScriptedModel

from llmdialog.agent import Agent
from llmdialog.store import IN_MEMORY
from llmdialog.testing.cases import default_files, load_cases
from llmdialog.testing.runner import run_case

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed: run .ci/install-services")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    yield page
    page.close()
    assert errors == []


def send(page, text):
    replies = page.locator("button.bubble")
    before = replies.count()
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(replies).to_have_count(before + 1)


def test_an_owner_chats_inspects_saves_a_test_and_reads_the_figures(page, server, assistant):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.url)
    expect(page.get_by_role("log")).to_contain_text("Hello!")
    send(page, "a room tomorrow for 12 people")
    expect(page.locator("#state")).to_contain_text("room.day2027-03-02100%")
    expect(page.locator("#sql")).to_contain_text("people='12'")
    expect(page.locator("#rejected")).to_contain_text("room.people12out_of_range")
    expect(page.locator("#decision")).to_contain_text("asksroom.people")
    expect(page.locator("#cost")).to_contain_text("100prompt tokens")
    for text in (MARKUP, "2 people, under Ann", "yes"):
        send(page, text)
    expect(page.locator("#decision")).to_contain_text("runsroom.book")
    page.locator("button.bubble").first.click()
    expect(page.locator("#rejected")).to_contain_text("out_of_range")

    page.get_by_role("button", name="Save as a test").click()
    expect(page.get_by_role("dialog")).to_contain_text("Added to")
    page.get_by_role("button", name="Close").click()
    with Agent(assistant, engine=ScriptedModel(), store=IN_MEMORY) as agent:
        (case,) = load_cases(*default_files(agent.assistant), agent.assistant)
        assert len(case.steps) == 4 and run_case(agent, case).passed

    page.get_by_role("button", name="New conversation").click()
    send(page, "a boat")
    page.get_by_role("button", name="Analytics").click()
    expect(page.locator("#summary")).to_contain_text("50%task success100%containment20%fallback rate")
    expect(page.locator("#drop-outs")).to_contain_text("boat.name")
    expect(page.locator("#not-understood")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert all(url.startswith(server.url) for url in requests)


def test_it_asks_for_the_key_and_follows_the_assistants_file(page, start, assistant):
    page.goto(start(api_keys=("chat",), admin_key="owner").url)
    for key in ("chat", "owner"):
        page.get_by_label("The owner's key").fill(key)
        page.keyboard.press("Enter")
        expect(page.locator("#problem")).to_have_text(
            "" if key == "owner" else "This needs the key that was given as --admin-key."
        )
    send(page, "a room tomorrow")

    source = assistant.read_text()
    assistant.write_text(source.replace("type: date", "type: daet"))
    expect(page.get_by_role("alert")).to_contain_text("assistant.yaml:7")
    assistant.write_text(source.replace("Which name?", "And who are you?"))
    expect(page.get_by_role("status")).to_contain_text("Reloaded")
    expect(page.get_by_role("alert")).to_be_hidden()
    send(page, "2 people")
    expect(page.get_by_role("log")).to_contain_text("And who are you?")
