"""What test_browser.py runs inside a network namespace: python -m tests.ui.phone.in_a_browser SCENE LINK --json

It prints a JSON line wherever the test has to act, and at the end.
"""

import json
import sys

from tests.ui.phone.browser import Phone, chromium
from tests.ui.phone.capture import Capture

MARKUP = "<img src=x onerror=alert(1)>"


def say(event, **facts):
    print(json.dumps({"event": event, **facts}), flush=True)


def whole_game(browser, link):
    """Two phones, under a packet capture."""
    with Capture() as capture:
        phones = [Phone(browser).join(link, name) for name in (MARKUP, "Benedikta")]
        small, answers = set(), 0
        while phone := whoever_is_asked(phones):
            if answers == 0:
                chat(phone)
            if phone.page.locator(".hold").count():
                peek(phone)
            small |= set(phone.small_targets())
            phone.take_the_hint()
            answers += 1
    assert f"{MARKUP} (you)" in phones[0].page.inner_text("#players")
    faults = [*small, *(fault for phone in phones for fault in (*phone.errors, *phone.missing_pictures()))]
    requests = [sorted(phone.requests) for phone in phones]
    say("played", answers=answers, end=phones[0].prompt, faults=faults, requests=requests, **overheard(capture))


def joining(browser, link):
    with Capture() as capture:
        for phone in [Phone(browser).join(link, name) for name in (MARKUP, "Benedikta")]:
            phone.page.wait_for_selector("body.table")
    say("played", **overheard(capture))


def overheard(capture):
    readable, lengths = capture.read()
    return {"overheard": readable.decode("latin-1"), "lengths": lengths}


def whoever_is_asked(phones):
    while not all(phone.page.locator("body.room:has(.standing b:not(:empty))").count() for phone in phones):
        for phone in phones:
            if phone.page.locator("body.mine").count():
                return phone
        phones[0].page.wait_for_timeout(20)
    return None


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
    stranger = Phone(browser, locale="de-AT")
    stranger.page.goto(link + "x")
    stranger.page.get_by_text("Dieser Link ist falsch").wait_for()
    phone = Phone(browser)
    early = Phone(browser, context=phone.context)
    early.page.goto(link)
    early.page.get_by_role("textbox").fill("Mia")
    phone.join(link, "Mia")
    early.page.keyboard.press("Enter")
    phone.page.get_by_text("another tab").wait_for()
    early.page.close()
    phone.page.reload()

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
