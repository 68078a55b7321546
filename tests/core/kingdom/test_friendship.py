from lanternwood.core.kingdom.actions import Call, EndTurn, Move, Pass, Play, Reply, Spin
from lanternwood.core.kingdom.components import Animal, Card
from lanternwood.core.kingdom.events import Invited, Spun
from lanternwood.core.kingdom.position.position import Ask
from tests.core.kingdom.tables import (
    CAMP,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    IDLE,
    PURPLE_13,
    PURPLE_21,
    SHORE,
    WOODS,
    YELLOW_2,
    YELLOW_8,
    Table,
    hand,
    player,
)

HORN, TEAM_UP = Play(Card.HORN), Play(Card.TEAM_UP)
OWL, WEAKLING = 1, 2


def three_friends(*hands, **facts):
    """Everyone has 10 points. The owl's seat has a bonus of 4, and the last seat has none."""
    friends = player(WOODS, 10), player(GLADE, 10, animal=Animal.OWL), player(HILL, 10)
    return Table(*friends, tiles={GATE: GREEN_10}, hands=hands, **facts)


def test_card_20_k27_the_helper_comes_and_scores_and_the_caller_keeps_the_tile():
    table = three_friends(hand(Card.HORN)).attempt(YELLOW_8).do(HORN, Call(OWL), Pass(), Pass())
    assert (table.scores, table.figures) == ([10, 15, 10], [GATE, GATE, HILL])
    assert [friend.trophies for friend in table.players] == [(GREEN_10,), (), ()]
    assert len(table.told(Spun)) == 1


def test_k27_the_helper_answers_in_mid_turn_with_its_own_cards_and_refills_at_the_turns_end():
    table = three_friends(hand(Card.HORN), IDLE, hand(Card.GOAT)).attempt(YELLOW_8).do(HORN, Call(WEAKLING), Pass())
    assert (table.asked, table.legal) == ((Ask.FIGHT, WEAKLING), [Play(Card.GOAT), Pass()])
    table.do(Play(Card.GOAT), Pass(), Pass())
    assert (table.asked, table.scores) == ((Ask.ARRIVED, 0), [10, 10, 15])
    assert [len(cards) for cards in table.do(EndTurn()).state.hands] == [3, 3, 3]


def test_k27_after_a_loss_all_pay_and_go_to_the_camp():
    table = three_friends(hand(Card.HORN)).attempt(YELLOW_2).do(HORN, Call(OWL), Pass(), Pass())
    assert (table.scores, table.figures) == ([8, 8, 10], [CAMP, CAMP, HILL])


def test_k27_card_4_invisibility_protects_only_its_player():
    table = three_friends(hand(Card.HORN), hand(Card.INVISIBILITY)).attempt(YELLOW_2)
    assert table.do(HORN, Call(OWL), Pass(), Play(Card.INVISIBILITY), Pass(), Pass()).scores == [8, 10, 10]


def test_k27_in_a_battle_everyone_but_the_caller_scores_and_there_is_no_extra_round():
    friends = player(WOODS, 10), player(GATE, 10), player(HILL, 10, animal=Animal.OWL)
    table = Table(*friends, wizard=GATE, hands=[IDLE, hand(Card.HORN)]).do(Move(GATE), Spin(), Pass(), spin=PURPLE_21)
    assert table.do(HORN).scores == [15, 10, 15]


def test_k27_k29_the_horn_needs_a_seat_outside_the_party_that_is_not_snowbound():
    friends = player(WOODS), player(GATE), player(SHORE, snowbound=True)
    table = Table(*friends, wizard=GATE, storm=SHORE, hands=[hand(Card.HORN)]).do(Move(GATE), Spin(), spin=PURPLE_13)
    assert table.legal == [Pass()]


def test_k21_k27_a_challenge_won_after_a_horn_gets_one_more_round_for_team_up_only():
    table = three_friends(hand(Card.HORN, Card.GOAT), hand(Card.TEAM_UP)).attempt(YELLOW_8).do(HORN, Call(OWL))
    assert (table.asked, table.legal) == ((Ask.SHARE, 0), [Pass()])
    assert table.do(Pass()).asked == (Ask.SHARE, OWL)
    assert table.do(TEAM_UP).scores == [15, 15, 10]


def test_cards_21_to_23_k28_a_lone_lead_invites_and_both_score():
    table = three_friends(hand(Card.TEAM_UP)).attempt(YELLOW_8).do(TEAM_UP, Call(OWL))
    assert (table.asked, table.told(Invited)) == ((Ask.INVITED, OWL), [Invited(0, OWL)])
    table.do(Reply(accept=True))
    assert (table.scores, table.figures, table.players[0].trophies) == ([15, 15, 10], [GATE, GATE, HILL], (GREEN_10,))


def test_k28_a_team_that_fails_goes_to_the_camp_but_keeps_its_points():
    table = three_friends(hand(Card.TEAM_UP)).attempt(YELLOW_2).do(TEAM_UP, Call(OWL), Reply(True), Pass(), Pass())
    assert (table.scores, table.figures) == ([10, 10, 10], [CAMP, CAMP, HILL])


def test_k28_a_refusal_leaves_the_card_in_the_hand_and_that_seat_is_not_asked_again():
    table = three_friends(hand(Card.TEAM_UP)).attempt(YELLOW_2).do(TEAM_UP, Call(OWL), Reply(False))
    assert (table.asked, table.figures[OWL]) == ((Ask.FIGHT, 0), GLADE)
    assert table.do(TEAM_UP).asked == (Ask.INVITED, WEAKLING)
    assert table.do(Reply(False)).legal == [Pass()]
    assert table.do(Pass()).scores[0] == 8
    assert Card.TEAM_UP in table.state.hands[0]


def test_k28_k25_team_up_works_once_and_invisibility_cannot_follow_it():
    table = three_friends((Card.TEAM_UP, Card.TEAM_UP, Card.INVISIBILITY)).attempt(YELLOW_2)
    assert table.do(TEAM_UP, Call(OWL), Reply(True)).legal == [Pass()]


def test_k28_any_member_of_a_party_plays_it_without_an_invitation():
    table = three_friends(hand(Card.HORN), hand(Card.TEAM_UP)).attempt(YELLOW_2)
    table.do(HORN, Call(OWL), Pass(), TEAM_UP, Pass(), Pass())
    assert (table.scores, table.told(Invited)) == ([10, 10, 10], [])


def test_k28_a_horn_after_team_up_brings_a_third_and_all_score():
    table = three_friends(hand(Card.TEAM_UP, Card.HORN)).attempt(YELLOW_8).do(TEAM_UP, Call(WEAKLING), Reply(True))
    assert table.do(HORN).scores == [15, 15, 15]


def test_k28_k29_a_snowbound_seat_cannot_be_invited():
    friends = player(WOODS), player(SHORE, snowbound=True)
    table = Table(*friends, tiles={GATE: GREEN_10}, storm=SHORE, hands=[hand(Card.TEAM_UP)])
    assert table.attempt(YELLOW_2).legal == [Pass()]
