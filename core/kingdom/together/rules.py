"""A turn in rulebook order: what the mover may do, and what comes of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.game import Event, Seat, Told, to_all
from lanternwood.core.kingdom.actions import Pass, Play, Spin
from lanternwood.core.kingdom.components import POWER, Back, Box, Card, Tile
from lanternwood.core.kingdom.events import CardPlayed, Passed, Spun
from lanternwood.core.kingdom.together import events
from lanternwood.core.kingdom.together.actions import Face, Leap, RememberAction, Restore, SpinAgain, Travel
from lanternwood.core.kingdom.together.events import Means
from lanternwood.core.kingdom.together.previews.roads import Place, roads
from lanternwood.core.kingdom.together.view import DECK, HAND, PRICE, Fight, Phase, Talent, View
from lanternwood.core.problems import phrase
from lanternwood.core.together import Ending
from lanternwood.core.tuples import put, without


def legal(view: View) -> Sequence[RememberAction]:
    here = view.places[view.mover]
    if view.ending:
        return ()
    match view.phase:
        case Phase.TRAVEL:  # R4, R11
            near = roads(view.board)[here]
            places = range(view.mine + 1) if Card.SHORT_WAY in view.hands[view.mover] else ()
            far = (place for place in places if place != here and (place not in near or view.takes_the_turn(place)))
            return [Travel(here), *map(Travel, near), *map(Leap, far)]
        case Phase.CITY:  # R6
            tiles = view.challenges[here]
            return [*map(Face, map(tiles.index, dict.fromkeys(tiles))), *[Restore()] * view.can_restore(here)]
        case Phase.SPIN:
            return (Spin(),)
        case Phase.CARDS:
            return [*map(Play, dict.fromkeys(view.helpful_cards(view.mover))), Pass()]
        case Phase.WHEEL:
            return SpinAgain(), Pass()


def why_not(view: View, action: RememberAction) -> str:
    if view.phase is Phase.TRAVEL:
        return (
            phrase("No road leads there from here.") if isinstance(action, Travel | Leap) else phrase("Travel first.")
        )
    return phrase("That cannot be done just now.")


def play(view: View, action: RememberAction, chance: Chance) -> tuple[View, list[Told]]:
    told: list[Event] = []
    seat, here = view.mover, view.places[view.mover]
    match action:
        case Travel(place) if view.takes_the_turn(place):  # R5
            view = _end_turn(_draw(_go(view, place, Means.WILD_ROAD, told), chance, told), chance, told)
        case Travel(place):
            view = _arrive(_go(view, place, Means.ROAD, told), chance, told)
        case Leap(place):
            view = replace(view, hands=put(view.hands, seat, without(view.hands[seat], Card.SHORT_WAY)))
            view = _arrive(_go(view, place, Means.SHORT_WAY, told), chance, told)
        case Face(challenge):
            view = _begin(view, view.challenges[here][challenge], told)
        case Restore():
            view = _restore(view, here, chance, told)
        case Pass() if view.phase is Phase.WHEEL:
            view = _end_fight(view, chance, told)
        case _:
            view = _go_on(_in_the_fight(view, action, chance, told), chance, told)
    return view, [*map(to_all, told)]


def _go(view: View, place: Place, means: Means, told: list[Event]) -> View:
    told.append(events.Travelled(view.mover, view.places[view.mover], place, means))
    return replace(view, places=put(view.places, view.mover, place))


def _arrive(view: View, chance: Chance, told: list[Event]) -> View:
    """R6."""
    place = view.places[view.turn]
    tiles = () if place == view.mine else view.challenges[place]
    if view.can_restore(place) or len(set(tiles)) > 1:
        return replace(view, phase=Phase.CITY)
    if tiles or (place == view.mine and not view.forgotten):  # R13
        return _begin(view, next(iter(tiles), None), told)
    return _end_turn(_draw(view, chance, told), chance, told)


def _begin(view: View, tile: Tile | None, told: list[Event]) -> View:
    fight = view.fight_at(view.places[view.turn], tile, view.turn)
    told.append(events.FightBegan(fight))
    return replace(view, fight=fight, phase=Phase.SPIN)


def _in_the_fight(view: View, action: Spin | SpinAgain | Play | Pass, chance: Chance, told: list[Event]) -> View:
    seat, fight = view.mover, view.fight
    assert fight is not None
    if isinstance(action, Spin):  # R7
        segment = chance.below(len(view.board.spinner))
        told.append(Spun(seat, segment, fight.colour))
        return replace(view, fight=replace(fight, segments=(*fight.segments, segment)))
    if isinstance(action, SpinAgain):  # R19
        told.append(events.SpunAgain(seat))
        return replace(view, threads=view.threads - 1, fight=replace(fight, segments=(), passed=(), spun_again=True))
    if isinstance(action, Pass):
        told.append(Passed(seat))
        return replace(view, fight=replace(fight, passed=(*fight.passed, seat)))
    told.append(CardPlayed(seat, action.card))  # R11
    fight = replace(fight, cards=(*fight.cards, (seat, action.card)))
    if action.card == Card.TEAM_UP:
        view = _go(view, fight.place, Means.TEAM_UP, told)
        fight = view.with_feats(replace(fight, party=(*fight.party, seat), passed=()))
    return replace(view, fight=fight, hands=put(view.hands, seat, without(view.hands[seat], action.card)))


def _go_on(view: View, chance: Chance, told: list[Event]) -> View:
    """R7, R8."""
    fight = view.fight
    assert fight is not None
    short = fight.short_on(view.board)
    if short > 0 and len(fight.segments) < len(fight.party):
        return replace(view, phase=Phase.SPIN, mover=fight.party[len(fight.segments)])
    helpers = [seat for seat in view.seats_from(view.turn) if seat not in fight.passed and view.helpful_cards(seat)]
    if 0 < short <= sum(_most_from(view, fight, seat) for seat in helpers):
        return replace(view, phase=Phase.CARDS, mover=helpers[0])
    if short > 0 and view.threads and fight.chance_on(view.board):  # R19
        return replace(view, phase=Phase.WHEEL, mover=view.turn)
    return _end_fight(view, chance, told)


def _end_fight(view: View, chance: Chance, told: list[Event]) -> View:
    fight = view.fight
    assert fight is not None
    told.append(events.FightEnded(fight))
    view = replace(view, fight=None)
    if fight.short_on(view.board) > 0:
        return _end_turn(_draw(view, chance, told), chance, told)
    deeds = view.deeds.one_more("wins_side_by_side", len(fight.party) > 1).one_more(
        "wins_by_the_wheel", fight.spun_again
    )
    wins = tuple([wins + (seat in fight.party) for seat, wins in enumerate(view.wins)])
    view = replace(view, wins=wins, deeds=deeds)
    if fight.tile:
        left = put(view.challenges, fight.place, without(view.challenges[fight.place], fight.tile))
        return _end_turn(
            replace(view, challenges=left, trophies=(*view.trophies, fight.tile)), chance, told, success=True
        )
    view = replace(view, hits=view.hits + 1)  # R13
    return (
        _end(view, Ending.WON, told) if view.hits == view.options.hits else _end_turn(view, chance, told, success=True)
    )


def _most_from(view: View, fight: Fight, seat: Seat) -> int:
    cards = view.helpful_cards(seat)
    spin = max(segment.numbers[fight.colour] for segment in view.board.spinner) if Card.TEAM_UP in cards else 0
    return spin + sum([POWER.get(card, 0) for card in cards])


def _restore(view: View, city: int, chance: Chance, told: list[Event]) -> View:
    """R9."""
    told.append(events.Restored(view.turn, city))
    view = replace(
        view,
        restorers=put(view.restorers, city, view.turn),
        challenges=put(view.challenges, city, ()),
        trophies=view.trophies[PRICE:],
        deeds=view.deeds.one_more("restored_before_a_theft", not view.deeds.stolen),
    )
    if view.has(view.turn, Talent.LAMPLIGHTER) and view.jewels < view.options.jewels:  # R17
        view = replace(view, jewels=view.jewels + 1)
        told.append(events.JewelFound(view.turn, view.jewels))
    if not view.forgotten:  # R13
        told.append(events.KhaosCornered())
        view = replace(view, khaos=view.mine)
    return _end_turn(view, chance, told, success=True)


def _draw(view: View, chance: Chance, told: list[Event]) -> View:
    """R10."""
    hand = view.hands[view.turn]
    if len(hand) == HAND:
        return view
    told.append(events.CardDrawn(view.turn, card := chance.pick(DECK)))
    return replace(view, hands=put(view.hands, view.turn, (*hand, card)))


def draw_tile(board: Box, back: Back, chance: Chance) -> Tile:
    return chance.pick([tile for tile in board.tiles if tile.back == back])


def _end_turn(view: View, chance: Chance, told: list[Event], *, success: bool = False) -> View:
    """It was a `success` if a fight was won or a city restored."""
    if success and view.has(view.turn, Talent.JESTER):  # R17
        view = _draw(view, chance, told)
    if view.forgotten:
        view = _khaos_flies(view, success and view.places[view.turn] == view.shadows[0], chance, told)
    elif not success:  # R13
        view = _steal(view, told)
    if not view.jewels or view.turn == view.last_seat:  # R14, R15
        return _end(view, Ending.CUT_SHORT if view.jewels else Ending.LOST, told)
    turn = (view.turn + 1) % len(view.places)
    return replace(view, turn=turn, mover=turn, turns=view.turns + 1, phase=Phase.TRAVEL)


def _khaos_flies(view: View, scared: bool, chance: Chance, told: list[Event]) -> View:
    """R12."""
    city, following = view.shadows
    unvisited = view.unvisited or tuple(range(view.mine))
    shadows = following, chance.pick([each for each in unvisited if each != following] or unvisited)
    told.append(events.KhaosFlew(city, shadows))
    view = replace(view, khaos=city, shadows=shadows, unvisited=without(unvisited, shadows[1]))
    if scared:
        drops = view.jewels < view.options.jewels
        told.append(events.KhaosScared(view.turn, drops))
        return replace(view, jewels=view.jewels + drops, deeds=view.deeds.one_more("scares"))
    if view.threatens_a_jewel(city):
        return _steal(view, told)
    tile = draw_tile(view.board, Back.GREEN if 2 * len(view.forgotten) > view.mine else Back.BLUE, chance)
    told.append(events.ChallengeLaid(city, tile))
    return replace(view, challenges=put(view.challenges, city, (*view.challenges[city], tile)))


def _steal(view: View, told: list[Event]) -> View:
    told.append(events.JewelStolen(view.jewels - 1))
    return replace(view, jewels=view.jewels - 1, deeds=view.deeds.one_more("stolen"))


def _end(view: View, ending: Ending, told: list[Event]) -> View:
    told.append(events.Ended(ending))
    return replace(view, ending=ending, phase=Phase.TRAVEL)


def progress(view: View) -> float:
    done = (view.mine - len(view.forgotten) + view.hits / view.options.hits) / (view.mine + 1)
    return 1.0 if view.ending else max(done, 1 - view.jewels / view.options.jewels)
