"""What test_browser.py runs inside a network namespace: python -m tests.ui.phone.in_a_browser SCENE LINK --json

It prints a JSON line wherever the test has to act, and at the end.
"""

import json
import re
import sys
from urllib.parse import urlsplit

from lanternwood import resources
from tests.ui.phone.browser import Phone, chromium

MARKUP = "<img src=x onerror=alert(1)>"


def say(event, **facts):
    print(json.dumps({"event": event, **facts}), flush=True)


def whole_game(browser, link):
    phone, frames, fetched = Phone(browser), [], set()

    def hear(frame):
        frames.append(frame)

    phone.page.on("websocket", lambda socket: socket.on("framereceived", hear))
    phone.page.on("request", lambda request: fetched.add(urlsplit(request.url).path))
    phone.join(link, MARKUP)
    small, answers = set(), 0
    while phone.asked():
        if answers == 0:
            chat(phone)
        if phone.page.locator(".hold").count():
            peek(phone)
        small |= set(phone.small_targets())
        phone.take_the_hint()
        answers += 1
    named = "".join([*frames, *(file.read_text(encoding="utf-8") for file in (resources.FOLDER / "phone").iterdir())])
    pictures = [found[1] for path in fetched if (found := re.fullmatch("/art/(.*).svg", path))]
    assert f"{MARKUP} (you)" in phone.page.inner_text("#players")
    unasked = [picture for picture in pictures if picture not in named]
    say("played", answers=answers, end=phone.prompt, faults=[*phone.errors, *small, *unasked])


def chat(phone):
    phone.page.get_by_role("button", name="Chat").tap()
    phone.page.get_by_role("textbox").fill(MARKUP)
    phone.page.keyboard.press("Enter")
    assert phone.page.inner_text("#drawer .lines li").count(MARKUP) == 2
    phone.page.get_by_role("button", name="Close", exact=True).tap()


def peek(phone):
    assert phone.page.locator("#secret").is_hidden()
    phone.page.locator(".hold").tap()
    phone.page.wait_for_selector("#secret img")
    phone.page.wait_for_selector("#secret", state="hidden")
    assert phone.page.locator(".hold").count(), "a short tap must not put the tree back"


def comebacks(browser, link):
    phone = Phone(browser).join(link, "Mia")

    def is_back():
        phone.page.wait_for_selector("#banner", state="hidden")
        assert phone.asked() and "Mia (you)" in phone.page.inner_text("#players")
        phone.take_the_hint()
        phone.asked()

    phone.asked()
    phone.page.reload()
    is_back()
    tab = Phone(browser, context=phone.context)
    tab.page.goto(link)
    tab.asked()
    phone.page.get_by_text("another tab").wait_for()
    phone.page.get_by_role("button", name="Try again").tap()
    is_back()
    for trouble in ("silence", "kill"):
        say(f"ready for {trouble}")
        phone.page.get_by_text("out of reach").wait_for()
        say("noticed")
        is_back()
    say("played", faults=[error for error in phone.errors if "Failed to load" not in error])


if __name__ == "__main__":
    with chromium() as browser:
        globals()[sys.argv[1]](browser, sys.argv[2])
