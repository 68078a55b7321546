"""Decides what the scene is told. At a shared screen that is only what is public, until a curtain is lifted."""

from dataclasses import replace

from lanternwood.core.game import Event, Seat
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.ui.model.presentation import AnyPresentation, Curtain, Guard
from lanternwood.ui.model.view_model import AnyViewModel, Transition, ViewModel, players_of


class Privacy:
    def __init__(self, client: Client, presentation: AnyPresentation) -> None:
        self._client, self._presentation = client, presentation
        self._lifted: tuple[Seat | None, Guard] | None = None
        self._covered: AnyViewModel | None = None
        """What the lifted curtain falls back to."""
        self._held_back: list[Event] = []

    @property
    def shared(self) -> bool:
        return len(self._client.seats) > 1 and not self._client.lobby.open_hands

    def model(self) -> AnyViewModel:
        seats, question = self._client.seats, self._client.question
        if len(seats) == 1:
            return self._seen_by(seats[0])
        if question and question.choices and (self._lifted or not self.shared):
            return self._seen_by(question.seat)
        return self._public()

    def hear(self, change: ViewChange) -> list[Transition]:
        """How to show an update. A curtain that falls does so first, before anything else moves."""
        public, transitions = self._public(), []
        curtain = self._presentation.curtain(public) if public.covered else None
        luck = any(told.event.luck() for told in change.told)
        same_hand = curtain and curtain.guard is Guard.HAND and self._lifted == (public.asked, Guard.HAND)
        if same_hand and not (change.whole or luck):
            self._covered = public
        else:
            transitions = self.lower()
        model, told = self.model(), () if change.whole else change.told
        looking = curtain and curtain.guard is Guard.LOOK
        self._held_back = [each.event for each in told if looking and each.only == public.asked]
        shown = [each for each in told if each.only in (None, model.viewer)]
        private = [each.event for each in shown if each.only is not None]
        return [*transitions, Transition([each.event for each in shown], model, private)]

    def lift(self) -> list[Transition]:
        public = self._public()
        if self._lifted or not public.covered or not (curtain := self._presentation.curtain(public)):
            return []
        self._lifted, self._covered = (public.asked, curtain.guard), public
        events, self._held_back = self._held_back, []
        return [Transition(events, self.model(), events)]

    def lower(self) -> list[Transition]:
        covered, self._covered, self._lifted = self._covered, None, None
        return [Transition((), covered)] if covered else []

    def curtain_over(self, model: AnyViewModel) -> Curtain | None:
        return self._presentation.curtain(model) if model.covered else None

    def _seen_by(self, viewer: Seat | None) -> AnyViewModel:
        client, question = self._client, self._client.question
        model: AnyViewModel = ViewModel(client.view(viewer), players_of(client.lobby), viewer)
        return replace(model, asked=question.seat, choices=question.choices) if question else model

    def _public(self) -> AnyViewModel:
        model = self._seen_by(None)
        if not (self.shared and model.choices and self._presentation.curtain(replace(model, choices=()))):
            return model
        harmless = tuple(action for action in model.choices if not self._presentation.betrays(action))
        return replace(model, choices=harmless, covered=True)
