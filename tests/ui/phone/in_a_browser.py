"""What test_browser.py runs inside a network namespace: python -m tests.ui.phone.in_a_browser SCENE LINK --json

It prints a JSON line wherever the test has to act, and at the end.
"""

import json
import signal
import sys
from itertools import islice

from tests.ui.phone.browser import Phone, chromium
from tests.ui.phone.capture import Capture

MARKUP = "<img src=x onerror=alert(1)>"
MOST_ANSWERS = 12
"""Each takes a second. After so many, the phones ask bots to play on for them."""


def say(event, **facts):
    print(json.dumps({"event": event, **facts}), flush=True)


def whole_game(browser, link):
    """Two phones, under a packet capture."""
    with Capture() as capture:
        phones = [Phone(browser).join(link, name) for name in (MARKUP, "Benedikta")]
        small, answers = set(), 0
        for phone in turns(phones):
            if answers == 0:
                chat(phone)
            if phone.page.locator(".hold").count():
                peek(phone)
            small |= (
                set(phone.layout_faults()) if answers % 5 == 0 and not phone.page.locator("#spots *").count() else set()
            )
            phone.take_the_hint()
            answers += 1
    assert MARKUP in phones[0].page.inner_text("#finale .you")
    faults = [*small, *(fault for phone in phones for fault in (*phone.errors, *phone.missing_pictures()))]
    requests = [sorted(phone.requests) for phone in phones]
    say("played", answers=answers, end=phones[0].prompt, faults=faults, requests=requests, **overheard(capture))


def together(browser, link):
    """One points while the other is asked. Then both play to the End."""
    phones = [Phone(browser).join(link, name) for name in (MARKUP, "Benedikta")]
    read = []
    for phone in phones:
        if phone.page.wait_for_selector("body.table, body.page").get_attribute("class") == "page":
            phone.page.wait_for_function("document.querySelector('figure img').naturalWidth")
            read.append(phone.prompt)
            phone.tap("[data-tool=begin]")
    while (asked := whoever_is_asked(phones)) and not asked.page.locator("[data-tool=point]").count():
        asked.take_the_hint()  # a fight has taken the board's place
    friend = phones[phones.index(asked) - 1]
    friend.page.locator("[data-tool=point]").tap()
    friend.page.touchscreen.tap(195, 250)
    asked.page.wait_for_selector("#stage [data-picture='table/point']:not(button *)", state="attached")
    for phone in turns(phones):
        phone.take_the_hint()
    faults = [fault for phone in phones for fault in (*phone.errors, *phone.missing_pictures())]
    say("played", end=asked.prompt, read=read, faults=faults)


def one_phone(browser, link):
    phone = Phone(browser).join(link, MARKUP)
    while phone.asked():
        if phone.page.locator(".hold").count():
            peek(phone)
        phone.take_the_hint()
    say("played", end=phone.prompt, faults=[*phone.errors, *phone.missing_pictures()])


def joining(browser, link):
    with Capture() as capture:
        for phone in [Phone(browser).join(link, name) for name in (MARKUP, "Benedikta")]:
            phone.page.wait_for_selector("body.table")
    say("played", **overheard(capture))


def overheard(capture):
    readable, lengths = capture.read()
    return {"overheard": readable.decode("latin-1"), "lengths": lengths}


def whoever_is_asked(phones):
    while not all(phone.page.locator("body.end").count() for phone in phones):
        for phone in phones:
            if phone.page.locator("body.mine").count():
                return phone
        phones[0].page.wait_for_timeout(20)
    return None


def turns(phones):
    """Up to the End."""
    yield from islice(iter(lambda: whoever_is_asked(phones), None), MOST_ANSWERS)
    while phone := whoever_is_asked(phones):
        let_a_bot_play(phone)
        phone.page.wait_for_selector("body:not(.mine)")


def let_a_bot_play(phone):
    phone.page.tap("#more")
    phone.page.tap("nav [data-drawer=menu]")  # an unread line opens the chat
    phone.page.get_by_role("button", name="Let a bot play").tap()


def chat(phone):
    phone.page.get_by_role("button", name="Menu").tap()
    phone.page.get_by_role("button", name="Chat").tap()
    phone.page.get_by_role("textbox").fill(MARKUP)
    phone.page.keyboard.press("Enter")
    assert phone.page.inner_text("#drawer .lines li").endswith(MARKUP)
    phone.page.get_by_role("button", name="Close", exact=True).tap()


def peek(phone):
    assert phone.page.locator("#secret").is_hidden()
    phone.page.locator(".hold").tap()
    phone.page.wait_for_selector("#secret img")
    phone.page.wait_for_selector("#secret", state="hidden")
    phone.page.wait_for_selector("#choices .primary[data-choice]:not(.hold)")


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
        assert phone.asked() and "Mia" in phone.page.text_content("#players .you")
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


def hanging_socket(browser, link):
    """As in Safari, every socket of the first page stays unopened."""
    phone = Phone(browser)
    phone.page.add_init_script("""if (!sessionStorage.hung) {
      sessionStorage.hung = true;
      window.WebSocket = class { static CONNECTING = 0; readyState = 0; close() {} };
    }""")
    phone.page.goto(link)
    words = phone.prompt
    phone.page.get_by_role("textbox").wait_for()
    say("played", words=words)


def sleeper(browser, link):
    """It wakes at a signal."""
    phone = Phone(browser).join(link, "Mia")
    phone.page.wait_for_selector("body.table")
    let_a_bot_play(phone)
    phone.page.goto("about:blank")
    say("asleep")
    signal.sigwait([signal.SIGUSR1])
    phone.page.goto(link)
    phone.page.get_by_text("The host has closed the table.").wait_for()
    say("played", end=phone.prompt)


if __name__ == "__main__":
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    with chromium() as browser:
        globals()[sys.argv[1]](browser, sys.argv[2])
