"""Challenges and battles, from the first spin to the reckoning (K18 to K28). Their arithmetic is in `Fight`."""

from typing import Any

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import FIGHT_POINTS, PENALTY, Card, Colour, Field, Tile
from lanternwood.core.kingdom.events import (
    CardPlayed,
    Declined,
    FightBegan,
    FightEnded,
    Invited,
    Joined,
    NumberChanged,
    Passed,
    SentToCamp,
    TileTurned,
)
from lanternwood.core.kingdom.position.fight import Fight, Played
from lanternwood.core.kingdom.position.position import Ask, Options, Position, Question, Source, Step
from lanternwood.core.kingdom.rules.state import Tale
from lanternwood.core.tuples import without


def under_way(position: Position) -> Fight:
    assert position.fight, "there is no fight"
    return position.fight


def _change(tale: Tale, **facts: Any) -> None:
    tale.fight = replace(under_way(tale), **facts)


def turn_up(tale: Tale, field: Field) -> Tile:
    tile, challenge = tale.face_at(field), tale.challenges[field]
    if challenge and not challenge.face:
        tale.lay_tile(field, tile, face_up=True)
        tale.tell(TileTurned(field, tile))
    return tile


def challenge_at(position: Position, field: Field, lead: Seat, tile: Tile) -> Fight:
    """K18: the fight as it begins, if the Challenge has this face."""
    target = replace(position.target_at(field, lead), strength=tile.strength)
    return Fight(field, tile, target, tile.colour, position.party_of(lead, [lead]), lead)


def against(challenge: Fight, tile: Tile) -> Fight:
    """The same beginning, if the Challenge has another face."""
    return replace(challenge, tile=tile, target=replace(challenge.target, strength=tile.strength), colour=tile.colour)


def battle_at(position: Position, field: Field, lead: Seat) -> Fight:
    """K19: the fight as it begins, once the lead and the Wizard are both on this field."""
    party = position.party_of(lead, [lead, *position.seats_on(field)])
    return Fight(field, None, position.battle_target(lead), Colour.PURPLE, party, lead)


def begin_challenge(tale: Tale, field: Field, lead: Seat) -> None:
    _begin(tale, challenge_at(tale, field, lead, turn_up(tale, field)))


def begin_battle(tale: Tale, field: Field, lead: Seat) -> None:
    _begin(tale, battle_at(tale, field, lead))


def _begin(tale: Tale, fight: Fight) -> None:
    tale.fight = fight
    tale.tell(FightBegan(fight))
    tale.question = Question(Ask.SPIN, fight.lead)


def spin(tale: Tale, seat: Seat) -> None:
    """K20: once for the whole party."""
    _change(tale, segment=tale.spin(seat))
    go_on(tale)


def go_on(tale: Tale) -> None:
    """K21: ask the next member, or settle the fight."""
    fight = under_way(tale)
    if not fight.won_on(tale.board):
        ask, first = Ask.FIGHT, fight.speaker
    elif fight.tile and fight.who_played(Card.HORN) is not None and fight.who_played(Card.TEAM_UP) is None:
        ask, first = Ask.SHARE, fight.lead
    else:
        settle(tale, fight)
        return
    party = fight.seats
    for seat in tale.seats_from(first):
        if seat in party and seat not in fight.passed and tale.hands[seat]:  # K36: any card gets it asked
            _change(tale, speaker=seat)
            tale.question = Question(ask, seat)
            return
    settle(tale, fight)


def pass_on(tale: Tale, seat: Seat) -> None:
    _change(tale, passed=(*under_way(tale).passed, seat))
    tale.tell(Passed(seat))
    go_on(tale)


def play_card(tale: Tale, seat: Seat, card: Card) -> None:
    """Most cards only have to lie in the fight: its sum or its reckoning looks for them there."""
    fight = under_way(tale)
    tale.change_hand(seat, without(tale.hands[seat], card))
    _change(tale, cards=(*fight.cards, Played(seat, card)), passed=())
    tale.tell(CardPlayed(seat, card))
    tale.then(Step.FIGHT)
    if ask := ask_after(fight, card):
        tale.question = Question(ask, seat)


def ask_after(fight: Fight, card: Card) -> Ask | None:
    """The question that aims the card, if it needs one."""
    if card == Card.LUCK_SERUM:
        return Ask.LUCK_SERUM
    if card == Card.HORN:  # K27
        return Ask.HORN
    return Ask.INVITE if card == Card.TEAM_UP and len(fight.party) == 1 else None  # K28


def use_number(tale: Tale, colour: Colour) -> None:
    _change(tale, colour=colour)
    tale.tell(NumberChanged(colour))


def join(tale: Tale, seat: Seat) -> None:
    """K27."""
    fight = under_way(tale)
    tale.change_player(seat, field=fight.field)
    tale.fight = tale.fight_joined_by(fight, seat)
    tale.tell(Joined(seat, fight.field))


def invite(tale: Tale, lead: Seat, seat: Seat) -> None:
    """K28."""
    tale.tell(Invited(lead, seat))
    tale.question = Question(Ask.INVITED, seat)


def reply(tale: Tale, seat: Seat, accept: bool) -> None:
    """K28."""
    if accept:
        join(tale, seat)
        return
    fight = under_way(tale)
    _change(tale, cards=fight.cards[:-1], refused=(*fight.refused, seat))
    tale.change_hand(fight.lead, (*tale.hands[fight.lead], Card.TEAM_UP))
    tale.tell(Declined(fight.lead, seat))


def settle(tale: Tale, fight: Fight) -> None:
    tale.fight = None
    tale.discards += tuple([played.card for played in fight.cards])  # K21
    tale.tell(FightEnded(fight))
    if fight.won_on(tale.board):
        _win(tale, fight)
    else:
        _lose(tale, fight)


def reward(options: Options, fight: Fight, seat: Seat) -> int:
    """K22, K23: what a win scores for this member."""
    team = fight.who_played(Card.TEAM_UP) is not None
    return options.gain(seat, FIGHT_POINTS) if team or seat != fight.who_played(Card.HORN) else 0  # K27, K28


def penalty(options: Options, fight: Fight, seat: Seat) -> int:
    """K22, K23: what a defeat takes from this member, if it has that much."""
    if fight.who_played(Card.TEAM_UP) is not None or seat == fight.who_played(Card.INVISIBILITY):  # K28
        return 0
    return options.loss(seat, PENALTY[fight.tile.back] if fight.tile else FIGHT_POINTS)


def _win(tale: Tale, fight: Fight) -> None:
    for seat in fight.seats:
        tale.score(seat, reward(tale.options, fight, seat), Source.CHALLENGES if fight.tile else Source.BATTLES)
    if fight.tile:  # K22
        tale.remove_tile(fight.field)
        tale.change_player(fight.lead, trophies=(*tale.players[fight.lead].trophies, fight.tile))
    else:  # K23
        tale.banish_wizard()


def _lose(tale: Tale, fight: Fight) -> None:
    for seat in fight.seats:
        tale.score(seat, -penalty(tale.options, fight, seat), Source.DEFEATS)
        tale.change_player(seat, field=tale.camp)  # K24: and nothing starts there
        tale.tell(SentToCamp(seat))
        if seat == tale.active:
            tale.beaten = True
