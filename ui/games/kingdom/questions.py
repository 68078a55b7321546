"""Each kind of question in a sentence: for the seat that must answer it, and for those who wait."""

from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.view import Ask
from lanternwood.core.problems import phrase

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
    Ask.PLACE: (phrase("$name, choose a field for the tile. Each shows its points."), _PLACING),
    Ask.PLACE_MORE: (phrase("$name, place another Memory tile or end your turn."), _PLACING),
    Ask.LAST_ROUND: (phrase("Last round! $name, pick up a Memory tile to place."), _PLACING),
    Ask.WIZARD: (phrase("$name, choose where the Wizard lands."), phrase("$name is choosing where the Wizard lands.")),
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
    Ask.LUCK_SERUM: (phrase("$name, choose another number on the spinner."), phrase("$name is choosing a number.")),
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
