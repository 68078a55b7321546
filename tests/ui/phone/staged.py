"""What test_browser.py runs inside a network namespace, on the real page with no host: each scene is one promise."""

import asyncio
import json
import traceback

from lanternwood.core.forest.view import Phase
from lanternwood.core.kingdom.actions import PickUp
from lanternwood.core.kingdom.view import Ask
from lanternwood.ui.games.kingdom.layout import standing_place
from lanternwood.ui.phone.surroundings import Surroundings
from tests.ui.phone.browser import chromium
from tests.ui.phone.direct import settle, table_of
from tests.ui.phone.gallery import StagedPhone
from tests.ui.screens.windows import play_on

FROZEN = "window.now = 1e6; performance.now = () => window.now"
VOICE = """window.spoken = [];
Object.defineProperty(window, "speechSynthesis", {
  value: {speak: it => spoken.push(it.text), cancel: () => spoken.push("CANCEL")}})"""
NAMES_ARE_CLEAR = """() => {
  const names = [...document.querySelectorAll('[data-sprite^=banner] .text')].map(it => it.getBoundingClientRect());
  const ends = names.flatMap(it => [it.left + 1, it.right - 1].map(x => [x, it.top + it.height / 2]));
  return ends.length == 12 && !ends.some(at => document.elementFromPoint(...at)?.closest("#tools, #zoom"));
}"""


async def record():
    slowly, screens = Surroundings(time_scale=lambda: 1000), {}

    async def reach(host, phones, stop):
        play_on(host, stop)
        await settle()
        slowly.skipped.emit()
        return phones[host.match.table.asked]

    screens["room"] = (await table_of("forest", ["Mia", "Ben"], begin=False))[1][0].plain()
    host, phones = await table_of("forest", ["Mia", "Ben"], surroundings=slowly)
    screens["roll"], screens["watch"] = (phone.plain() for phone in phones)
    screens["look"] = (await reach(host, phones, lambda now: now.state.phase is Phase.LOOK)).plain()
    host, phones = await table_of("kingdom", ["Mia", "Ben"], surroundings=slowly)
    screens["move"], screens["wait"] = (phone.plain() for phone in phones)
    phone = await reach(host, phones, lambda now: now.state.question.ask == Ask.SPIN)
    screens["spin"] = phone.plain()
    await phone.press("Spin")
    screens["spinning"] = phone.plain()
    phone = await reach(host, phones, lambda now: now.state.question.ask == Ask.FIGHT and len(now.choices) > 1)
    screens["fight"] = phone.plain()
    await phone.press(next(each.id for each in phone.choices() if each.key))
    screens["lifted"] = phone.plain()
    phone = await reach(host, phones, lambda now: any(isinstance(it, PickUp) for it in now.choices))
    await phone.press("Place tiles…")
    screens["place"], view = phone.plain(), phone.guest.client.view()
    places = (standing_place(view, player.field, seat) for seat, player in enumerate(view.players))
    screens["figures"] = {f"pawn {seat}": [round(x, 2), round(y, 2)] for seat, (x, y) in enumerate(places)}
    return screens


def middle(phone, selector):
    box = phone.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def presses(phone):
    return [each["id"] for each in phone.sent() if each["type"] == "press"]


def camera(phone):
    return phone.page.locator("#board").evaluate("board => board.style.transform")


def pinch(phone):
    touch = phone.context.new_cdp_session(phone.page)
    for kind, spread in (("touchStart", 30), ("touchMove", 50), ("touchMove", 80), ("touchEnd", 0)):
        points = [{"x": 195 + side * spread, "y": 300, "id": side + 1} for side in (-1, 1)] if spread else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def each_figure_stands_on_its_own_field(phone, screens):
    phone.page.emulate_media(reduced_motion="reduce")
    phone.show(screens["place"])
    pawns = {key: pose[:2] for key, (_, pose, _) in screens["place"]["sprites"].items() if key.startswith("pawn")}
    assert pawns == screens["figures"] and len({*map(tuple, pawns.values())}) == 2
    for key, (x, y) in pawns.items():
        assert f"translate({x:g}px, {y:g}px)" in phone.page.locator(f"[data-sprite='{key}']").get_attribute("style")


def a_button_that_has_just_changed_takes_no_tap(phone, screens):
    phone.page.evaluate(FROZEN)
    phone.show(screens["spin"])
    place = middle(phone, "#choices button")
    phone.show(screens["fight"])
    phone.page.evaluate("now += 600")
    phone.page.touchscreen.tap(*place)
    phone.page.wait_for_selector("#choices button:enabled")
    phone.page.touchscreen.tap(*place)
    assert presses(phone) == []
    phone.page.evaluate("now += 600")
    phone.page.touchscreen.tap(*place)
    assert len(presses(phone)) == 1


def a_tree_cannot_be_put_back_before_a_look(phone, screens):
    phone.show(screens["look"])
    assert phone.page.get_by_role("button", name="Put the tree back").is_disabled()
    place = middle(phone, ".hold")
    assert phone.page.locator("#secret").is_hidden()
    phone.page.tap(".hold")
    phone.page.wait_for_selector("#secret img")
    phone.page.wait_for_selector("#secret", state="hidden")
    assert presses(phone) == [] and middle(phone, ".hold") == place
    phone.page.get_by_role("button", name="Put the tree back").tap()
    assert len(presses(phone)) == 1


def a_double_tap_places_one_tile_and_the_map_stays(phone, screens):
    phone.page.evaluate(FROZEN)
    phone.show(screens["place"])
    pinch(phone)
    zoomed = camera(phone)
    phone.page.evaluate("now += 2000")
    spots = phone.page.locator("#spots button").evaluate_all("all => all.map(it => it.getBoundingClientRect())")
    spot = next(each for each in spots if 60 < each["x"] < 250 and 150 < each["y"] < 400)
    for number in range(2):
        phone.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        phone.show(screens["place"], question=f"next {number}", choices=screens["place"]["choices"][number + 1 :])
    assert len(presses(phone)) == 1 and camera(phone) == zoomed


def the_zoom_stays_while_others_move_and_gives_way_to_a_choice_out_of_sight(phone, screens):
    phone.show(screens["wait"], heading={"text": "", "who": "another"})
    whole = camera(phone)
    pinch(phone)
    zoomed = camera(phone)
    for focus in ([300, 40], [950, 600]):
        phone.show(screens["wait"], table={**screens["wait"]["table"], "focus": [focus]})
    assert whole != zoomed == camera(phone)
    phone.page.emulate_media(reduced_motion="reduce")
    phone.show(screens["place"])
    assert phone.layout_faults() == []


def a_tap_on_a_gliding_board_chooses_nothing_and_the_board_cannot_be_scrolled(phone, screens):
    phone.show(screens["move"])
    phone.page.wait_for_selector("#spots button:enabled")
    phone.page.evaluate("document.querySelector('#board').animate({opacity: 1}, 1e6) && 0")
    phone.page.touchscreen.tap(*middle(phone, "#spots button"))
    assert phone.sent() == []
    before = middle(phone, "#spots button")
    phone.page.evaluate("for (const each of document.querySelectorAll('body, body *')) each.scrollLeft = 99")
    assert middle(phone, "#spots button") == before


def a_tap_beside_the_choices_asks_what_is_there(phone, screens):
    phone.show(screens["roll"])
    phone.page.touchscreen.tap(200, 300)
    assert [each["type"] for each in phone.sent()] == ["inspect"]


def back_closes_a_drawer_then_puts_a_card_back_and_stays_in_the_game(phone, screens):
    phone.show(screens["lifted"])
    phone.page.tap("#more")
    phone.page.go_back()
    phone.page.wait_for_selector("#drawer", state="hidden")
    phone.page.go_back()
    phone.page.wait_for_function("sent.length")
    assert presses(phone) == [next(each["id"] for each in screens["lifted"]["choices"] if each.get("back"))]
    phone.show(screens["move"])
    phone.page.go_back()
    phone.page.get_by_text("Press Back once more").wait_for()


def the_chat_keeps_its_draft_its_place_and_a_mark_until_it_is_read(phone, screens):
    lines = [["Ben", f"line {number}"] for number in range(40)]
    phone.show(screens["roll"], chat=lines)
    phone.show(screens["watch"], chat=[*lines, ["Ben", "new"]])
    phone.show(screens["roll"], chat=[*lines, ["Ben", "new"]])
    phone.page.tap("#more.unread")
    phone.page.get_by_role("textbox").fill("half a")
    phone.page.locator("#drawer .lines").evaluate("lines => lines.scrollTop = 100")
    phone.show(screens["roll"], chat=[*lines, ["Ben", "new"], ["Mia", "mine"]])
    assert phone.page.locator("#drawer .lines").evaluate("lines => lines.scrollTop") == 100
    assert "mine" not in phone.page.inner_text("#notice")
    phone.page.evaluate("lost()")
    assert phone.page.evaluate("document.elementFromPoint(100, 8).id") == "banner"
    phone.page.tap("#close")
    assert not phone.page.locator(".unread").count()
    phone.page.tap("#more")
    phone.page.tap("#drawer [data-drawer=chat]")
    assert phone.page.get_by_role("textbox").input_value() == "half a"


def a_page_asks_for_the_tap_that_unlocks_speech_and_then_queues_it(phone, screens):
    phone.page.evaluate(VOICE)
    phone.show(screens["move"], heading={"text": "Where to?", "mine": True, "spoken": True})
    phone.page.tap("#hear")
    phone.page.evaluate("receive({cue: {number: 99, sounds: [], speech: ['The fight is won.']}})")
    assert phone.page.evaluate("spoken") == ["Where to?", "The fight is won."]


def the_wheel_turns_and_without_motion_it_waits(phone, screens):
    turn = "arrow => arrow.getAnimations()[0].effect.getKeyframes().map(it => it.transform)"
    for number, motion in enumerate(("no-preference", "reduce")):
        phone.page.emulate_media(reduced_motion=motion)
        phone.show(screens["spinning"], beat={**screens["spinning"]["beat"], "number": -1 - number})
        turns = set(phone.page.locator("[data-sprite=spinner_arrow]").evaluate(turn))
        assert len(turns) > 20 if motion == "no-preference" else len(turns) == 1 and "22.5deg" in turns.pop()


def an_open_drawer_says_that_it_is_my_turn(phone, screens):
    phone.show(screens["watch"])
    phone.page.tap("#more")
    phone.show(screens["roll"])
    assert "Your turn" in phone.page.inner_text("#drawer-title")


def no_citys_name_stays_under_a_button(phone, screens):
    phone.page.set_viewport_size({"width": 568, "height": 260})
    phone.show(screens["place"])
    phone.page.wait_for_function(NAMES_ARE_CLEAR)


def the_way_on_is_in_sight_on_a_phone_held_sideways(phone, screens):
    phone.page.set_viewport_size({"width": 568, "height": 260})
    phone.show(screens["room"])
    assert middle(phone, "#choices button")[1] < 260


def pictures_that_failed_are_fetched_again(phone, screens):
    phone.page.route("**/art/forest.json", lambda route: route.abort(), times=1)
    phone.show(screens["roll"])
    phone.page.wait_for_selector("#players img[src]")
    phone.errors.clear()


SCENES = [
    a_button_that_has_just_changed_takes_no_tap,
    a_tree_cannot_be_put_back_before_a_look,
    a_double_tap_places_one_tile_and_the_map_stays,
    the_zoom_stays_while_others_move_and_gives_way_to_a_choice_out_of_sight,
    a_tap_on_a_gliding_board_chooses_nothing_and_the_board_cannot_be_scrolled,
    a_tap_beside_the_choices_asks_what_is_there,
    back_closes_a_drawer_then_puts_a_card_back_and_stays_in_the_game,
    the_chat_keeps_its_draft_its_place_and_a_mark_until_it_is_read,
    a_page_asks_for_the_tap_that_unlocks_speech_and_then_queues_it,
    the_wheel_turns_and_without_motion_it_waits,
    an_open_drawer_says_that_it_is_my_turn,
    no_citys_name_stays_under_a_button,
    each_figure_stands_on_its_own_field,
    the_way_on_is_in_sight_on_a_phone_held_sideways,
    pictures_that_failed_are_fetched_again,
]

if __name__ == "__main__":
    recorded, broken = asyncio.run(record()), {}
    with chromium() as browser:
        for scene in SCENES:
            staged = StagedPhone(browser)
            staged.page.set_default_timeout(20_000)
            try:
                scene(staged, recorded)
                assert not staged.errors, staged.errors
            except Exception:
                broken[scene.__name__] = traceback.format_exc(limit=2)
            staged.context.close()
    print(json.dumps({"event": "played", "broken": broken}))
