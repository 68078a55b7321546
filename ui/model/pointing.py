"""A hint, and which choice it points at."""

import logging
from collections.abc import Callable, Collection, Hashable, Sequence

from lanternwood.core.game import Action, AnyGame, Hint
from lanternwood.core.problems import phrase
from lanternwood.net.computing import compute
from lanternwood.ui.model.prompts import Choice, Prompt


async def suggest(game: AnyGame, view: object, choices: Sequence[Action]) -> Hint:
    """A made-up view can pass a game's checks and still be one that no bot can judge."""
    try:
        return await compute(game.hint, view, choices)
    except Exception as error:
        logging.getLogger(__name__).warning("No hint could be worked out: %s", type(error).__name__)
        return Hint(choices[-1], phrase("There is no good hint here, but this move is allowed."))


def way_to(
    move: Sequence[Action], choices: Collection[Choice], prompt_at: Callable[[Hashable], Prompt]
) -> Choice | None:
    """The choice that plays this move and no more, or the step towards it. Failing both, one that begins it."""
    ways = _likeliest_first(move, [choice for choice in choices if choice.reaches(move[0])])
    return next((way for way in ways if _plays(way, tuple(move), prompt_at, set())), ways[0] if ways else None)


def way_back(choices: Collection[Choice]) -> Choice | None:
    return next((choice for choice in choices if choice.goes_back), None)


def _plays(
    choice: Choice, move: tuple[Action, ...], prompt_at: Callable[[Hashable], Prompt], tried: set[Hashable]
) -> bool:
    if choice.action:
        return (choice.action, *choice.then) == move
    if choice.step in tried or not choice.reaches(move[0]):
        return False
    tried.add(choice.step)
    further = prompt_at(choice.step).choices
    aims = [each for each in further if each.then and not each.action]
    astray = {each for each in aims if each.then[0] not in move} if len(aims) > 1 else ()  # a lone aim is not sent
    return any(_plays(each, move, prompt_at, tried) for each in _likeliest_first(move, further) if each not in astray)


def _likeliest_first(move: Sequence[Action], choices: Collection[Choice]) -> list[Choice]:
    """A card can have 90 steps that aim it, and looking behind them all takes a second."""
    return sorted(choices, key=lambda choice: (choice.action is None, not any(each in move for each in choice.then)))
