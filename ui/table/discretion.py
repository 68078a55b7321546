"""Decides what the scene is told. At a shared screen that is only what is public, until a curtain is lifted."""

from dataclasses import replace

from lanternwood.core.game import Event, Seat
from lanternwood.net.client import Client, News
from lanternwood.net.lobby import Lobby
from lanternwood.ui.board.animator import Beat
from lanternwood.ui.presentation import AnyPresentation, AnySight, Curtain, Guard, Player, Sight


def players_of(lobby: Lobby) -> tuple[Player, ...]:
    return tuple(Player(place.name, place.colour) for place in lobby.places)


class Discretion:
    def __init__(self, client: Client, presentation: AnyPresentation) -> None:
        self._client, self._presentation = client, presentation
        self._lifted: tuple[Seat | None, Guard] | None = None
        self._covered: AnySight | None = None
        """What the lifted curtain falls back to."""
        self._held_back: list[Event] = []

    @property
    def shared(self) -> bool:
        return len(self._client.seats) > 1 and not self._client.lobby.open_hands

    def sight(self) -> AnySight:
        seats, question = self._client.seats, self._client.question
        if len(seats) == 1:
            return self._seen_by(seats[0])
        if question and question.choices and (self._lifted or not self.shared):
            return self._seen_by(question.seat)
        return self._public()

    def hear(self, news: News) -> list[Beat]:
        """How to show an update. A curtain that falls does so first, before anything else moves."""
        public, beats = self._public(), []
        curtain = self._presentation.curtain(public) if public.covered else None
        luck = any(told.event.luck() for told in news.told)
        same_hand = curtain and curtain.guard is Guard.HAND and self._lifted == (public.asked, Guard.HAND)
        if same_hand and not (news.whole or luck):
            self._covered = public
        else:
            beats = self.lower()
        sight, told = self.sight(), () if news.whole else news.told
        looking = curtain and curtain.guard is Guard.LOOK
        self._held_back = [each.event for each in told if looking and each.only == public.asked]
        shown = [each for each in told if each.only in (None, sight.viewer)]
        private = [each.event for each in shown if each.only is not None]
        return [*beats, Beat([each.event for each in shown], sight, private)]

    def lift(self) -> list[Beat]:
        public = self._public()
        if self._lifted or not public.covered or not (curtain := self._presentation.curtain(public)):
            return []
        self._lifted, self._covered = (public.asked, curtain.guard), public
        events, self._held_back = self._held_back, []
        return [Beat(events, self.sight(), events)]

    def lower(self) -> list[Beat]:
        covered, self._covered, self._lifted = self._covered, None, None
        return [Beat((), covered)] if covered else []

    def curtain_over(self, sight: AnySight) -> Curtain | None:
        return self._presentation.curtain(sight) if sight.covered else None

    def _seen_by(self, viewer: Seat | None) -> AnySight:
        client, question = self._client, self._client.question
        sight: AnySight = Sight(client.view(viewer), players_of(client.lobby), viewer)
        return replace(sight, asked=question.seat, choices=question.choices) if question else sight

    def _public(self) -> AnySight:
        sight = self._seen_by(None)
        if not (self.shared and sight.choices and self._presentation.curtain(replace(sight, choices=()))):
            return sight
        harmless = tuple(action for action in sight.choices if not self._presentation.betrays(action))
        return replace(sight, choices=harmless, covered=True)
