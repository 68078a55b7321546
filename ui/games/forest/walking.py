"""The prompts of a move: where to end up, which route to take, leg by leg, and by magic."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import replace

from lanternwood.core.forest.actions import EndTurn, Jump, Shuffle, Walk
from lanternwood.core.forest.board import Board, Space
from lanternwood.core.forest.previews.routes import Route, barred_spaces, routes
from lanternwood.core.forest.view import Movement, Phase
from lanternwood.ui.games.forest import previews
from lanternwood.ui.games.forest.layout import centre_of
from lanternwood.ui.games.forest.names import ForestModel, called, die_picture, icon, space_name
from lanternwood.ui.games.forest.steps import EndingAt, Rethinking, WithDie, WithMagic
from lanternwood.ui.model.prompts import Anchor, Choice, Mark, Prompt
from lanternwood.ui.model.translation import tr, trn

SECONDS_TO_RETHINK, SECONDS_TO_LISTEN = 4, 4
"""After a look, until the route goes on by itself; and how much longer for a seat that is read to."""


def end_turn() -> Choice:
    return Choice(tr("End turn"), EndTurn(), icon=icon("end_turn"))


class WalkingPrompts:
    def __init__(self, model: ForestModel) -> None:
        self._model, self._view = model, model.view
        self._player = model.players[model.view.turn]
        self._name = called(self._player)
        self._walks = [action for action in model.choices if isinstance(action, Walk)]
        self._jumps = [action for action in model.choices if isinstance(action, Jump)]

    def at(self, step: Hashable) -> Prompt:
        if isinstance(step, WithMagic):
            return self._casting()
        if isinstance(step, EndingAt):
            return self._between_routes(routes(self._view, self._walks)[step.end])
        if isinstance(step, WithDie):
            return self._first_leg(step.face)
        if not self._walks:
            text = tr("$name, every way is blocked. Use magic, or end your turn.", name=self._name)
            return Prompt(text, [*self._magic(), end_turn()], icon("magic"))
        if len(self._view.unused) > 1:
            return self._whole_move()
        planned = next((walk for walk in self._walks if walk in self._model.planned), None)
        return self._going_on(planned) if planned and step is None else self._last_leg()

    def _whole_move(self) -> Prompt:
        ways, (one, other) = routes(self._view, self._walks), self._view.unused
        choices = [self._destination(end, its_routes) for end, its_routes in ways.items()]
        by_smaller_die = {walk.to: walk for walk in sorted(self._walks, key=lambda walk: -walk.die)}
        stops = [
            walk
            for space, walk in by_smaller_die.items()
            if space in self._view.board.blue_spaces and space not in ways
        ]
        choices += [self._leg(walk) for walk in stops]
        choices += self._flights(but={*ways, *(walk.to for walk in stops)})
        first = WithDie(min(walk.die for walk in self._walks))
        slowly = Choice(tr("One die at a time"), step=first, leads_to=self._walks, icon=icon("walk"))
        text = tr("$name, you have $one and $other. Where do you want to go?", name=self._name, one=one, other=other)
        return self._choosing(text, [*choices, slowly])

    def _last_leg(self) -> Prompt:
        (face,) = self._view.unused
        if self._view.phase is Phase.SECOND_LEG:
            text = trn(
                "$name, now take exactly one step.", "$name, now walk exactly $count steps.", face, name=self._name
            )
        else:
            text = tr("$name, walk up to $steps steps.", name=self._name, steps=face)
        flights = self._flights(but={walk.to for walk in self._walks})
        return replace(self._choosing(text, [*map(self._leg, self._walks), *flights]), back=False)

    def _choosing(self, text: str, choices: Sequence[Choice]) -> Prompt:
        if self._jumps:
            text = tr("Doubles! $walk Magic can fly you to a tree or to the gate.", walk=text)
        obstacles = self._obstacles(choices, self._why_not)
        return Prompt(text, [*choices, *self._magic()], icon("walk"), obstacles=obstacles)

    def _going_on(self, walk: Walk) -> Prompt:
        go_on = replace(self._leg(walk), name=tr("Walk on"), at=None, also_at=(), icon=icon("end_turn"), primary=True)
        wait = Choice(tr("Another way"), step=Rethinking(), icon=icon("route"))
        legs = [self._leg(each) for each in self._walks]
        return Prompt(
            tr("$name, you walk on in a moment. Or choose another space.", name=self._name),
            [go_on, wait, *legs],
            icon("walk"),
            obstacles=self._obstacles(legs, self._why_not),
            automatic=go_on,
            delay=SECONDS_TO_RETHINK + SECONDS_TO_LISTEN * self._player.listens,
        )

    def _destination(self, end: Space, ways: Sequence[Route]) -> Choice:
        best = self._route(ways[0], tr("Go to: $space", space=space_name(self._view.board, end)), end)
        if len(ways) == 1:
            return best
        note = tr("$count ways lead here. You choose next.", count=len(ways))
        return replace(
            best, action=None, then=(), step=EndingAt(end), leads_to=[way.first for way in ways], explanation=note
        )

    def _between_routes(self, ways: Sequence[Route]) -> Prompt:
        """Routes that differ have different stops, so each is chosen at its own."""
        board = self._view.board
        choices, marks = [], [Mark(centre_of(board, ways[0].end), icon("goal"))]
        for way in ways:
            stop = way.first.to
            choices.append(self._route(way, tr("By way of: $space", space=space_name(board, stop)), stop))
            marks += previews.marks_on_landing(self._view, stop) or [
                Mark(centre_of(board, stop).moved(26, -26), icon("walk"))
            ]
        choices[0] = replace(choices[0], primary=True, also_at=[*choices[0].also_at, *places_of(board, ways[0].end)])
        text = tr("$name, which way? Choose where to stop in between.", name=self._name)
        return Prompt(text, choices, icon("route"), marks=marks)

    def _route(self, route: Route, name: str, at: Space) -> Choice:
        assert route.second is not None
        plan = tr(
            "$steps with the $first, then exactly $then.",
            steps=trn("One step", "$count steps", len(self._view.path_of(route.first)) - 1),
            first=route.first.die,
            then=route.second.die,
        )
        explanation = f"{plan} {previews.on_landing(self._model, [route.first.to, route.end])}".strip()
        preview = previews.of_walk(self._view, route.legs)
        return at_space(
            self._view.board, at, Choice(name, route.first, (route.second,), preview=preview, explanation=explanation)
        )

    def _first_leg(self, face: int) -> Prompt:
        name, then = self._name, sum(self._view.unused) - face
        legs = [self._leg(walk) for walk in self._walks if walk.die == face]
        swap = []
        if others := [walk for walk in self._walks if walk.die != face]:
            label = tr("Use the $face first", face=then)
            swap = [Choice(label, step=WithDie(then), leads_to=others, icon=die_picture(then))]
        if face == 1 or self._view.leg_is_exact:
            text = tr("$name, walk exactly $first, then exactly $then.", name=name, first=face, then=then)
        else:
            text = tr("$name, walk up to $first, then exactly $then.", name=name, first=face, then=then)
        obstacles = self._obstacles(legs, lambda space: self._occupied(space) or tr("This die cannot take you here."))
        return Prompt(text, [*legs, *swap], die_picture(face), obstacles=obstacles)

    def _leg(self, walk: Walk) -> Choice:
        left = sum(self._view.unused) - walk.die
        notes = [previews.on_landing(self._model, [walk.to], last=not left)]
        board = self._view.board
        if left:
            name = tr("Stop first at: $space", space=space_name(board, walk.to))
            notes.append(tr("This uses the $face and leaves the $left.", face=walk.die, left=left))
        else:
            name = tr("Go to: $space", space=space_name(board, walk.to))
        preview = previews.of_walk(self._view, [walk])
        return at_space(board, walk.to, Choice(name, walk, preview=preview, explanation=" ".join(notes).strip()))

    def _magic(self) -> list[Choice]:
        if Shuffle() not in self._model.choices:
            return []
        return [Choice(tr("Use magic"), step=WithMagic(), leads_to=[*self._jumps, Shuffle()], icon=icon("magic"))]

    def _flights(self, but: Collection[Space] = ()) -> list[Choice]:
        return [self._flight(jump) for jump in self._jumps if jump.to not in but]

    def _flight(self, jump: Jump) -> Choice:
        board = self._view.board
        name = tr("Fly to: $space", space=space_name(board, jump.to))
        explanation = f"{tr('You fly here by magic.')} {previews.on_landing(self._model, [jump.to])}".strip()
        return at_space(
            board, jump.to, Choice(name, jump, preview=previews.of_flight(self._view, jump.to), explanation=explanation)
        )

    def _casting(self) -> Prompt:
        why = tr("The king may then ask for something else.")
        shuffle = Choice(tr("Shuffle the tiles"), Shuffle(), icon=icon("shuffle"), explanation=why)
        pile = replace(shuffle, name=tr("The king's tiles: shuffle them"), at=("tiles",))
        text = tr("$name, fly to a blue space or to the gate, or shuffle the king's tiles.", name=self._name)
        flights = self._flights()
        obstacles = self._obstacles(
            flights, lambda space: self._occupied(space) or tr("Magic flies only to a blue space or to the gate.")
        )
        no_magic = Choice(tr("No magic"), icon=icon("no"))
        return Prompt(text, [*flights, pile, shuffle, no_magic], icon("magic"), back=False, obstacles=obstacles)

    def _obstacles(self, choices: Sequence[Choice], why: Callable[[Space], str]) -> Mapping[Anchor, str]:
        lit = {choice.at for choice in choices}
        dark = (space for space in range(len(self._view.board.spaces)) if ("space", space) not in lit)
        return {anchor: why(space) for space in dark for anchor in places_of(self._view.board, space)}

    def _why_not(self, space: Space) -> str:
        view = self._view
        steps = view.board.distances(view.movers[view.turn])[space]
        if steps > sum(view.unused):
            return tr("Too far: it takes $steps steps, and you have $most.", steps=steps, most=sum(view.unused))
        if occupied := self._occupied(space):
            return occupied
        if view.movement_of(view.turn) is Movement.TOTAL:
            return tr("You must take at least one step.")
        return tr("Your move cannot end here, because the last die must be walked exactly.")

    def _occupied(self, space: Space) -> str:
        view = self._view
        if space not in barred_spaces(view):
            return ""
        name = called(self._model.players[view.movers.index(space)])
        return tr("$name stands here, so you cannot stop here.", name=name)


def places_of(board: Board, space: Space) -> list[Anchor]:
    """A tree means its space."""
    return [("space", space), ("tree", board.blue_spaces[space])] if space in board.blue_spaces else [("space", space)]


def at_space(board: Board, space: Space, choice: Choice) -> Choice:
    at, *also_at = places_of(board, space)
    return replace(choice, at=at, also_at=also_at)
