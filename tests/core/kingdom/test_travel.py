import pytest

from lanternwood.core.kingdom.actions import Attempt, Buy, ChangeCards, Dig, EndTurn, Move, Pass, PickUp, Play, Spin
from lanternwood.core.kingdom.components import Animal, Card, Memory, box
from lanternwood.core.kingdom.events import DrewEvil, Leapt, MemoryDrawn, Scored, Spun, TurnSkipped, Walked
from lanternwood.core.kingdom.position.position import Ask, Options, Source
from tests.core.kingdom.tables import (
    BLUE_18,
    CAMP,
    CORRIDOR,
    GATE,
    GLADE,
    GREEN_10,
    GREEN_12,
    IDLE,
    MINE,
    PURPLE_13,
    PURPLE_21,
    PURPLE_27,
    SHORE,
    TEMPLE,
    WOODS,
    YELLOW_2,
    YELLOW_16,
    Table,
    at,
    hand,
    player,
)


def test_k1_a_score_stops_at_zero():
    table = Table(player(WOODS, score=1), tiles={GATE: GREEN_10}).attempt(YELLOW_2).do(Pass())
    assert table.told(Scored) == [Scored(0, -1, Source.DEFEATS)]
    assert table.scores[0] == 0


@pytest.mark.parametrize(("score", "offered"), [(4, False), (5, True)])
def test_k1_a_price_is_paid_in_full_or_not_at_all(score, offered):
    table = Table(player(WOODS, score), hands=[hand(Card.MERCHANTS)])
    assert (ChangeCards(pay=True) in table.legal) == (Play(Card.MERCHANTS) in table.legal) == offered


def test_k6_a_turn_is_for_travelling_or_for_placing():
    table = Table(player(WOODS, memories=(Memory.LAKE,)))
    assert table.choices(Move) and table.choices(PickUp)
    assert table.stay().legal == [EndTurn()]


def test_k7_changing_cards_for_nothing_loses_the_turn_but_not_its_end():
    new = (Card.GOAT, Card.BOW, Card.FOX)
    table = Table(player(WOODS, 7), draws=new).do(ChangeCards(pay=False))
    assert (table.state.hands[0], table.state.discards, table.scores[0]) == (new, IDLE, 7)
    assert table.state.wizard == MINE
    assert table.asked == (Ask.TURN, 1)


def test_k7_a_seat_that_pays_may_travel_or_place_but_not_change_again():
    table = Table(player(WOODS, 12, memories=(Memory.LAKE,))).do(ChangeCards(pay=True))
    assert (table.asked, table.scores[0]) == ((Ask.TURN_AFTER_CHANGE, 0), 7)
    assert table.choices(Move) and table.choices(PickUp) and not table.choices(ChangeCards)


def test_k7_a_seat_that_pays_goes_on_from_the_camp_after_losing_to_khaos():
    table = Table(player(WOODS, 12), draws=[Card.KHAOS, Card.FOX]).do(ChangeCards(pay=True), Spin(), spin=PURPLE_13)
    assert (table.asked, table.figures[0], table.scores[0]) == ((Ask.TURN_AFTER_CHANGE, 0), CAMP, 2)
    assert table.do(Play(Card.FOX)).asked == (Ask.MOVE, 0)


@pytest.mark.parametrize(("pay", "skips"), [(True, []), (False, [TurnSkipped(0)])])
def test_k7_a_snowstorm_ends_the_turn_which_counts_as_skipped_only_if_paid_for(pay, skips):
    table = Table(player(WOODS, 5), draws=[Card.SNOWSTORM]).do(ChangeCards(pay))
    assert table.asked == (Ask.TURN, 1)
    assert len(table.told(Spun)) == 1
    assert table.idle_turn().told(TurnSkipped) == skips
    assert table.asked == (Ask.TURN, 0 if pay else 1)


def test_k8_a_move_is_of_up_to_three_steps_or_none():
    reach = Table(player(MINE)).fields(Move)
    assert reach == {field for field, (q, r) in enumerate(box().hexes) if max(abs(q), abs(r), abs(q + r)) <= 3}
    assert Table(player(MINE)).stay().told(Walked) == [Walked(0, (MINE,))]


def test_k8_the_snowstorm_must_be_walked_around():
    table = Table(player(MINE), storm=at(1, 0))
    assert {at(1, 0), GATE}.isdisjoint(table.fields(Move))
    path = table.do(Move(WOODS)).told(Walked)[0].path
    assert len(path) == 4 and at(1, 0) not in path


def test_k8_nothing_else_hinders_a_figure_that_passes():
    table = Table(player(MINE), player(WOODS), wizard=at(1, 0), tiles={WOODS: BLUE_18}).do(Move(GATE))
    assert table.told(Walked) == [Walked(0, (MINE, at(1, 0), WOODS, GATE))]
    assert table.asked == (Ask.ARRIVED, 0)


def test_k9_the_corridor_leads_anywhere_but_into_the_snowstorm_for_one_step():
    table = Table(player(at(2, -3)), storm=SHORE)
    assert table.fields(Move) == set(box().fields) - {SHORE}
    table.do(Move(GLADE))
    assert table.events == [Walked(0, (at(2, -3), at(2, -4), CORRIDOR)), Leapt(0, GLADE)]


def test_k9_the_corridor_is_no_use_without_a_step_left_or_under_the_snowstorm():
    three_steps_away = Table(player(SHORE)).fields(Move)
    assert CORRIDOR in three_steps_away and GLADE not in three_steps_away
    assert GLADE not in Table(player(at(2, -4)), storm=CORRIDOR).fields(Move)


def test_k10_the_wizard_must_be_beaten_before_the_challenge_under_him_and_then_comes_a_refill():
    table = Table(player(WOODS), wizard=GATE, tiles={GATE: GREEN_10}, hands=[hand(Card.GENERAL)], draws=[Card.BISON])
    assert table.do(Move(GATE)).legal == [Spin()]
    table.do(Spin(), Play(Card.GENERAL), spin=PURPLE_13)
    assert Card.BISON in table.state.hands[0]
    assert Attempt() in table.legal


def test_k10_he_blocks_the_mine_and_a_lost_battle_ends_the_turn():
    table = Table(player(WOODS, trophies=(GREEN_10,)), wizard=MINE).do(Move(MINE), Spin(), Pass(), spin=PURPLE_13)
    assert (table.asked, table.players[0].trophies) == ((Ask.TURN, 1), (GREEN_10,))


def test_k10_standing_still_on_his_field_starts_a_battle_too():
    assert Table(player(MINE), wizard=MINE).stay().asked == (Ask.SPIN, 0)


def refill_after_a_won_battle(*draws):
    table = Table(player(WOODS), wizard=GATE, tiles={GATE: GREEN_10}, hands=[hand(Card.GENERAL)], draws=draws)
    return table.do(Move(GATE), Spin(), Play(Card.GENERAL), spin=PURPLE_13)


def test_k10_losing_to_khaos_in_that_refill_ends_the_turn():
    assert refill_after_a_won_battle(Card.KHAOS).do(Spin(), Pass(), spin=PURPLE_13).asked == (Ask.TURN, 1)


def test_k10_beating_khaos_in_that_refill_scores_and_the_travel_goes_on():
    table = refill_after_a_won_battle(Card.KHAOS).do(Spin(), spin=PURPLE_27)
    assert table.scores[0] == 10
    assert Attempt() in table.legal


def test_k10_a_snowstorm_in_that_refill_ends_the_turn_and_the_next_is_still_skipped():
    table = refill_after_a_won_battle(Card.SNOWSTORM)
    assert table.asked == (Ask.TURN, 1)
    assert table.idle_turn().told(TurnSkipped) == [TurnSkipped(0)]


def test_k10_k24_a_traveller_called_away_in_that_refill_has_no_field_action_left():
    table = Table(
        player(WOODS, face_down=(GREEN_10,) * 4),
        player(GLADE),
        wizard=GATE,
        tiles={GATE: GREEN_10, GLADE: GREEN_12},
        hands=[IDLE, (Card.HORN,)],
        draws=[Card.KHAOS],
    )
    table.do(Move(GATE), Spin(), spin=PURPLE_27).do(Spin(), Play(Card.HORN), spin=PURPLE_21)
    assert table.told(DrewEvil) == [DrewEvil(1, Card.KHAOS)]
    assert (table.asked, table.figures[0], table.legal) == ((Ask.ARRIVED, 0), GLADE, [EndTurn()])


def test_k11_an_attempt_is_optional_and_needs_room_for_the_tile():
    assert Table(player(WOODS), tiles={GATE: GREEN_10}).do(Move(GATE)).legal == [Attempt(), EndTurn()]
    laden = Table(player(WOODS, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10})
    assert laden.do(Move(GATE)).legal == [EndTurn()]


def test_k11_what_can_be_done_is_judged_afresh_at_each_asking():
    table = Table(player(WOODS, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10}, hands=[hand(Card.MINERS)])
    assert Attempt() in table.do(Move(GATE), Play(Card.MINERS), Dig(1)).legal


def test_k11_travel_cards_can_follow_a_won_challenge_but_not_a_failed_one():
    won = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.FOX)]).attempt(YELLOW_16)
    assert won.legal == [Play(Card.FOX), EndTurn()]
    failed = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.FOX)]).attempt(YELLOW_2).do(Pass())
    assert failed.asked == (Ask.TURN, 1)


def test_k11_an_empty_hand_with_nothing_to_do_ends_the_turn():
    assert Table(player(WOODS), hands=[()]).stay().asked == (Ask.TURN, 1)


def test_k12_the_temple_sells_any_animal_that_is_left_for_ten_points():
    table = Table(player(TEMPLE, 23), player(GLADE, animal=Animal.BEAR)).stay()
    assert table.choices(Buy) == [Buy(animal) for animal in Animal if animal != Animal.BEAR]
    table.do(Buy(Animal.OWL))
    assert (table.scores[0], table.players[0].animal, table.players[0].bonus_on(box())) == (13, Animal.OWL, 4)


@pytest.mark.parametrize("buyer", [player(TEMPLE, 9), player(TEMPLE, 30, animal=Animal.OWL), player(WOODS, 30)])
def test_k12_no_animal_without_the_points_or_as_a_second_one_or_elsewhere(buyer):
    assert not Table(buyer).stay().choices(Buy)


def test_k13_the_mine_turns_the_oldest_tiles_down_for_a_memory_each_once_a_turn():
    table = Table(player(WOODS, trophies=(GREEN_10, BLUE_18, GREEN_12))).do(Move(MINE))
    assert table.choices(Dig) == [Dig(1), Dig(2), Dig(3)]
    digger = table.do(Dig(2)).players[0]
    assert (digger.trophies, digger.face_down, digger.bonus_on(box())) == ((GREEN_12,), (GREEN_10, BLUE_18), 2)
    assert table.told(MemoryDrawn) == [MemoryDrawn(0, Memory.LAKE), MemoryDrawn(0, Memory.TOWN)]
    assert digger.memories == (Memory.LAKE, Memory.TOWN)
    assert not table.choices(Dig)


def test_k13_no_more_than_the_pile_holds():
    table = Table(player(MINE, trophies=(GREEN_10,) * 3), pile=(Memory.LAKE,)).stay()
    assert table.choices(Dig) == [Dig(1)]


@pytest.mark.parametrize(("held", "digs"), [(1, [Dig(1), Dig(2)]), (3, [])])
def test_k13_no_more_than_fits_into_the_satchel(held, digs):
    digger = player(MINE, 5, trophies=(GREEN_10,) * 3, memories=(Memory.LAKE,) * held)
    table = Table(digger, hands=[hand(Card.MINERS, Card.MERCHANTS)], options=Options(satchel=True)).stay()
    assert table.choices(Dig) == digs
    assert len(table.choices(Play)) == (2 if digs else 0)
