import re
from itertools import dropwhile
from pathlib import Path

from lanternwood import resources
from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import Attempt, EndTurn, Move, Play, Spin
from lanternwood.core.kingdom.components import (
    CHEAP_ANIMAL_PRICE,
    DECK,
    HEAD_STARTS,
    LEAD_PER_DANGER,
    MOST_DANGER_FOR_LEAD,
    POINTS_PER_DANGER,
    Animal,
    Back,
    Card,
    Colour,
    Memory,
    box,
)
from lanternwood.core.kingdom.game import GAME
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.game_ui import GAME_UI
from lanternwood.ui.kit import art
from tests.core.kingdom.tables import GATE
from tests.ui.games.kingdom.models import model_of, steps

RULEBOOK = Path(resources.__file__).parent / "rulebooks" / "kingdom.en.html"


def test_the_lobby_has_words_for_every_preset_and_option():
    assert list(GAME_UI.presets()) == list(GAME.presets)
    worded = {name: set(option.values) for name, option in GAME_UI.options(box()).items()}
    assert worded == {option.name: set(option.values) for option in GAME.options}


def test_every_piece_has_a_name_and_a_picture():
    for piece in (*DECK, *Animal, *Memory, *Colour):
        assert names.name_of(piece)
        assert not art.natural_size(names.picture_of(piece)).isEmpty()


def test_the_end_adds_up_and_shows_every_secret():
    end = next(after for _, _, after in steps() if after.question is None)
    model = model_of(end)
    *parts, total = GAME_UI.breakdown(model.view)
    assert [sum(cells) for cells in zip(*(part.cells for part in parts), strict=True)] == total.cells
    assert total.cells == [player.score for player in end.players]
    hidden = sum(1 for challenge in end.challenges if challenge and not challenge.face)
    shown = sum(len(group.things) for group in GAME_UI.reveals(model.view, model.players))
    assert shown == hidden + sum(map(len, end.hands))


def test_the_rulebook_shows_every_card_and_all_its_pictures_exist():
    text = RULEBOOK.read_text(encoding="utf-8")
    assert all(f"<b>{names.name_of(card)}" in text and names.picture_of(card) in text for card in DECK)
    assert all((RULEBOOK.parent / source).is_file() for source in re.findall(r'src="([^"]+)"', text))


def test_the_rulebook_gives_the_numbers_of_the_data_file():
    text = " ".join(RULEBOOK.read_text(encoding="utf-8").split())
    assert f"{len(box().memory_tiles(short=True))} Memory tiles instead of {len(box().memory_tiles(False))}" in text
    assert all(f"{names.name_of(animal)} {strength}" in text for animal, strength in box().animals.items())
    assert all(names.strengths(box(), back).replace("–", " to ") in text for back in Back)
    assert f"begins with {HEAD_STARTS[1]} points, and everyone later with {HEAD_STARTS[2]}" in text
    assert f"every {POINTS_PER_DANGER} points that you have, and 1 higher for every {LEAD_PER_DANGER} points" in text
    assert f"adds {MOST_DANGER_FOR_LEAD} at most" in text and f"asks {CHEAP_ANIMAL_PRICE} points" in text


def lessons_met(seed):
    """By a learner who does as the coach says in the first turn, and then plays well."""
    chance, lessons, taught = SeededChance(seed), GAME_UI.lessons(box()), []
    bots = [make_bot(GAME, level, seat, chance) for seat, level in enumerate(("normal", "easy"))]
    advice = [Move(GATE), Attempt(), Spin(), Play(Card.BISON), Play(Card.FOX), EndTurn()]
    state, _ = GAME.start(GAME.guided, chance)
    while (seat := GAME.asked(state)) is not None:
        model, legal = model_of(state, 0), GAME.legal(state)
        taught += [lesson.title for lesson in lessons if lesson.when(model) and lesson.title not in taught]
        advice = list(dropwhile(lambda action, legal=legal: action not in legal, advice))
        action = advice.pop(0) if advice else bots[seat].choose(GAME.view(state, seat), legal)
        state, _ = GAME.play(state, action, chance)
    return taught


def test_the_lessons_come_in_a_sensible_order_and_each_finds_its_moment():
    games = [lessons_met(seed) for seed in range(12)]
    for taught in games:
        assert taught[:3] == ["Win the Crown", "Off you go", "A Challenge"]
        assert {"The Temple", "The Camp", "The Secret Corridor", "Off to the Mine"} <= set(taught)
        assert taught.index("Travel cards") < taught.index("Beat the Wizard") < taught.index("Dig for memories")
    assert set().union(*games) == {lesson.title for lesson in GAME_UI.lessons(box())}
