"""Each question in words and pictures, with the choices that answer it. Those of a move are in `walking`."""

from collections.abc import Hashable
from dataclasses import replace

from lanternwood.core.forest.actions import Guess, PutBack, Roll
from lanternwood.core.forest.board import Tree
from lanternwood.core.forest.view import Phase
from lanternwood.ui.games.forest import layout, previews
from lanternwood.ui.games.forest.names import (
    ForestModel,
    called,
    icon,
    king_picture,
    landmark_picture,
    treasure_name,
    treasure_picture,
    tree_name,
    tree_place,
)
from lanternwood.ui.games.forest.steps import Naming
from lanternwood.ui.games.forest.walking import WalkingPrompts, end_turn
from lanternwood.ui.model.last_round import LAST_ROUND
from lanternwood.ui.model.prompts import Anchor, Choice, Mark, Prompt
from lanternwood.ui.model.result import who_wins
from lanternwood.ui.model.translation import tr


class ForestPrompts:
    def __init__(self, model: ForestModel) -> None:
        self._model, self._view = model, model.view
        self._player = model.players[model.view.turn if model.asked is None else model.asked]
        self._name = called(self._player)

    def at(self, step: Hashable) -> Prompt:
        if not self._model.choices:
            return self._watching()
        if isinstance(step, Naming):
            return self._confirming(step.tree)
        match self._view.phase:
            case Phase.ROLL:
                return self._rolling()
            case Phase.FIRST_LEG | Phase.SECOND_LEG:
                return WalkingPrompts(self._model).at(step)
            case Phase.GUESS:
                return self._guessing()
            case _:
                return self._looking()

    def _watching(self) -> Prompt:
        name = self._name
        match self._view.phase:
            case Phase.ROLL if self._view.movers[self._view.turn] == self._view.board.key:
                return Prompt(tr("$name may name a tree, or roll.", name=name), icon=icon("key"))
            case Phase.ROLL:
                return Prompt(tr("$name is about to roll.", name=name), icon=icon("roll"))
            case Phase.FIRST_LEG | Phase.SECOND_LEG:
                return Prompt(tr("$name is choosing where to go.", name=name), icon=icon("walk"))
            case Phase.LOOK:
                return Prompt(tr("$name is looking under a tree.", name=name), icon=icon("look"))
            case Phase.GUESS:
                return Prompt(tr("$name is choosing a tree.", name=name), icon=icon("guess"))
            case Phase.WRONG_GUESS:
                return Prompt(tr("$name is looking under the wrong tree.", name=name), icon=icon("no"))
            case Phase.REMINDER:
                return Prompt(tr("$name is seeing their trees once more.", name=name), icon=icon("reminder"))
            case Phase.OVER if self._view.cut_short:
                return Prompt(who_wins(self._view.winners, self._model.players), icon=LAST_ROUND)
            case Phase.OVER:
                return Prompt(tr("$name wins the game!", name=name), icon="forest/trophy")

    def _rolling(self) -> Prompt:
        rolls = [
            Choice(tr("Roll"), Roll(), icon=icon("roll"), primary=True),
            Choice(tr("Throw the dice"), Roll(), at=("stump",), icon=icon("roll")),
        ]
        if trees := self._trees():
            text = tr("$name, choose the tree that hides the king's wish, or roll and move on.", name=self._name)
            return Prompt(text, [*trees, *(replace(each, primary=False) for each in rolls)], icon("guess"))
        places: list[Anchor] = [("space", space) for space in range(len(self._view.board.spaces))]
        places += [("tree", tree) for tree in self._view.board.tree_numbers]
        return Prompt(
            tr("$name, roll the dice!", name=self._name),
            rolls,
            icon("roll"),
            obstacles=dict.fromkeys(places, tr("Roll the dice first.")),
        )

    def _guessing(self) -> Prompt:
        wanted = self._view.wanted
        assert wanted is not None
        text = tr(
            "$name, the king asks for: $treasure. Which tree hides it?", name=self._name, treasure=treasure_name(wanted)
        )
        wait = replace(end_turn(), name=tr("Wait here"), icon="table/clock")
        return Prompt(text, [*self._trees(), wait], treasure_picture(wanted))

    def _trees(self) -> list[Choice]:
        return [
            Choice(
                tree_name(self._view.board, it.tree),
                step=Naming(it.tree),
                leads_to=[it],
                at=("tree", it.tree),
                also_at=[("space", self._view.board.trees[it.tree].space)],
            )
            for it in self._model.choices
            if isinstance(it, Guess)
        ]

    def _confirming(self, tree: Tree) -> Prompt:
        text = tr("The tree $place? If it is wrong, you go back to the star.", place=tree_place(self._view.board, tree))
        yes = Choice(tr("Yes, this tree"), Guess(tree), icon=icon("yes"), primary=True)
        no = Choice(tr("No"), icon=icon("no"))
        asking = Mark(layout.beside_tree(self._view.board, tree), king_picture("asking"))
        return Prompt(text, [yes, no], landmark_picture(self._view.board, tree), back=False, marks=[asking])

    def _looking(self) -> Prompt:
        """Its words never depend on the treasure, since they can be read aloud. A find shows only in the marks."""
        name, view = self._name, self._view
        found = [tree for tree, treasure in enumerate(view.shown) if treasure == view.wanted]
        marks = [Mark(layout.beside_tree(view.board, tree), king_picture("yes")) for tree in found]
        marks += [previews.hand_at_key(view.board)] if found else []
        if view.phase is Phase.REMINDER:
            text = tr("$name, these are the trees you have seen. Take a good look!", name=name)
            put_back = Choice(tr("Put the trees back"), PutBack(), icon=icon("put_back"), primary=True)
            return Prompt(text, [put_back], icon("reminder"), marks=marks)
        assert view.lifted is not None
        choices = [Choice(tr("Put the tree back"), PutBack(), icon=icon("put_back"), primary=True)]
        if view.phase is Phase.WRONG_GUESS:
            text = tr("Not this one, $name. Take a look, then back to the star!", name=name)
            return Prompt(text, choices, icon("home"))
        text = tr("$name, remember what lies $place!", name=name, place=tree_place(view.board, view.lifted))
        return Prompt(text, choices, icon("look"), marks=marks)
