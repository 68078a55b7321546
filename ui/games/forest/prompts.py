"""Each question in words and pictures, with the choices that answer it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import TypeVar

from lanternwood.core.forest.actions import EndTurn, ForestAction, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.board import Space, Tree, blue_spaces, board
from lanternwood.core.forest.view import Movement, Phase, View, is_exact
from lanternwood.ui.games.forest.names import icon, landmark_picture, space_name, tree_name, tree_place
from lanternwood.ui.model.prompts import Choice, Prompt
from lanternwood.ui.model.translation import tr, trn
from lanternwood.ui.model.view_model import ViewModel

Kind = TypeVar("Kind", bound=ForestAction)


@dataclass(frozen=True)
class WithDie:
    """The step of taking the other die first."""

    face: int


@dataclass(frozen=True)
class WithMagic:
    """The step of doing without the walk."""


@dataclass(frozen=True)
class Naming:
    """The step of pointing at a tree, before saying “Yes”."""

    tree: Tree


def chosen_die(model: ViewModel[View, ForestAction], step: Hashable) -> int | None:
    """The smaller one at first: then a short leg keeps the larger die for the second."""
    if isinstance(step, WithDie):
        return step.face
    faces = [walk.die for walk in model.choices if isinstance(walk, Walk)]
    return min(faces) if faces and step is None else None


class ForestPrompts:
    def __init__(self, model: ViewModel[View, ForestAction]) -> None:
        self._model = model
        self._view = model.view

    def at(self, step: Hashable) -> Prompt:
        if not self._model.choices:
            return self._watching()
        if isinstance(step, Naming):
            return self._confirming(step.tree)
        if isinstance(step, WithMagic):
            return self._casting()
        match self._view.phase:
            case Phase.ROLL:
                return self._rolling()
            case Phase.FIRST_LEG | Phase.SECOND_LEG:
                return self._walking(chosen_die(self._model, step))
            case Phase.GUESS:
                return self._guessing()
            case _:
                return self._looking()

    def _legal(self, kind: type[Kind]) -> list[Kind]:
        return [action for action in self._model.choices if isinstance(action, kind)]

    @property
    def _name(self) -> str:
        asked = self._model.asked
        return self._model.players[self._view.turn if asked is None else asked].name

    def _watching(self) -> Prompt:
        name = self._name
        match self._view.phase:
            case Phase.ROLL if self._view.movers[self._view.turn] == board().key:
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
            case Phase.OVER:
                return Prompt(tr("$name wins the game!", name=name), icon="forest/trophy")

    def _rolling(self) -> Prompt:
        rolls = [
            Choice(tr("Roll"), Roll(), icon=icon("roll"), primary=True),
            Choice(tr("Throw the dice"), Roll(), at=("stump",)),
        ]
        if trees := self._trees():
            text = tr("$name, choose the tree that hides the king's wish, or roll and move on.", name=self._name)
            return Prompt(text, [*rolls, *trees], icon("guess"))
        return Prompt(tr("$name, roll the dice!", name=self._name), rolls, icon("roll"))

    def _walking(self, face: int | None) -> Prompt:
        spells = [*self._legal(Jump), *self._legal(Shuffle)]
        magic = [Choice(tr("Use magic"), step=WithMagic(), leads_to=spells, icon=icon("magic"))] if spells else []
        if face is None:
            text = tr("$name, every way is blocked. Use magic, or end your turn.", name=self._name)
            return Prompt(text, [*magic, self._end_turn()], icon("magic"))
        others = [walk for walk in self._legal(Walk) if walk.die != face]
        # A space that both dice reach takes the chosen one.
        walks = {walk.to: walk for walk in [*others, *(walk for walk in self._legal(Walk) if walk.die == face)]}
        choices = [self._leg(walk) for walk in walks.values()]
        if others:
            other = others[0].die
            name = tr("Use the $face first", face=other)
            choices.append(Choice(name, step=WithDie(other), leads_to=others, at=("die", other)))
        text = self._how_far(face)
        if magic:
            text = tr("Doubles! $walk Or use magic.", walk=text)
        return Prompt(text, [*choices, *magic], icon("walk"), back=False)

    def _how_far(self, face: int) -> str:
        name, view = self._name, self._view
        if view.options.movement is Movement.TOTAL:
            return tr("$name, walk up to $steps steps.", name=name, steps=face)
        if view.phase is Phase.SECOND_LEG:
            return trn("$name, now take exactly one step.", "$name, now walk exactly $count steps.", face, name=name)
        then = sum(view.unused) - face
        if face == 1 or is_exact(view.options, view.phase):
            return tr("$name, walk exactly $first, then exactly $then.", name=name, first=face, then=then)
        return tr("$name, walk up to $first, then exactly $then.", name=name, first=face, then=then)

    def _leg(self, walk: Walk) -> Choice:
        steps = len(self._view.path_of(walk)) - 1
        notes = self._on_landing(walk.to)
        if left := sum(self._view.unused) - walk.die:
            notes.append(tr("This uses the $face and leaves the $left.", face=walk.die, left=left))
        elif walk.to == board().key:
            notes.append(tr("You may name a tree from here."))
        name = tr("$space, steps: $steps", space=space_name(walk.to), steps=steps)
        return Choice(name, walk, at=("space", walk.to), explanation=" ".join(notes))

    def _on_landing(self, space: Space) -> list[str]:
        view, notes = self._view, []
        if space in blue_spaces():
            notes.append(tr("You will look under the tree."))
        if view.options.sending_home and space != board().star:
            others = [seat for seat, at in enumerate(view.movers) if at == space and seat != view.turn]
            notes += [tr("$name goes back to the star.", name=self._model.players[seat].name) for seat in others]
        return notes

    def _casting(self) -> Prompt:
        flights = [
            Choice(
                tr("Fly to: $space", space=space_name(jump.to)),
                jump,
                at=("space", jump.to),
                explanation=" ".join(self._on_landing(jump.to)),
            )
            for jump in self._legal(Jump)
        ]
        why = tr("The king may then ask for something else.")
        shuffle = Choice(tr("Shuffle the tiles"), Shuffle(), icon=icon("shuffle"), explanation=why)
        pile = Choice(tr("The king's tiles: shuffle them"), Shuffle(), at=("tiles",), explanation=why)
        text = tr("$name, fly to a blue space or to the gate, or shuffle the king's tiles.", name=self._name)
        no_magic = Choice(tr("No magic"), icon=icon("walk"))
        return Prompt(text, [*flights, pile, shuffle, no_magic], icon("magic"), back=False)

    def _guessing(self) -> Prompt:
        text = tr("$name, which tree hides the king's wish?", name=self._name)
        return Prompt(text, [*self._trees(), self._end_turn()], icon("guess"))

    def _trees(self) -> list[Choice]:
        return [
            Choice(tree_name(it.tree), step=Naming(it.tree), leads_to=[it], at=("tree", it.tree))
            for it in self._legal(Guess)
        ]

    def _confirming(self, tree: Tree) -> Prompt:
        text = tr("The tree $place? If it is wrong, you go back to the star.", place=tree_place(tree))
        yes = Choice(tr("Yes, this tree"), Guess(tree), icon=icon("yes"), primary=True)
        no = Choice(tr("No"), icon=icon("no"))
        return Prompt(text, [yes, no], landmark_picture(tree), back=False)

    def _end_turn(self) -> Choice:
        return Choice(tr("End turn"), EndTurn(), icon=icon("end_turn"))

    def _looking(self) -> Prompt:
        """It never names the treasure, since prompts can be read aloud to the whole room."""
        name, view = self._name, self._view
        if view.phase is Phase.REMINDER:
            text = tr("$name, these are the trees you have seen. Take a good look!", name=name)
            put_back = Choice(tr("Put the trees back"), PutBack(), icon=icon("put_back"), primary=True)
            return Prompt(text, [put_back], icon("reminder"))
        assert view.lifted is not None
        choices = [
            Choice(tr("Put the tree back"), PutBack(), icon=icon("put_back"), primary=True),
            Choice(tr("Cover the treasure"), PutBack(), at=("tree", view.lifted)),
        ]
        if view.phase is Phase.WRONG_GUESS:
            return Prompt(
                tr("Not this one, $name. Take a look, then back to the star!", name=name), choices, icon("home")
            )
        return Prompt(
            tr("$name, remember what lies $place!", name=name, place=tree_place(view.lifted)), choices, icon("look")
        )
