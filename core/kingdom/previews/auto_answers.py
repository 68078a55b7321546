"""Questions that decide nothing, which a client may answer without a press. The rules still ask them.

Others can tell a quick answer from a slow one. So only public facts say what is a formality, never a hand (K36).
"""

from collections.abc import Sequence

from lanternwood.core.kingdom.actions import KingdomAction, Point
from lanternwood.core.kingdom.components import EVIL
from lanternwood.core.kingdom.position.position import Ask, Position
from lanternwood.core.kingdom.previews.wizard_targets import landing_matters
from lanternwood.core.kingdom.rules.choices import ANSWERS
from lanternwood.core.kingdom.rules.sight import cards_face_down


def automatic_answer(position: Position, legal: Sequence[KingdomAction]) -> KingdomAction | None:
    """One of `legal`, or None if the player has to be asked."""
    question = position.question
    if not question or not legal:
        return None
    if question.ask == Ask.WIZARD and question.field is not None:
        return None if landing_matters(position) else Point(question.field)
    if len(legal) > 1:
        return None
    might_hold = [card for card in cards_face_down(position) if card not in EVIL]
    return legal[0] if len(ANSWERS[question.ask](position, question, might_hold)) == 1 else None
