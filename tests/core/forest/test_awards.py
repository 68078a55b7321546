"""Awards, held to a second count of the game."""

from msgspec.structs import replace

from lanternwood.core.forest import events as e
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.previews.awards import AwardKind, Feat, awards
from lanternwood.core.forest.view import Phase
from tests.core.forest.positions import KEY, SPUR, STAR, TREASURES, heard, mixed_games, position


def ending(*tiles):
    """Seat 0 has won, and each other seat has so many tiles."""
    pile = iter(TREASURES)
    won = tuple(tuple(next(pile) for _ in range(count)) for count in (3, *tiles))
    return GAME.open_view(replace(position(*[STAR] * len(won), won=won), phase=Phase.OVER))


def records(history, seat):
    def own(*kinds):
        return [event for event in history if isinstance(event, kinds) and event.seat == seat]

    return {
        "explorer": len({event.tree for event in own(e.Looked, e.GuessedWrong)}),
        "wanderer": sum(len(event.path[1:]) for event in own(e.Walked)),
        "magician": len(own(e.Jumped, e.Shuffled)),
        "lucky": sum(len(set(event.dice)) == 1 for event in own(e.Rolled)),
        "brave": len(own(e.SentHome)),
        "trickster": sum(isinstance(event, e.SentHome) and event.by == seat for event in history),
        "high_roller": sum(pips for event in own(e.Rolled) for pips in event.dice),
    }


def check(award, seat, history, seats):
    own = [type(event) for event in history if getattr(event, "seat", None) == seat]
    assert (award.kind is AwardKind.CHAMPION) == (e.Won in own)
    if award.kind in records(history, seat):
        counts = [records(history, each)[award.kind] for each in range(seats)]
        assert award.number == counts[seat] == max(counts) > 0
        assert award.tied == (counts.count(award.number) > 1)
    elif award.kind is AwardKind.FIRST_AT_KEY:
        arrival = next(at for at, event in enumerate(history) if isinstance(event, e.Walked) and KEY in event.path)
        rolls = sum(isinstance(event, e.Rolled) and event.seat == seat for event in history[:arrival])
        assert (history[arrival].seat, award.number) == (seat, rolls)
    elif award.kind is AwardKind.GOOD_COMPANY:
        assert award.number == own.count(e.Rolled)
    else:
        assert award.number == own.count(e.GuessedRight) > 0
        assert award.kind is not AwardKind.SHARP_MEMORY or e.GuessedWrong not in own


def test_every_seat_of_real_games_gets_an_award_that_is_true():
    history, kinds = [], set()
    for state, told in mixed_games(range(60)):
        history += heard(told, None)
        if state.phase is Phase.OVER:
            for seat, award in zip(range(len(state.movers)), awards(history, GAME.open_view(state)), strict=True):
                check(award, seat, history, len(state.movers))
                kinds.add(award.kind)
            history = []
    assert kinds == set(AwardKind)


def test_a_seat_with_a_choice_leaves_another_its_only_award():
    history = [e.GuessedWrong(2, 0, TREASURES[0])]
    assert [award.kind for award in awards(history, ending(1, 1))] == ["champion", "sharp_memory", "treasure_hunter"]


def test_a_tied_record_says_so_and_a_beaten_one_is_no_award():
    history = [e.Rolled(0, (6, 5)), e.Rolled(1, (5, 6)), e.Rolled(2, (1, 2))]
    assert awards(history, ending(0, 0))[1:] == (
        Feat(AwardKind.HIGH_ROLLER, 11, True),
        Feat(AwardKind.GOOD_COMPANY, 1),
    )


def test_only_a_seat_that_went_on_is_brave():
    history = [e.Rolled(0, (6, 5)), e.Walked(0, (SPUR, KEY)), e.SentHome(1, KEY, by=0)]
    assert awards(history, ending(0))[1].kind is AwardKind.GOOD_COMPANY
    assert awards([*history, e.Rolled(1, (1, 2))], ending(0))[1] == Feat(AwardKind.BRAVE, 1)
