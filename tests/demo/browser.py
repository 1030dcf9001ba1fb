"""The demo as its own process, in Chromium. Set SCREENSHOTS to a folder to keep what it saw."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.process.host import ROOT

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
GEAR, LETTER = re.compile(r"^\d\w\w · "), re.compile(r"^[A-Z]$")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=30_000)


class Screen:
    def __init__(self, page):
        self.page = page
        self.chat = page.get_by_role("log")
        self.messages = self.chat.get_by_role("article")
        self.composer = page.get_by_role("main").get_by_role("textbox")
        self.notice = page.get_by_role("status")
        self.dialog = page.get_by_role("dialog")

    @contextmanager
    def acting(self):
        """Ends when the bot has answered, and the chat has stood still for a moment."""
        with self.page.expect_response(lambda r: r.url.endswith("/act") and '"suggest"' not in r.request.post_data):
            yield
        self.settle()

    def settle(self):
        before = None
        while before != (before := self.chat.text_content()):
            self.page.wait_for_timeout(300)

    def write(self, text):
        self.composer.fill(text)
        with self.acting():
            self.composer.press("Enter")

    def button(self, name):
        return self.chat.get_by_role("button", name=name).last

    def tap(self, name):
        with self.acting():
            self.button(name).click()

    def choose(self, menu, *options):
        self.button(menu).click()
        with self.acting():
            for option in options:
                self.dialog.locator(".option", has_text=option).click()
            if self.dialog.get_by_role("checkbox").count():
                self.dialog.get_by_role("button", name="Done").click()

    def skip(self):
        with self.acting():
            self.page.get_by_role("button", name="Skip to the next deadline").click()

    def be(self, name):
        members = self.page.get_by_label("Be someone else")
        members.select_option(members.locator("option", has_text=name).get_attribute("value"))
        self.settle()

    def open(self, channel):
        self.page.get_by_role("navigation").get_by_role("button", name=channel).click()
        self.settle()

    def photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}-{self.page.viewport_size['width']}.png")


@contextmanager
def demo(*arguments, size=PHONE, scale=1):
    """Fails if the page throws, asks for anything from elsewhere or grows wider than the screen."""
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "install Chromium, or set CHROMIUM to its path"
    command, faults = [sys.executable, "bot.py", "demo", *arguments], []
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process, sync_playwright() as driver:
        try:
            url = next(line.strip() for line in process.stdout if line.startswith("http://127.0.0.1:"))
            browser = driver.chromium.launch(executable_path=chromium, args=_OFFLINE)
            page = browser.new_page(viewport=size, device_scale_factor=scale, locale="en-GB", timezone_id="Asia/Tokyo")
            page.on("pageerror", faults.append)
            page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
            page.goto(url)
            screen = Screen(page)
            expect(screen.messages.last).to_be_visible()
            yield screen
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        finally:
            process.send_signal(signal.SIGINT)
    assert (faults, process.returncode) == ([], 0)
