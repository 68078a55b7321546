"""Each kind of question in a sentence: for the seat that must answer it, and for those who wait."""

from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.components import MEMORY_POINTS, Card
from lanternwood.core.kingdom.previews.fight_odds import chance_at
from lanternwood.core.kingdom.previews.standings import Stage, stage
from lanternwood.core.kingdom.previews.wizard_targets import landings
from lanternwood.core.kingdom.view import Ask, Question, View
from lanternwood.core.problems import phrase
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.fields import place
from lanternwood.ui.games.kingdom.fight_report import call_to_spin
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model.translation import listed, tr, worded

_MOVING = phrase("$name is deciding where to go.")
_PLACING = phrase("$name is placing Memory tiles.")
_TELLING = phrase("$name is moving a Challenge to another city.")
_RETURNING = phrase("$name is putting a won Challenge back on the map.")
_CALLING = phrase("$name is choosing a helper.")

SENTENCES = {
    Ask.TURN: (phrase("$name, where will you go?"), _MOVING),
    Ask.TURN_AFTER_CHANGE: (phrase("$name, where will you go?"), _MOVING),
    Ask.MOVE: (phrase("$name, where will you go?"), _MOVING),
    Ask.ARRIVED: (phrase("$name, play a card or end your turn."), phrase("$name is deciding what to do here.")),
    Ask.PLACE: (phrase("$name, place your tile ($kind). It scores $points, or more beside other tiles."), _PLACING),
    Ask.PLACE_MORE: (phrase("$name, place another Memory tile or end your turn."), _PLACING),
    Ask.LAST_ROUND: (phrase("$name, place a Memory tile."), _PLACING),
    Ask.WIZARD: (
        phrase("$name, Khaos flies to $city. Where does he land?"),
        phrase("$name is choosing where the Wizard lands."),
    ),
    Ask.SPIN: (phrase("$name, spin the arrow!"), phrase("$name is about to spin.")),
    Ask.FIGHT: (
        phrase("$name, you have $total and need $target. Will you play a card?"),
        phrase("$name has $total, needs $target, and may play a card."),
    ),
    Ask.SHARE: (
        phrase("Won! $name, Team up would let everyone score."),
        phrase("$name may still play Team up, so that everyone scores."),
    ),
    Ask.HORN: (phrase("$name, whom does your Horn call?"), _CALLING),
    Ask.INVITE: (phrase("$name, whom will you invite to team up?"), _CALLING),
    Ask.INVITED: (
        phrase("$name, will you join $lead? A win gives you 5 points. A loss sends you to the Camp."),
        phrase("$name is deciding whether to join $lead."),
    ),
    Ask.LUCK_SERUM: (phrase("$name, which number will you take instead?"), phrase("$name is choosing a number.")),
    Ask.MAGICIAN: (phrase("$name, take a card from the discards."), phrase("$name is choosing a discarded card.")),
    Ask.PROPHET: (phrase("$name, which Challenge will you turn up?"), phrase("$name is choosing a hidden Challenge.")),
    Ask.SHAMAN: (phrase("$name, which of your tiles will you give away?"), phrase("$name is choosing tiles to swap.")),
    Ask.STORYTELLER_TILE: (phrase("$name, which Challenge will you move?"), _TELLING),
    Ask.STORYTELLER_FIELD: (phrase("$name, where does the Challenge go?"), _TELLING),
    Ask.MINERS: (phrase("$name, how many won Challenges will you trade?"), phrase("$name is trading with the Miners.")),
    Ask.SHORT_WAY: (phrase("$name, the Short way leads to any field."), _MOVING),
    Ask.GAME_CHANGER_TILE: (phrase("$name, which won Challenge will you give up?"), _RETURNING),
    Ask.GAME_CHANGER_FIELD: (phrase("$name, where does the Challenge go?"), _RETURNING),
}

CARDS = {
    Ask.SHARE: Card.TEAM_UP,
    Ask.HORN: Card.HORN,
    Ask.INVITE: Card.TEAM_UP,
    Ask.INVITED: Card.TEAM_UP,
    Ask.LUCK_SERUM: Card.LUCK_SERUM,
    Ask.MAGICIAN: Card.MAGICIAN,
    Ask.PROPHET: Card.PROPHET,
    Ask.SHAMAN: Card.SHAMAN,
    Ask.STORYTELLER_TILE: Card.STORYTELLER,
    Ask.STORYTELLER_FIELD: Card.STORYTELLER,
    Ask.MINERS: Card.MINERS,
    Ask.SHORT_WAY: Card.SHORT_WAY,
    Ask.GAME_CHANGER_TILE: Card.GAME_CHANGER,
    Ask.GAME_CHANGER_FIELD: Card.GAME_CHANGER,
}
"""The card that a question is about, whose picture stands beside it."""


def sentence(model: KingdomModel, question: Question) -> str:
    return with_warning(model.view, (model.choices and _with_its_cause(model, question)) or plain(model, question))


def with_warning(view: View, text: str) -> str:
    warnings = {Stage.LAST_TURN: tr("The last turn!"), Stage.LAST_ROUND: tr("Place your last tiles!")}
    if view.question and view.question.ask == Ask.TURN:
        warnings[Stage.CLOSING] = tr("An empty Mine ends the game!")
    return f"{warnings.get(stage(view), '')} {text}".strip()


def plain(model: KingdomModel, question: Question) -> str:
    fight = model.view.fight
    details: dict[str, object] = {"name": model.players[question.seat].name}
    if fight:
        details |= {
            "total": fight.total_on(model.view.board),
            "target": fight.target.total,
            "lead": model.players[fight.lead].name,
        }
    if question.memory:
        details |= {"kind": names.name_of(question.memory), "points": MEMORY_POINTS}
    if question.field is not None:
        details["city"] = place(model.view.board, question.field)
    to_answer, to_wait = SENTENCES[question.ask]
    return worded(to_answer if model.choices else to_wait, details)


def _with_its_cause(model: KingdomModel, question: Question) -> str:
    """For the asked seat, where there is more to say than the kind of question tells. Otherwise empty."""
    view, name, offered = model.view, model.players[question.seat].name, set(map(type, model.choices))
    if question.ask == Ask.ARRIVED:
        return _on_arrival(view, question, name, offered)
    if question.ask == Ask.WIZARD:
        return _on_landing(model, question)
    if question.ask == Ask.SPIN and view.fight:
        return call_to_spin(view, view.fight, name)
    if question.ask == Ask.FIGHT and view.fight and (model.covered or actions.Play not in offered):
        sums = {"name": name, "total": view.fight.total_on(view.board), "target": view.fight.target.total}
        if model.covered:
            return tr("$name, you have $total and need $target. Look at your cards: one may help.", **sums)
        return tr("$name, you have $total and need $target. None of your cards helps.", **sums)
    if {actions.PickUp, actions.Move} <= offered:
        return tr("$name, will you travel or place Memory tiles?", name=name)
    if actions.Move in offered and question.ask != Ask.SHORT_WAY:
        if view.attempt_obstacle(question.seat):
            return tr("$name, you can carry no more Challenges. Trade them at the Mine.", name=name)
        if any(isinstance(each, actions.Move) and view.way_to(each.field).leap is not None for each in model.choices):
            return tr("$name, where to? The Secret Corridor leads anywhere.", name=name)
    return ""


def _on_arrival(view: View, question: Question, name: str, offered: set[type]) -> str:
    chance = chance_at(view, question.seat, view.players[question.seat].field)
    if actions.Attempt in offered and chance is not None:
        odds = names.percent(chance)
        return tr("$name, will you attempt this Challenge? Your chance without a card: $chance", name=name, chance=odds)
    if actions.Buy in offered:
        price = names.points(view.options.animal_price)
        return tr("$name, buy a spirit animal for $points? It adds to every spin.", name=name, points=price)
    if actions.Dig in offered:
        return tr("$name, trade Challenges for Memory tiles? Each adds 1 to your strength.", name=name)
    if obstacle := view.field_obstacle(question.seat):
        return worded(obstacle)
    if view.viewer == question.seat and actions.Play not in offered:
        return tr("$name, there is nothing more to do here. End your turn.", name=name)
    return ""


def _on_landing(model: KingdomModel, question: Question) -> str:
    options, who = landings(model.view), [player.name for player in model.players]
    details = {"name": who[question.seat], "city": model.view.board.cities[options[0].city].name}
    if victims := [who[seat] for landing in options for seat in landing.victims]:
        return tr(
            "$name, Khaos flies to $city and finds $names. Whom does he attack?", names=listed(victims), **details
        )
    if blocked := [who[landing.blocks] for landing in options if landing.blocks is not None]:
        return tr("$name, pick a field in $city for Khaos. He could block $other.", other=blocked[0], **details)
    return ""
