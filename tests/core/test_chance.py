from itertools import permutations, product

from lanternwood.core.chance import Chance, KeyedChance, SeededChance


class Scripted(Chance):
    def __init__(self, draws):
        self.draws, self.limits = list(draws), []

    def below(self, limit):
        self.limits.append(limit)
        return self.draws.pop(0)


def test_chance_is_the_same_in_every_python_version():
    keyed, seeded = KeyedChance(bytes(32)), SeededChance(1)
    assert [keyed.below(1000) for _ in range(4)] == [557, 516, 448, 253]
    assert [seeded.below(1000) for _ in range(4)] == [134, 847, 763, 255]


def test_keyed_chance_goes_on_from_what_was_drawn():
    chance = KeyedChance(bytes(32), drawn=2)
    assert (chance.pick(range(1000)), chance.drawn) == (448, 3)


def test_each_order_of_a_pile_comes_from_exactly_one_run_of_draws():
    chances = [Scripted(draws) for draws in product(range(4), range(3), range(2))]
    assert sorted(chance.shuffled("abcd") for chance in chances) == [*permutations("abcd")]
    assert all(chance.limits == [4, 3, 2] for chance in chances)
