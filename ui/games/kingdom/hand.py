"""The cards in sight, each with what it would do just now."""

from dataclasses import dataclass

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import FOR_TRAVEL, Card
from lanternwood.core.kingdom.previews.card_effects import Effect, effects
from lanternwood.core.kingdom.previews.fight_stakes import stakes
from lanternwood.core.kingdom.view import FIGHTING, TRAVELLING, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model.prompts import Tone
from lanternwood.ui.model.translation import tr, worded


@dataclass(frozen=True)
class Forecast:
    text: str
    tone: Tone


@dataclass(frozen=True)
class HeldCard:
    card: Card
    forecast: Forecast | None = None
    """In a fight, such as “Wins!” or “Still 5 short”."""
    obstacle: str = ""
    """Why it cannot be played now."""
    timely: bool = False
    """Its owner might reach for it now, and so should read the obstacle on the card itself."""

    def in_words(self) -> str:
        return f"{names.about_card(self.card)}\n\n{self.forecast.text if self.forecast else self.obstacle}".strip()


def holder(model: KingdomModel) -> Seat:
    """The viewer, or else whoever must decide."""
    view = model.view
    if view.viewer is not None:
        return view.viewer
    return view.question.seat if view.question else view.active


def held_cards(model: KingdomModel) -> list[HeldCard | None]:
    """The `holder`'s. None is a card seen from the back."""
    view, seat = model.view, holder(model)
    if model.interim:  # what a card would do is not known between two real views
        return [HeldCard(card) if card else None for card in view.hands[seat]]
    return [_held(view, seat, card) if card else None for card in view.hands[seat]]


def ranked_effects(view: View, card: Card) -> list[Effect]:
    """The most helpful first."""
    return sorted(effects(view, card), key=lambda effect: -effect.adds)


def forecast_for(view: View, effect: Effect) -> Forecast:
    assert view.fight and view.question
    board = view.board
    if view.fight.won_on(board):
        return Forecast(tr("Everyone scores"), "good")
    if effect.fight.won_on(board):
        return Forecast(tr("Wins, if they join") if effect.if_accepted else tr("Wins!"), "good")
    seat = view.question.seat
    before, after = (next(s.loss for s in each if s.seat == seat) for each in (stakes(view, view.fight), effect.stakes))
    if after < before and not effect.adds:
        return Forecast(
            tr("Still $amount short, saves $loss", amount=effect.fight.short_on(board), loss=before - after), "plain"
        )
    if not effect.adds:
        return Forecast(tr("Adds nothing"), "plain")
    return Forecast(tr("Still $amount short", amount=effect.fight.short_on(board)), "plain")


def _held(view: View, seat: Seat, card: Card) -> HeldCard:
    ask = view.question.ask if view.question and view.question.seat == seat else None
    if obstacle := view.obstacle(seat, card):
        return HeldCard(card, None, worded(obstacle), ask in (TRAVELLING if card in FOR_TRAVEL else FIGHTING))
    best = ranked_effects(view, card)
    return HeldCard(card, forecast_for(view, best[0]) if best else None)
