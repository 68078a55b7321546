"""Chromium with a phone's screen and touch, and a player's finger."""

import shutil
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def chromium():
    """Only inside a network namespace."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


class Phone:
    def __init__(self, browser, size=(390, 844), locale="en-GB", context=None):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = context or browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, locale=locale)
        self.page, self.errors, self.requests = self.context.new_page(), [], set()
        self.page.on("request", lambda it: it.url.startswith("http") and self.requests.add(urlsplit(it.url).path))
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console",
            lambda line: line.type == "error" and "WebSocket" not in line.text and self.errors.append(line.text),
        )

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_role("textbox").fill(name)
        self.page.keyboard.press("Enter")
        self.page.wait_for_selector("body.room, body.table, body.end, body.page")
        return self

    @property
    def prompt(self):
        self.page.wait_for_selector("#prompt:not(:empty)")  # at the End, not before the points are counted
        return self.page.inner_text("#prompt")

    def asked(self):
        """Wait for a question. False once the game is over."""
        self.page.wait_for_selector("body.mine, body.end")
        return self.page.locator("body.mine").count() == 1

    def tap(self, selector):
        """And wait for the host to take it in."""
        element = self.page.wait_for_selector(selector)
        for _ in range(10):  # on a busy machine a tap can last as long as a hold, or meet a gliding board
            with suppress(Error):
                element.tap(timeout=5000)
                element.wait_for_element_state("hidden", timeout=3000)
            if not element.is_visible():
                return
        raise AssertionError(f"{selector} takes no tap")

    def take_the_hint(self):
        if self.page.locator("#choices .counting").count():
            with suppress(Error):  # the question may answer itself first
                self.page.locator("#choices .counting").tap(timeout=1500)
            self.page.wait_for_selector("#choices .counting", state="detached")
            return
        if not self.page.locator("[data-choice].hinted").count():
            self.page.locator("[data-tool=hint]").tap()
        self.tap("[data-choice].hinted")

    def missing_pictures(self):
        return self.page.evaluate("[...document.images].filter(it => !it.src).map(it => it.dataset.picture)")

    def layout_faults(self):
        return self.page.evaluate(Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8"))
