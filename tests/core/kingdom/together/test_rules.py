"""Each numbered rule of Remember Together, from a position that is laid out by hand."""

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import Pass, Play, Spin
from lanternwood.core.kingdom.components import Back, Card, Colour, Memory, Tile, box
from lanternwood.core.kingdom.together.actions import Face, Leap, Restore, Travel
from lanternwood.core.kingdom.together.game import GAME
from lanternwood.core.kingdom.together.previews.odds import chance_to_spin
from lanternwood.core.kingdom.together.previews.roads import roads
from lanternwood.core.kingdom.together.view import Phase
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import play_out
from lanternwood.core.together import Ending

AMBER, BRIGHT, CINDER, DAWN, ELDER, FROST, MINE = range(7)
EIGHT, TWELVE = (Tile(Back.GREEN, strength, Colour.YELLOW) for strength in (8, 12))
ALL_RESTORED = {"restorers": (0,) * 6, "khaos": MINE}


class Spun(SeededChance):
    """Its first draw is the segment with this yellow number, or else this purple one."""

    def __init__(self, number):
        super().__init__(1)
        self._first = [
            n for n, it in enumerate(box().spinner) if number in (it.numbers[Colour.YELLOW], it.numbers[Colour.PURPLE])
        ]

    def below(self, limit):
        return self._first.pop() if self._first else super().below(limit)


def position(*places, hands=None, challenges=None, **facts):
    """Khaos comes to Cinderholt next. Three of five jewels are left, and his strength is 40."""
    view, _ = GAME.start(Setup(len(places), {}, first=0), SeededChance(1))
    laid = {
        "options": replace(view.options, jewels=5, khaos=40),
        "places": places,
        "hands": hands or ((),) * len(places),
        "challenges": tuple((challenges or {}).get(city, ()) for city in range(6)),
        "shadows": (CINDER, DAWN),
        "unvisited": (ELDER,),
        "jewels": 3,
    }
    return replace(view, **laid | facts)


def after(view, *moves):
    """A number is a spin."""
    for move in moves:
        action = Spin() if isinstance(move, int) else move
        assert action in GAME.legal(view)
        view, _ = GAME.play(view, action, Spun(move))
    return view


def test_r2_the_roads_and_which_are_wild_follow_from_the_map():
    assert [*roads(box())[AMBER]] == [BRIGHT, FROST, MINE] and len(roads(box())[MINE]) == 6
    assert [city for city, road in roads(box())[MINE].items() if road.wild] == [DAWN, ELDER, FROST]
    drained = replace(box(), landscape=tuple(Memory.MEADOW if it == Memory.LAKE else it for it in box().landscape))
    assert [city for city, road in roads(drained)[MINE].items() if road.wild] == [DAWN, ELDER]


def test_r3_every_city_begins_with_a_green_challenge_and_two_with_a_second():
    view, _ = GAME.start(Setup(3, {}), SeededChance(4))
    assert sorted(map(len, view.challenges)) == [1, 1, 1, 1, 2, 2]
    assert {tile.back for tiles in view.challenges for tile in tiles} == {Back.GREEN}
    assert (view.places, [*map(len, view.hands)]) == ((MINE,) * 3, [1, 1, 1])


def test_r4_a_figure_stays_or_follows_one_road():
    assert set(GAME.legal(position(AMBER, MINE))) == {*map(Travel, (AMBER, BRIGHT, FROST, MINE))}


def test_r5_r9_a_wild_road_takes_the_turn_until_one_of_its_cities_is_restored():
    start = position(AMBER, MINE, challenges={FROST: (EIGHT,)})
    tired = after(start, Travel(FROST))
    assert (tired.places[0], tired.turn, tired.fight, len(tired.hands[0])) == (FROST, 1, None, 1)
    assert after(replace(start, restorers=(1, *[None] * 5)), Travel(FROST)).fight.tile == EIGHT


def test_r6_two_different_challenges_are_a_choice():
    arrived = after(position(MINE, MINE, challenges={AMBER: (EIGHT, TWELVE)}), Travel(AMBER))
    assert GAME.legal(arrived) == [Face(0), Face(1)] and after(arrived, Face(1)).fight.target == 12


def test_r7_friends_who_are_there_spin_in_turn_until_the_sum_is_reached():
    short = after(position(MINE, BRIGHT, AMBER, AMBER, challenges={AMBER: (TWELVE,)}), Travel(AMBER), 4)
    assert (short.asked, short.fight.party) == (2, (0, 2, 3))
    won = after(short, 8)
    assert (won.trophies, won.challenges[AMBER], won.wins, won.turn) == ((TWELVE,), (), (1, 0, 1, 1), 1)


def test_r7_r10_three_fight_at_most_and_a_loss_brings_a_card():
    lost = after(position(*[AMBER] * 4, challenges={AMBER: (TWELVE,)}), Travel(AMBER), 2, 2, 6)
    assert (lost.fight, lost.challenges[AMBER], [*map(len, lost.hands)]) == (None, (TWELVE,), [1, 0, 0, 0])


def test_r10_a_full_hand_draws_nothing():
    assert after(position(MINE, MINE, hands=((Card.GOAT,) * 2, ())), Travel(MINE)).hands[0] == (Card.GOAT,) * 2


def test_r8_r11_cards_help_from_anywhere_and_are_asked_for_only_if_they_could_win():
    start = position(AMBER, ELDER, DAWN, hands=((), (Card.GOAT,), (Card.BISON,)), challenges={AMBER: (TWELVE,)})
    short = after(start, Travel(AMBER), 6)
    assert GAME.legal(short) == [Play(Card.GOAT), Pass()] and short.asked == 1
    assert after(short, Play(Card.GOAT), Play(Card.BISON)).trophies == (TWELVE,)
    for hopeless in (after(short, Pass()), after(start, Travel(AMBER), 4)):
        assert (hopeless.fight, hopeless.hands[2]) == (None, (Card.BISON,))


def test_r11_team_up_brings_its_holder_to_spin():
    start = position(AMBER, ELDER, hands=((Card.TEAM_UP,),) * 2, challenges={AMBER: (TWELVE,)})
    rushed = after(start, Travel(AMBER), 2, Play(Card.TEAM_UP))
    assert (rushed.places, rushed.asked, rushed.hands) == ((AMBER, AMBER), 1, ((Card.TEAM_UP,), ()))
    assert after(rushed, 10).trophies == (TWELVE,)


def test_r11_the_short_way_leads_wherever_no_good_road_does():
    start = position(AMBER, MINE, hands=((Card.SHORT_WAY,), ()), challenges={ELDER: (EIGHT,)})
    assert [it.place for it in GAME.legal(start) if isinstance(it, Leap)] == [CINDER, DAWN, ELDER, FROST]
    there = after(start, Leap(ELDER))
    assert (there.hands[0], there.phase) == ((), Phase.SPIN)


def test_r9_two_won_challenges_restore_a_city_and_sweep_it():
    start = position(MINE, MINE, challenges={AMBER: (EIGHT, TWELVE)}, trophies=(EIGHT,) * 3)
    done = after(start, Travel(AMBER), Restore())
    assert (done.restorers[AMBER], done.challenges[AMBER], done.trophies) == (0, (), (EIGHT,))
    assert Restore() not in GAME.legal(after(replace(start, trophies=(EIGHT,)), Travel(AMBER)))


@pytest.mark.parametrize(
    ("restorers", "back"), [((0, 0, *[None] * 4), Back.GREEN), ((0, 0, 0, *[None] * 3), Back.BLUE)]
)
def test_r12_khaos_leaves_a_challenge_under_his_shadow(restorers, back):
    view = after(position(MINE, MINE, restorers=restorers), Travel(MINE))
    assert ([tile.back for tile in view.challenges[CINDER]], view.khaos, view.shadows, view.jewels) == (
        [back],
        CINDER,
        (DAWN, ELDER),
        3,
    )


def test_r12_r14_he_robs_a_full_city_and_the_last_jewel_loses_the_game():
    start = position(MINE, MINE, challenges={CINDER: (EIGHT, EIGHT)})
    assert after(start, Travel(MINE)).jewels == 2
    lost = after(replace(start, jewels=1), Travel(MINE))
    assert (lost.ending, GAME.winners(lost), GAME.asked(lost)) == (Ending.LOST, (), None)


@pytest.mark.parametrize(("jewels", "spin", "then"), [(3, 8, (4, 0)), (5, 8, (5, 0)), (3, 2, (3, 2))])
def test_r12_a_win_under_his_shadow_scares_him_off(jewels, spin, then):
    view = after(position(MINE, MINE, challenges={CINDER: (EIGHT,)}, jewels=jewels), Travel(CINDER), spin)
    assert (view.jewels, len(view.challenges[CINDER])) == then


def test_r13_the_last_city_corners_him_and_every_turn_without_a_win_costs_a_jewel():
    start = position(AMBER, MINE, restorers=(None, *[1] * 5), trophies=(EIGHT,) * 2)
    cornered = after(start, Travel(AMBER), Restore())
    assert (cornered.khaos, cornered.jewels) == (MINE, 3)
    missed = after(cornered, Travel(MINE), 27)
    assert (missed.jewels, missed.hits, missed.challenges[CINDER]) == (2, 0, ())
    hit = after(missed, Travel(MINE), 27, 13)
    assert (hit.jewels, hit.hits) == (2, 1)


def test_r14_the_third_hit_wins_for_all():
    won = after(position(MINE, MINE, hits=2, **ALL_RESTORED), Travel(MINE), 21, 19)
    assert (won.ending, GAME.winners(won)) == (Ending.WON, (0, 1))


def test_the_odds_add_up_the_spins():
    assert [chance_to_spin(box(), Colour.YELLOW, spins, 8) for spins in (0, 1, 2)] == [0, 5 / 8, 61 / 64]


def test_a_bot_comes_to_a_person_who_waits_and_helps_with_a_card():
    start = position(MINE, BRIGHT, hands=((Card.BISON,), ()), challenges={AMBER: (TWELVE,), BRIGHT: (TWELVE,)})
    bot = GAME.bots["hard"](0, SeededChance(1))
    assert bot.choose(start, GAME.legal(start)) == Travel(BRIGHT)
    asked = after(replace(start, turn=1, mover=1), Travel(BRIGHT), 8)
    assert bot.choose(asked, GAME.legal(asked)) == Play(Card.BISON)


def test_bots_that_play_together_win_far_more_often_than_chance():
    def wins(level):
        return sum(bool(play_out(GAME, Setup(3, {}), [level] * 3, str(seed)).winners) for seed in range(30))

    assert wins("random") == 0 < wins("easy") < wins("hard")


def test_a_refusal_says_whether_the_road_is_missing_or_the_journey_comes_first():
    view = position(MINE, MINE)
    assert GAME.why_not(view, Travel(99)) == "No road leads there from here."
    assert GAME.why_not(view, Spin()) == "Travel first."
