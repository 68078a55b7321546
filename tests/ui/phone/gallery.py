"""Every kind of screen that a phone can show, laid out by Chromium at several sizes and in every language.

Only inside a network namespace: python -m tests.ui.phone.gallery GAME SEATS [--into FOLDER] [--json]
GAME may also be the number of a chapter of the story.
"""

import argparse
import asyncio
import gzip
import json
import random
from pathlib import Path
from urllib.parse import urlsplit

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.story.book import Bookmark
from lanternwood.core.story.chapters import CHAPTERS
from lanternwood.net.host import seating
from lanternwood.ui.model.tally import NightTally, TallyRow
from lanternwood.ui.model.translation import languages
from lanternwood.ui.phone.files import served_files
from lanternwood.ui.phone.surroundings import Surroundings
from tests.books import book_at
from tests.ui.driving import eventually
from tests.ui.phone.browser import Phone, chromium
from tests.ui.phone.direct import settle, table_of, the_end

SIZES = (320, 480), (375, 553), (390, 844), (568, 260)
NAMES = "Wilhelmina", "Ben", "Großmutter", "Zoë", "Maximilian", "Konstantin"
OPTIONS = {"forest": {"treasures_to_win": "2"}, "kingdom": {"danger": "rising"}}
NO_SOCKET = """export class Connection {
  constructor(hear, lost) { Object.assign(window, { receive: hear, lost, sent: [] }); }
  send(request) { return !!window.sent.push(request); }
}"""


def kind_of(screen, view):
    """Screens of one kind are laid out alike."""
    question = getattr(view, "question", None)
    buttons = sum(not each.on_board for each in screen.choices)
    looks = {group.look for group in screen.groups}
    asked = (question.ask.name if question else view.phase.name).lower() if screen.heading.mine else "waiting"
    lifted = any(each.lit for group in screen.groups if group.look == "hand" for each in group.controls)
    if "tray" in looks and any(each.back for each in screen.choices):
        asked = "browsing"
    return "-".join(
        [asked, str(buttons), *looks & {"tray", "secret"}, *["lifted"] * lifted, *["fight"] * bool(screen.close_up)]
    )


def words_in(screen):
    cards = (each.title + each.verdict for group in screen.groups for each in group.controls)
    return len("".join([screen.heading.text, *(screen.news or [screen.latest]), *cards]))


async def screens_of(game, seats, codes):
    """By kind and language, the one with the most words. Bots choose the moves, and each step is looked at."""
    surroundings, dice, found, longest = Surroundings(tally=lambda: tally), random.Random(1), {}, {}
    name = CHAPTERS[int(game)].game if game.isdigit() else game
    tally = NightTally(3, [TallyRow(each, name, colour, False, 3, 1) for colour, each in enumerate(NAMES[:seats])])
    host, phones = await table_of(name, NAMES[:seats], OPTIONS.get(name), surroundings=surroundings, begin=False)
    if game.isdigit():
        host.arrange(seating.open_the_book(host.room.lobby, host.games, Bookmark(int(game), book_at(int(game)))))
        await settle()

    def keep(phone, kind=None):
        screen = phone.look()
        kind = kind or kind_of(screen, phone.guest.client.view())
        if words_in(screen) > longest.get(kind, -1):
            longest[kind], found[kind] = words_in(screen), {code: phone.plain(code) for code in codes}

    keep(phones[0], "room")
    host.start()
    bots = [make_bot(host.game, "normal", seat, SeededChance(seat)) for seat in range(seats)]
    for seat, phone in enumerate(phones):
        phone.guest.client.updated.connect(lambda change, s=seat: [bots[s].notice(it.event) for it in change.told])
    await settle()
    while (asked := host.match.table.asked) is not None:
        phone, client = phones[asked], phones[asked].guest.client
        keep(phones[asked - 1])
        keep(phone)
        steps = [
            each.id
            for each in phone.choices()
            if each.key.startswith("card") or each.name.endswith(("…", "discard pile"))
        ]
        for step in dice.sample(steps, min(len(steps), 1)):
            await phone.press(step)
            keep(phone)
        question = client.question
        if question and question.choices and not client.waiting:
            client.act(question.number, bots[asked].choose(client.view(), question.choices))
        await settle()
    await the_end(phones[0])
    keep(phones[0], "end")
    await asyncio.sleep(0)
    for code in codes:
        phones[0].language = code
        await the_end(phones[0])
        found["end"][code] = phones[0].plain()
    while phones[0].guest.client.play and (turns := [it.id for it in phones[0].look().choices if it.primary]):
        await phones[0].press(turns[0])
        found[kind := turns[0].replace(" ", "-")] = {}
        for code in codes:
            phones[0].language = code
            await eventually(lambda: phones[0].look().kind == "page")
            found[kind][code] = phones[0].plain()
    return found


class StagedPhone(Phone):
    """The real page, with no host behind it. It is handed its screens."""

    def __init__(self, browser, language="en", size=SIZES[2]):
        super().__init__(browser, size, language)
        files = served_files()

        def serve(route):
            path = urlsplit(route.request.url).path
            body = NO_SOCKET if path.endswith("/connection.js") else gzip.decompress(files[path]().gzipped)
            route.fulfill(body=body, content_type=files[path]().content_type)

        self.page.route(lambda url: url.startswith("http"), serve)
        self.page.goto("http://127.0.0.1:47480/")
        assert not self.errors, self.errors

    def show(self, screen, **changes):
        self.page.evaluate(
            "screen => receive(JSON.parse(screen))", json.dumps({**screen, "fresh": True, "notice": None, **changes})
        )

    def sent(self):
        return self.page.evaluate("sent.splice(0)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("seats", type=int)
    parser.add_argument("--into", type=Path, help="keep a picture of each")
    parser.add_argument("--languages", nargs="+", default=languages())
    parser.add_argument("--kinds", nargs="+", default=[""], help="only those that begin so")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    screens, faults = asyncio.run(screens_of(args.game, args.seats, args.languages)), []
    with chromium() as browser:
        for code in args.languages:
            phone = StagedPhone(browser, code)
            phone.page.emulate_media(reduced_motion="reduce")
            phone.show(screens["room"][code])
            phone.page.wait_for_selector("#players img[src]")
            phone.page.evaluate("document.fonts.ready")
            for width, height in SIZES:
                phone.page.set_viewport_size({"width": width, "height": height})
                for kind, by_language in screens.items():
                    if not kind.startswith(tuple(args.kinds)):
                        continue
                    name = f"{args.game}{args.seats}-{code}-{width}-{kind}"
                    phone.show(by_language[code], **({} if args.into else {"sprites": {}}))
                    faults += [f"{name}: {fault}" for fault in (*phone.layout_faults(), *phone.errors)]
                    if args.into:
                        phone.page.wait_for_timeout(2500 if kind == "end" or "page" in kind else 250)
                        phone.page.screenshot(path=args.into / f"{name}.png")
    print(json.dumps({"event": "laid out", "kinds": len(screens), "faults": faults}, indent=None if args.json else 1))


if __name__ == "__main__":
    main()
