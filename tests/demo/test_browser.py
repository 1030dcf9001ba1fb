"""The demo, played in Chromium: `make browser-test`. Set SCREENSHOTS to a folder to keep what it saw."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.process.host import ROOT

pytestmark = pytest.mark.browser

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
GEAR, LETTER = re.compile(r"^\d\w\w · "), re.compile(r"^[A-E]$")
expect.set_options(timeout=60_000)


@contextmanager
def demo(*arguments):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "install Chromium, or set CHROMIUM to its path"
    command = [sys.executable, "bot.py", "demo", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process, sync_playwright() as driver:
        try:
            url = next(line for line in process.stdout if line.startswith("http://127.0.0.1"))
            browser = driver.chromium.launch(executable_path=chromium, args=OFFLINE)
            page = browser.new_page(viewport={"width": 430, "height": 1100})
            page.set_default_timeout(60_000)
            page.goto(url)
            yield page
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def chat(page):
    return page.get_by_role("log")


def photograph(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.wait_for_timeout(1500)
        page.screenshot(path=Path(folder) / f"{name}.png")


def write(page, text):
    composer = page.get_by_role("main").locator("textarea").last
    composer.fill(text)
    composer.press("Enter")


def test_a_newcomer_drives_four_rounds():
    with demo("race") as page:
        gears, letters = (chat(page).get_by_role("button", name=name) for name in (GEAR, LETTER))
        for step in range(12):
            expect(gears.or_(letters).first).to_be_visible()
            photograph(page, f"race-{step}")
            if "round 4" in chat(page).inner_text():
                break
            before = chat(page).inner_text()
            (gears.last if gears.count() else letters.first).click()
            expect(chat(page)).not_to_have_text(before, use_inner_text=True)
        expect(chat(page)).to_contain_text("round 4")
        page.wait_for_function("[...document.querySelectorAll('[role=log] img')].some(i => i.naturalWidth >= 400)")


def test_a_captain_plays_a_turn_in_spanish():
    with demo("campaign", "--language", "es") as page:
        expect(chat(page)).to_contain_text("turno 1")
        photograph(page, "campaign-0")
        write(page, "defensa: el resto\nespiar Inglaterra 0,1\nespiar Narnia 0,1")
        expect(chat(page).get_by_text("Narnia»")).to_be_in_viewport()
        photograph(page, "campaign-1")
        write(page, "listo")
        council = chat(page).get_by_text("Consejo de guerra")
        expect(council.or_(chat(page).get_by_text("turno 2")).first).to_be_visible()
        if council.count():
            photograph(page, "campaign-2")
            write(page, "listo")
        expect(chat(page).get_by_role("article").last).to_contain_text("turno 2")
        photograph(page, "campaign-3")
