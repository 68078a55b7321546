"""How likely a fight is won."""

from collections import Counter

from lanternwood.core.boards import per_board
from lanternwood.core.kingdom.components import Box, Colour


@per_board
def chance_to_spin(board: Box, colour: Colour, spins: int, target: int) -> float:
    """That so many spins add up to the target."""
    if target <= 0 or not spins:
        return float(target <= 0)
    numbers = Counter(segment.numbers[colour] for segment in board.spinner)
    ways = (count * chance_to_spin(board, colour, spins - 1, target - number) for number, count in numbers.items())
    return sum(ways) / len(board.spinner)
