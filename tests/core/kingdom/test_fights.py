import pytest

from lanternwood.core.kingdom.actions import Attempt, EndTurn, Move, Pass, Play, Spin, Use
from lanternwood.core.kingdom.components import Animal, Back, Card, Colour, Memory, Tile, box
from lanternwood.core.kingdom.events import FightEnded, Passed, Spun, TileTurned
from lanternwood.core.kingdom.position.fight import Part, Target, Term
from lanternwood.core.kingdom.position.position import Ask
from tests.core.kingdom.tables import (
    BLUE_18,
    CAMP,
    GATE,
    GLADE,
    GREEN_10,
    GREEN_12,
    HILL,
    IDLE,
    PURPLE_13,
    PURPLE_17,
    PURPLE_21,
    PURPLE_23,
    PURPLE_25,
    SQUARE,
    TO_AMBERMOOR,
    WOODS,
    YELLOW_2,
    YELLOW_8,
    YELLOW_12,
    YELLOW_16,
    Table,
    at,
    hand,
    player,
)


def challenge(spin, *cards, tile=GREEN_10):
    return Table(player(WOODS, 10), tiles={GATE: tile}, hands=[hand(*cards)]).attempt(spin)


def battle(spin, *cards):
    return Table(player(WOODS, 10), wizard=GATE, hands=[hand(*cards)]).do(Move(GATE), Spin(), spin=spin)


def outcome(table):
    return table.told(FightEnded)[-1].fight


def test_k18_the_wizard_next_door_adds_two_and_each_memory_next_door_takes_off_one():
    placed = {WOODS: Memory.FOREST, at(3, 1): Memory.TOWN, at(3, -1): Memory.LAKE, at(5, 0): Memory.TOWN}
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, wizard=SQUARE, placed=placed)
    assert table.view(0).target_at(GATE) == Target(strength=0, wizard=2, memories=3)
    target = table.do(Move(GATE), Attempt()).state.fight.target
    assert (target, target.total) == (Target(strength=10, wizard=2, memories=3), 9)


def test_k18_the_tile_is_turned_up_for_all_and_stays_so():
    table = Table(player(WOODS), player(GATE), tiles={GATE: GREEN_12}).attempt(YELLOW_16)
    assert table.told(TileTurned) == [TileTurned(GATE, GREEN_12)]
    assert (table.state.fight.seats, table.state.fight.number_on(box())) == ([0], 6)
    assert table.do(Pass()).view(None).challenges[GATE].face == GREEN_12


def test_k19_a_battle_needs_25_on_the_purple_number():
    assert outcome(battle(PURPLE_25)).won_on(box())
    assert battle(PURPLE_23).asked == (Ask.FIGHT, 0)


def test_k19_all_on_his_field_fight_led_by_the_first_from_the_active_seat():
    table = Table(player(GATE), player(WOODS), player(GATE), player(GATE)).idle_turn().idle_turn(TO_AMBERMOOR)
    assert (table.state.fight.seats, table.asked) == ([2, 3, 0], (Ask.SPIN, 2))


def test_k19_the_seat_that_drew_khaos_leads():
    table = Table(player(WOODS), player(WOODS), hands=[IDLE, IDLE[:2]], draws=[Card.KHAOS]).idle_turn()
    assert table.state.fight.seats == [1, 0]


def test_k20_the_total_is_one_spin_every_bonus_and_the_cards():
    bear, miner = player(WOODS, animal=Animal.BEAR), player(GATE, face_down=(GREEN_10,), trophies=(BLUE_18,))
    table = Table(bear, miner, wizard=GATE, hands=[hand(Card.BOW)]).do(
        Move(GATE), Spin(), Play(Card.BOW), spin=PURPLE_13
    )
    assert outcome(table).parts_on(box()) == [
        Part(Term.NUMBER, 13, 0),
        Part(Term.ANIMAL, 6, 0, animal=Animal.BEAR),
        Part(Term.TILES, 1, 1),
        Part(Term.CARD, 5, 0, card=Card.BOW),
    ]
    assert (outcome(table).total_on(box()), outcome(table).won_on(box())) == (25, True)
    assert [spun.luck() for spun in table.told(Spun)] == [(0, (PURPLE_13 + 1,))]


def test_k21_cards_come_after_the_spin_and_not_at_all_if_it_is_enough():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.GOAT)]).do(Move(GATE), Attempt())
    assert table.legal == [Spin()]
    assert table.do(Spin(), spin=YELLOW_12).asked == (Ask.ARRIVED, 0)


def test_k21_members_are_asked_round_and_round_until_all_have_passed_since_the_last_card():
    hands = [IDLE, hand(Card.BOW), (), IDLE]
    table = Table(player(WOODS), player(GATE), player(GATE), player(GATE), wizard=GATE, hands=hands)
    table.do(Move(GATE), Spin(), Pass(), Play(Card.BOW), spin=PURPLE_13)
    assert (table.asked, table.state.discards) == ((Ask.FIGHT, 1), ())
    table.do(Pass(), Pass(), Pass())
    assert [passed.seat for passed in table.told(Passed)] == [0, 1, 3, 0]
    assert (outcome(table).won_on(box()), table.state.discards) == (False, (Card.BOW,))


def test_k22_a_won_challenge_gives_five_points_and_the_tile():
    table = challenge(YELLOW_12)
    assert (table.scores[0], table.players[0].trophies, table.state.challenges[GATE]) == (15, (GREEN_10,), None)


@pytest.mark.parametrize(("tile", "score"), [(GREEN_10, 8), (BLUE_18, 5)])
def test_k22_a_failed_challenge_costs_by_its_colour_and_leads_to_the_camp(tile, score):
    table = challenge(YELLOW_2, tile=tile).do(Pass())
    assert (table.scores[0], table.figures[0], table.players[0].trophies) == (score, CAMP, ())


def two_against_the_wizard(spin):
    return Table(player(GATE, 10), player(GATE, 10), player(HILL, 10)).idle_turn(TO_AMBERMOOR).do(Spin(), spin=spin)


def test_k23_a_won_battle_gives_each_member_five_and_the_wizard_leaves_until_the_next_spin():
    table = two_against_the_wizard(PURPLE_25)
    assert (table.scores, table.state.wizard) == ([15, 15, 10], None)
    assert table.idle_turn().state.wizard is not None


def test_k23_a_lost_battle_costs_each_member_five_and_the_wizard_stays():
    table = two_against_the_wizard(PURPLE_13).do(Pass(), Pass())
    assert (table.scores, table.figures, table.state.wizard) == ([5, 5, 10], [CAMP, CAMP, HILL], GATE)


def test_k24_being_sent_to_the_wizards_field_starts_no_battle():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, wizard=CAMP).attempt(YELLOW_2).do(Pass())
    assert (table.figures[0], table.asked) == (CAMP, (Ask.TURN, 1))


def test_k24_a_figure_sent_to_a_camp_under_the_snowstorm_is_free_to_stay_or_walk_out():
    table = Table(player(WOODS), player(GLADE), player(CAMP, snowbound=True), tiles={GATE: GREEN_10}, storm=CAMP)
    table.attempt(YELLOW_2).do(Pass()).idle_turn()
    assert (table.asked, table.state.storm) == ((Ask.TURN, 0), CAMP)
    assert {CAMP, at(-2, 2)} <= table.fields(Move)


def test_k25_a_card_may_be_played_even_if_it_cannot_win():
    assert challenge(YELLOW_2, Card.GOAT).do(Play(Card.GOAT)).asked == (Ask.FIGHT, 0)


def test_k25_fight_cards_and_travel_cards_each_have_their_time():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.FOX, Card.GOAT)])
    assert table.choices(Play) == [Play(Card.FOX)]
    assert table.attempt(YELLOW_2).choices(Play) == [Play(Card.GOAT)]


@pytest.mark.parametrize("card", [Card.INVISIBILITY, Card.GOAT, Card.BISON, Card.TEAM_UP])
def test_k25_cards_4_13_14_and_21_are_for_challenges_only(card):
    assert Play(card) in challenge(YELLOW_2, card).legal
    assert battle(PURPLE_13, card).legal == [Pass()]


def test_card_2_luck_serum_uses_another_number_of_the_segment():
    table = challenge(YELLOW_2, Card.LUCK_SERUM, tile=BLUE_18).do(Play(Card.LUCK_SERUM))
    assert table.legal == [Use(Colour.GREEN), Use(Colour.PURPLE)]
    assert outcome(table.do(Use(Colour.PURPLE))).total_on(box()) == 21


def test_card_4_invisibility_saves_the_points_but_not_the_walk():
    table = challenge(YELLOW_2, Card.INVISIBILITY).do(Play(Card.INVISIBILITY), Pass())
    assert (table.scores[0], table.figures[0]) == (10, CAMP)


@pytest.mark.parametrize(("card", "total"), [(Card.GOAT, 4), (Card.BISON, 6)])
def test_cards_13_and_14_goat_and_bison_add_two_and_four(card, total):
    assert challenge(YELLOW_2, card).do(Play(card)).state.fight.total_on(box()) == total


def test_card_15_the_general_wins_a_challenge():
    assert challenge(YELLOW_2, Card.GENERAL, tile=BLUE_18).do(Play(Card.GENERAL)).players[0].trophies == (BLUE_18,)


def test_card_15_the_general_wins_a_battle_but_not_the_challenge_beneath():
    table = Table(player(WOODS), wizard=GATE, tiles={GATE: BLUE_18}, hands=[hand(Card.GENERAL)])
    table.do(Move(GATE), Spin(), Play(Card.GENERAL), spin=PURPLE_13)
    assert (table.scores[0], table.players[0].trophies, table.legal) == (5, (), [Attempt(), EndTurn()])


WEAPONS = (Card.SWORD, Card.SHIELD, Card.BOW)


def test_card_17_k26_the_sword_adds_three_to_yellow_only():
    table = challenge(YELLOW_2, *WEAPONS)
    assert table.choices(Play) == [Play(Card.SWORD)]
    assert table.do(Play(Card.SWORD)).state.fight.total_on(box()) == 2 + 3


def test_card_18_k26_the_shield_adds_three_to_green_only():
    table = challenge(YELLOW_16, *WEAPONS, tile=GREEN_12)
    assert table.choices(Play) == [Play(Card.SHIELD)]
    assert table.do(Play(Card.SHIELD)).state.fight.total_on(box()) == 6 + 3


def test_card_19_k26_the_bow_adds_five_to_purple_only():
    table = battle(PURPLE_17, *WEAPONS)
    assert table.choices(Play) == [Play(Card.BOW)]
    assert table.do(Play(Card.BOW)).state.fight.total_on(box()) == 17 + 5


def test_k26_a_weapon_stops_counting_when_the_luck_serum_changes_the_colour():
    table = challenge(YELLOW_8, Card.SWORD, Card.LUCK_SERUM, Card.SHIELD, tile=Tile(Back.BLUE, 20, Colour.YELLOW))
    table.do(Play(Card.SWORD), Play(Card.LUCK_SERUM), Use(Colour.GREEN))
    assert table.state.fight.total_on(box()) == sum(part.amount for part in table.state.fight.parts_on(box())) == 10
    assert outcome(table.do(Play(Card.SHIELD))).total_on(box()) == 13


def test_k36_a_member_with_no_useful_card_is_asked_like_any_other():
    useless, useful = battle(PURPLE_21, Card.FOX), battle(PURPLE_21, Card.BOW)
    assert useless.legal == [Pass()]
    assert (useless.view(1), useless.events) == (useful.view(1), useful.events)


def test_k36_so_is_a_traveller_with_no_useful_card():
    useless, useful = (Table(player(WOODS), hands=[hand(card)]).stay() for card in (Card.BOW, Card.FOX))
    assert useless.legal == [EndTurn()]
    assert useless.view(1) == useful.view(1)
