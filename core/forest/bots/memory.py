"""What a seat has learnt about the trees."""

from lanternwood.core.forest import events
from lanternwood.core.forest.board import Board, Treasure, Tree
from lanternwood.core.forest.view import View
from lanternwood.core.game import Event


class Memory:
    """Holds facts alone, and never a position, so events may come twice, late or not at all."""

    def __init__(self) -> None:
        self.hides: dict[Tree, Treasure] = {}
        self.ruled_out: set[tuple[Tree, Treasure]] = set()

    def notice(self, event: Event) -> None:
        match event:
            case events.Saw() | events.GuessedRight():
                self.learn(event.tree, event.treasure)
            case events.GuessedWrong():
                self.ruled_out.add((event.tree, event.wanted))
                if self.hides.get(event.tree) == event.wanted:
                    del self.hides[event.tree]

    def read(self, view: View) -> None:
        """Take in an open look, a reminder and the notebook."""
        for page in (view.shown, view.notebook):
            for tree, treasure in enumerate(page):
                if treasure is not None:
                    self.learn(tree, treasure)

    def learn(self, tree: Tree, treasure: Treasure) -> None:
        if self.hides.get(tree) != treasure:
            self.hides = {other: hidden for other, hidden in self.hides.items() if hidden != treasure}
            self.hides[tree] = treasure

    def unknown(self, board: Board) -> list[Tree]:
        return [tree for tree in board.tree_numbers if tree not in self.hides]

    def suspects(self, board: Board, treasure: Treasure | None) -> list[Tree]:
        """The trees that may hide it: never none, and just one if its place is known."""
        known = [tree for tree, hidden in self.hides.items() if hidden == treasure]
        possible = known or [tree for tree in self.unknown(board) if (tree, treasure) not in self.ruled_out]
        return possible or list(board.tree_numbers)  # a muddled memory can rule out every tree

    def deduce(self, board: Board) -> None:
        """Place each treasure that has one tree left, and each tree that has one treasure left."""
        while True:
            trees = self.unknown(board)
            treasures = [treasure for treasure in board.treasures if treasure not in self.hides.values()]
            pairs = [(tree, each) for tree in trees for each in treasures if (tree, each) not in self.ruled_out]
            by_tree = [[pair for pair in pairs if pair[0] == tree] for tree in trees]
            by_treasure = [[pair for pair in pairs if pair[1] == treasure] for treasure in treasures]
            certain = [group[0] for group in by_tree + by_treasure if len(group) == 1]
            if not certain:
                return
            self.learn(*certain[0])
