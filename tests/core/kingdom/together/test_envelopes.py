"""R16 to R20, from positions that are laid out by hand."""

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import Pass, Play
from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.together.actions import Restore, SpinAgain, Travel
from lanternwood.core.kingdom.together.game import GAME
from lanternwood.core.kingdom.together.view import Phase, Talent
from lanternwood.core.setup import Setup
from tests.core.kingdom.together.test_rules import (
    ALL_RESTORED,
    AMBER,
    BRIGHT,
    CINDER,
    DAWN,
    EIGHT,
    MINE,
    TWELVE,
    after,
    position,
)

KNIGHT, SAILOR, LAMPLIGHTER, ARCHER, JESTER, BAKER = Talent
LOW, HIGH = (best(it.numbers[TWELVE.colour] for it in GAME.board().spinner) for best in (min, max))


def with_options(view, **options):
    return replace(view, options=replace(view.options, **options))


def begun(**options):
    return GAME.start(Setup(2, options, characters=(5, 0)), SeededChance(1))[0]


def test_r16_the_helping_hand_is_three_jewels():
    assert begun(helping_hand="on").jewels - begun().jewels == 3


def test_r17_a_talent_goes_with_the_character():
    assert (begun(talents="on").options.talents, begun().options.talents) == ((BAKER, KNIGHT), ())


@pytest.mark.parametrize(
    ("friend", "place", "to_spin"),
    [
        (KNIGHT, AMBER, 9),
        (KNIGHT, BRIGHT, 12),
        (BAKER, AMBER, 10),
        (BAKER, BRIGHT, 12),
        (ARCHER, BRIGHT, 10),
        (ARCHER, AMBER, 12),
        (ARCHER, DAWN, 12),
    ],
)
def test_r17_the_knight_the_baker_and_the_archer_add_to_a_fight(friend, place, to_spin):
    view = with_options(position(AMBER, place, challenges={AMBER: (TWELVE,)}), talents=(SAILOR, friend))
    assert after(view, Travel(AMBER)).fight.to_spin == to_spin


def test_r17_a_knight_who_rushes_to_help_brings_her_points():
    view = position(AMBER, DAWN, hands=((), (Card.TEAM_UP,)), challenges={AMBER: (TWELVE,)})
    joined = after(with_options(view, talents=(BAKER, KNIGHT)), Travel(AMBER), LOW, Play(Card.TEAM_UP))
    assert joined.fight.feats == ((0, 2), (1, 3))


def test_r17_talents_always_leave_something_to_spin():
    view = position(AMBER, AMBER, AMBER, BRIGHT, challenges={AMBER: (EIGHT,)})
    assert after(with_options(view, talents=(KNIGHT, BAKER, JESTER, ARCHER)), Travel(AMBER)).fight.to_spin == 1


def test_r17_a_wild_road_does_not_take_the_sailors_turn():
    view = position(MINE, MINE, challenges={DAWN: (TWELVE,)})
    arrived = (after(with_options(view, talents=each), Travel(DAWN)) for each in ((SAILOR, JESTER), (JESTER, SAILOR)))
    assert [each.phase for each in arrived] == [Phase.SPIN, Phase.TRAVEL]


@pytest.mark.parametrize(("talent", "jewels", "cards"), [(LAMPLIGHTER, 4, 0), (JESTER, 3, 1), (KNIGHT, 3, 0)])
def test_r17_restoring_gives_the_lamplighter_a_jewel_and_the_jester_a_card(talent, jewels, cards):
    view = with_options(position(AMBER, MINE, trophies=(EIGHT, EIGHT)), talents=(talent, SAILOR))
    end = after(view, Travel(AMBER), Restore())
    assert (end.jewels, len(end.hands[0]), end.deeds.restored_before_a_theft) == (jewels, cards, 1)


def test_r18_the_storm_strengthens_the_challenges_of_his_next_city_alone():
    view = with_options(position(MINE, MINE, challenges={CINDER: (EIGHT,), AMBER: (EIGHT,)}), storm=True)
    assert [after(view, Travel(city)).fight.target for city in (CINDER, AMBER)] == [14, 8]


def test_r19_a_lost_fight_may_be_spun_again_while_there_are_threads():
    view = position(AMBER, MINE, challenges={AMBER: (EIGHT,)}, threads=1)
    lost = after(view, Travel(AMBER), LOW)
    assert [*GAME.legal(lost)] == [SpinAgain(), Pass()]
    won, kept = after(lost, SpinAgain(), HIGH), after(lost, Pass())
    assert (won.trophies, won.threads, won.deeds.wins_by_the_wheel) == ((EIGHT,), 0, 1)
    assert (kept.trophies, kept.threads, kept.turn) == ((), 1, 1)
    assert after(lost, SpinAgain(), LOW).turn == 1


def test_r19_the_wheel_is_not_offered_for_a_fight_that_no_spin_can_win():
    hopeless = replace(EIGHT, strength=HIGH + 1)
    assert after(position(AMBER, MINE, challenges={AMBER: (hopeless,)}, threads=1), Travel(AMBER), LOW).turn == 1


def test_r20_the_last_battle_takes_five_hits():
    view = with_options(position(MINE, AMBER, **ALL_RESTORED), khaos=1, hits=begun(last_battle="on").options.hits)
    assert [after(replace(view, hits=hits), Travel(MINE), LOW).ending for hits in (2, 3, 4)] == [None, None, "won"]
