"""Starts the demo as a user would, and drives it in Chromium."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from solvers import GAMES

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


class DemoPage:
    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_timeout(150)
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    @property
    def messages(self):
        return self.page.locator("#channel-message-list article")

    def press(self, name, message=-1, which=0):
        self.messages.nth(message).get_by_role("button", name=name).nth(which).click()
        self.settle()

    def choose(self, select, option):
        self.messages.last.get_by_role("combobox").nth(select).click()
        self.page.get_by_role("option", name=option, exact=True).click()
        self.settle()

    def submit(self, text):
        dialog = self.page.locator("#modal-root")
        dialog.get_by_role("textbox").first.fill(text)
        dialog.get_by_role("button", name="Submit").click()
        self.settle()

    def command(self, name):
        box = self.page.locator("#channel-composer-input")
        box.click()
        box.press_sequentially(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        self.page.locator("#send-message").click()
        self.settle()

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def puzzle(self, game):
        """Read off the last message's alt text, as a screen reader would."""
        alt = self.messages.last.locator("img[alt*=' / ']").first.get_attribute("alt")
        rows = re.search(r"\S+( / \S+)+$", alt)[0]
        two_bombs = "two bombs" in self.messages.last.inner_text()
        return GAMES[game].read_board(rows, "two-bombs" if two_bombs else "")


@contextmanager
def demo_page(width=1100, height=900, scale=1):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = re.search(r"http://\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                size = {"width": width, "height": height}
                page = DemoPage(browser.new_page(viewport=size, device_scale_factor=scale))
                page.page.goto(url)
                page.settle()
                yield page
                browser.close()
        finally:
            demo.terminate()
            status = demo.wait(30)
    assert status == 0
