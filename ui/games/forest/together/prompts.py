"""Each question in words and pictures, with the choices that answer it."""

from collections.abc import Iterator
from dataclasses import replace

from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.board import Space
from lanternwood.core.forest.together.actions import Go, Use
from lanternwood.core.forest.together.view import STRIDE, Charm, Phase
from lanternwood.core.together import Ending
from lanternwood.ui.games.forest.layout import centre_of, tree_centre
from lanternwood.ui.games.forest.names import called, die_picture, icon, space_name, treasure_name, tree_place
from lanternwood.ui.games.forest.together import envelopes, names
from lanternwood.ui.games.forest.together.names import Model
from lanternwood.ui.games.forest.together.sentences import closing_words
from lanternwood.ui.games.forest.walking import at_space, places_of
from lanternwood.ui.model.prompts import Anchor, Choice, Mark, Preview, Prompt
from lanternwood.ui.model.together_ui import MOON
from lanternwood.ui.model.translation import tr, trn

BUTTONS = 4


class NightfallPrompts:
    def __init__(self, model: Model) -> None:
        self._model, self._view, self._board = model, model.view, model.view.board
        self._name = called(model.players[model.view.mover])
        self._here, self._load = model.view.movers[model.view.mover], model.view.carried[model.view.mover]

    def prompt(self) -> Prompt:
        view, name = self._view, self._name
        if view.ending:
            return Prompt(closing_words(view).title, icon="forest/trophy" if view.ending is Ending.WON else MOON)
        if self._model.choices:
            return {Phase.ROLL: self._rolling, Phase.WALK: self._walking, Phase.FLY: self._flying}[view.phase]()
        if view.phase is Phase.WALK:
            return Prompt(tr("$name is choosing where to go.", name=name), icon=icon("walk"))
        if view.phase is Phase.FLY:
            return Prompt(f"{self._reason_to_fly()} {tr('$name is choosing a tree.', name=name)}", icon=icon("magic"))
        return Prompt(tr("$name is about to roll.", name=name), icon=icon("roll"))

    def _rolling(self) -> Prompt:
        view, name, picture = self._view, self._name, icon("roll")
        if view.relay:
            text, picture = tr("Run, $name! Roll both dice.", name=name), names.RELAY
        elif view.dice_to_roll == 1:
            text, picture = tr("$name, your treasure is heavy. Roll one die.", name=name), die_picture(5)
        elif view.turns == 1:
            text = tr("Remember what lies under the open trees! $name, roll the dice.", name=name)
        else:
            text = tr("$name, roll the dice!", name=name)
        rolls = [
            Choice(tr("Roll"), Roll(), icon=icon("roll") if view.relay else picture, primary=True),
            Choice(tr("Throw the dice"), Roll(), at=("stump",), icon=icon("roll")),
        ]
        return Prompt(text, rolls, picture, obstacles=self._obstacles([], tr("Roll the dice first.")))

    def _walking(self) -> Prompt:
        steps, charms = self._view.steps, [*self._charms()]
        moves = [choice for choice in self._model.choices if isinstance(choice, Go)]
        choices = [self._destination(move) for move in moves if move.to != self._here or self._on_stopping(move.to)]
        stay = Choice(tr("Stay here"), Go(self._here), icon="table/clock", explanation=self._on_stopping(self._here))
        if self._load:
            text = trn(
                "$name, carry it one step towards the key, or to a friend.",
                "$name, carry it up to $count steps: towards the key, or to a friend.",
                steps,
                name=self._name,
            )
        else:
            text = f"{tr('$name, walk up to $steps steps.', name=self._name, steps=steps)} {self._clue()}".strip()
        marks = [mark for move in moves if move.to != self._here for mark in self._meetings(move.to)]
        obstacles = self._obstacles([move.to for move in moves], tr("That is too far for this roll."))
        return Prompt(
            text,
            [*choices, *self._short_cuts(moves, BUTTONS - 1 - len(charms)), *charms, stay],
            icon("key" if self._load else "walk"),
            marks=marks,
            obstacles=obstacles,
        )

    def _charms(self) -> Iterator[Choice]:
        labels = {Charm.BOOTS: tr("Boots +$count", count=STRIDE), Charm.MIRROR: tr("Mirror")}
        for use in (choice for choice in self._model.choices if isinstance(choice, Use)):
            yield Choice(
                labels[use.charm],
                use,
                also_at=[("charm", self._view.options.charms.index(use.charm))],
                icon=envelopes.charm_picture(use.charm),
                explanation=envelopes.about_charm(use.charm),
                final=use.charm is Charm.MIRROR,
            )

    def _clue(self) -> str:
        view = self._view
        if view.wanted is None:
            return tr("Help to carry, or catch the goblin.")
        if view.wanted in view.shown:
            return tr("Can you spot the king's wish?")
        if view.familiar:
            return tr("Who remembers where the king's wish lies?")
        unseen = len(view.new_trees)
        return trn("The wish lies under the last new tree!", "The wish lies under one of $count new trees.", unseen)

    def _short_cuts(self, moves: list[Go], most: int) -> Iterator[Choice]:
        """Buttons for the moves that are easy to overlook, or out of sight on a phone. Staying can be one."""
        view, board, to_key = self._view, self._board, self._board.distances(self._board.key)
        moves = sorted(moves, key=lambda move: to_key[move.to])
        relays = [
            move
            for move in moves
            if self._friend_at(move.to) and not (self._load and to_key[move.to] > to_key[self._here])
        ]
        catches = [move for move in moves if view.catches_goblin_at(move.to)]
        wish = [site.space for site, shown in zip(board.trees, view.shown, strict=True) if shown == view.wanted]
        finds = [move for move in moves if view.wanted and not self._load and move.to in wish]
        offers = [
            (tr("To the key"), moves if self._load else [], icon("key")),
            (tr("Pick it up!"), finds, icon("lift")),
            (tr("Relay!"), relays, names.RELAY),
            (tr("Catch!"), catches, names.GOBLIN),
        ]
        offers = [offer for offer in offers if offer[1]]
        if len(offers) > min(most, 2) and self._load and moves[0].to != board.key:
            del offers[0]  # it would only get nearer
        for name, (move, *_), picture in offers[: min(most, 2)]:
            yield replace(self._destination(move), name=name, icon=picture, at=None, also_at=())

    def _destination(self, move: Go) -> Choice:
        view, board, way = self._view, self._board, self._board.way(self._here, move.to)
        marks = [Mark(centre_of(board, space), text=str(step)) for step, space in enumerate(way[1:], 1)]
        if (tree := board.blue_spaces.get(move.to)) is not None and tree not in view.emptied:
            marks.append(Mark(tree_centre(board, tree).moved(0, -8), icon("look")))
        name, preview = (
            tr("Go to: $space", space=space_name(board, move.to)),
            Preview([centre_of(board, at) for at in way], marks),
        )
        choice = at_space(board, move.to, Choice(name, move, preview=preview, explanation=self._on_stopping(move.to)))
        figures: list[Anchor] = [("mover", seat) for seat in view.seats if view.movers[seat] == move.to]
        figures += [("goblin",)] * (view.goblin[0] == move.to)
        return replace(choice, also_at=[*choice.also_at, *figures])

    def _meetings(self, space: Space) -> Iterator[Mark]:
        at = centre_of(self._board, space)
        if self._friend_at(space) is not None:
            yield Mark(at.moved(-26, -30), names.RELAY)

    def _friend_at(self, space: Space) -> str | None:
        friend = self._view.relay_at(space, bool(self._load))
        return (
            None if friend is None or (self._load and space == self._board.key) else called(self._model.players[friend])
        )

    def _on_stopping(self, space: Space) -> str:
        view, board, notes = self._view, self._board, []
        if view.catches_goblin_at(space):
            notes.append(tr("You catch the goblin!"))
        if (tree := board.blue_spaces.get(space)) is not None and tree not in view.emptied:
            notes.append(tr("You will look under the tree $place.", place=tree_place(board, tree)))
        if self._load and space == board.key:
            notes.append(tr("You bring the king: $treasure.", treasure=treasure_name(self._load)))
        if (friend := self._friend_at(space)) and self._load:
            notes.append(tr("$name takes your treasure, and runs on with two dice.", name=friend))
        elif friend:
            notes.append(tr("You take the treasure from $name, and run on with two dice.", name=friend))
        return " ".join(notes)

    def _reason_to_fly(self) -> str:
        return tr("The goblin is caught!") if self._view.flights[0] is None else tr("The king is delighted!")

    def _flying(self) -> Prompt:
        view, board = self._view, self._board
        jumps = [choice for choice in self._model.choices if isinstance(choice, Jump)]
        choices = [
            at_space(board, it.to, Choice(tr("Fly to: $space", space=space_name(board, it.to)), it)) for it in jumps
        ]
        text = tr("$name, fly to a tree and lift it!", name=self._name)
        if view.familiar or view.wanted is None:
            text = f"{tr('$name, fly to a tree!', name=self._name)} {self._clue()}"
        text = f"{self._reason_to_fly()} {text}"
        obstacles = self._obstacles([jump.to for jump in jumps], tr("Fly to a tree where nobody stands."))
        return Prompt(text, [*choices, *self._charms()], icon("magic"), obstacles=obstacles)

    def _obstacles(self, lit: list[Space], why: str) -> dict[Anchor, str]:
        dark = set(range(len(self._board.spaces))).difference(lit)
        return {anchor: why for space in dark for anchor in places_of(self._board, space)}
