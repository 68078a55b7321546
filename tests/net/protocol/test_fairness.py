from dataclasses import replace

import pytest
from msgspec import structs

from lanternwood.core.chance import Chance, KeyedChance
from lanternwood.net.storage.replay import Replay
from tests.net.rig import GAMES, Rig


def test_keyed_chance_is_the_same_in_every_python_version():
    chance = KeyedChance(bytes(32))
    assert [chance.below(1000) for _ in range(4)] == [557, 516, 448, 253]


class Loaded(Chance):
    def __init__(self, chance):
        self.chance, self.used = chance, False

    def below(self, limit):
        shift, self.used = not self.used, True
        return (self.chance.below(limit) + shift) % limit


@pytest.mark.parametrize("name", ["forest", "kingdom"])
def test_a_host_that_changes_one_roll_is_caught(name):
    honest, cheated = GAMES[name], []

    def play(state, action, chance):
        fair = honest.play(state, action, KeyedChance(chance._key, chance.drawn))
        if cheated or honest.turns(state) < 5 or not any(told.event.luck() for told in fair[1]):
            return honest.play(state, action, chance)
        cheated.append(action)
        return honest.play(state, action, Loaded(chance))

    rig = Rig(name)
    guests = [rig.guest(), rig.guest("Ada"), rig.guest("Ben")]
    rig.host.games = {name: replace(honest, play=play)}
    rig.begin()
    rig.play()
    assert len(cheated) == 1
    assert [guest.check_dice().verified for guest in guests] == [False] * 3


def test_a_host_that_changes_its_secret_or_the_winner_is_caught():
    rig = Rig()
    ada, ben = rig.begin()
    rig.play()
    ada.ending = structs.replace(ada.ending, deal=structs.replace(ada.ending.deal, secret=bytes(32)))
    ben.ending = structs.replace(ben.ending, winners=(1 - ben.ending.winners[0],))
    assert (ada.check_dice().verified, ben.check_dice().verified) == (False, False)


def test_an_honest_host_is_never_accused_by_a_client_that_cannot_tell():
    rig = Rig("forest")
    ada, ben = rig.begin()
    rig.play(10)
    latecomer, earlier = rig.guest(), rig.host.match
    rig.play()
    assert latecomer.check_dice().verified is None
    ada.ending = structs.replace(ada.ending, deal=structs.replace(ada.ending.deal, fingerprint="older rules"))
    assert ada.check_dice().verified is None

    rig.host.match = earlier  # as when an older copy of the save is resumed
    del rig.host._save.moves()[10:]
    for client in (ada, ben, latecomer):
        rig.connect(client)
    rig.settle()
    rig.play()
    assert ben.check_dice().verified is None


def test_every_share_changes_the_game_and_the_verdict_lists_each_seats_rolls():
    luck = []
    for seed in (b"a" * 32, b"b" * 32):
        rig = Rig("forest")
        sharer = rig.client()
        sharer.seed, rolls = seed, {0: [], 1: []}
        sharer.updated.connect(lambda news, rolls=rolls: note_rolls(news, rolls))
        rig.connect(sharer)
        rig.begin()
        rig.play()
        assert sharer.check_dice().luck == rolls
        luck.append(rolls[0][:8])
    assert luck[0] != luck[1]


def note_rolls(news, rolls):
    for seat, dice in filter(None, (told.event.luck() for told in news.told)):
        rolls[seat].append(dice)


def test_a_replay_shows_each_step_as_a_seat_saw_it_or_with_every_secret():
    rig = Rig()
    ada, _ = rig.begin()
    views = [ada.view()]
    ada.updated.connect(lambda news: views.append(ada.view()))
    rig.play()
    replay = Replay.of_ending(ada.game, ada.lobby, ada.ending)
    assert [replay.frame(index, 0).view for index in range(len(replay))] == views
    assert None not in replay.frame(1).view.fists
