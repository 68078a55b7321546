"""Decides what the scene is told. At a shared screen that is only what is public, until a curtain is lifted."""

from dataclasses import replace

from lanternwood.core.game import Event, Seat
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.ui.model.game_ui import AnyGameUI, Curtain, Guard
from lanternwood.ui.model.view_model import AnyViewModel, Transition, ViewModel, players_of


class Privacy:
    def __init__(self, client: Client, game_ui: AnyGameUI) -> None:
        self._client, self._game_ui = client, game_ui
        self._lifted: tuple[Seat, Guard] | None = None
        self._covered: AnyViewModel | None = None
        """What the lifted curtain falls back to."""
        self._held_back: list[Event] = []

    @property
    def shared(self) -> bool:
        """Several people play at this screen, or it is the board for people with phones."""
        state, lobby = self._client.state, self._client.lobby
        phones = state is not None and state.with_public and any(guest.phone for guest in lobby.guests)
        return (len(self._client.seats) > 1 or phones) and not lobby.open_hands

    @property
    def lifted(self) -> Seat | None:
        return self._lifted[0] if self._lifted else None

    def model(self) -> AnyViewModel:
        seats, question = self._client.seats, self._client.question
        if self.lifted is not None:
            return self._seen_by(self.lifted)
        if not self.shared and len(seats) == 1:
            return self._seen_by(seats[0])
        if not self.shared and question and question.choices:
            return self._seen_by(question.seat)
        return self._public()

    def hear(self, change: ViewChange) -> list[Transition]:
        """How to show an update. A curtain that falls does so first, before anything else moves."""
        public, transitions = self._public(), []
        curtain = self._game_ui.curtain(public) if public.covered else None
        if not change.whole and self._hand_stays_up(public, curtain):
            self._covered = public
        else:
            transitions = self.lower()
        model, told = self.model(), () if change.whole else change.told
        looking = curtain and curtain.guard is Guard.LOOK
        self._held_back = [each.event for each in told if looking and each.only == public.asked]
        shown = [each for each in told if each.only in (None, model.viewer)]
        private = [each.event for each in shown if each.only is not None]
        events = [each.event for each in shown]
        if len(events) > 1 and self._game_ui.is_finale(events[-1]):
            return [*transitions, Transition(events[:-1], model, private), Transition(events[-1:], model, private)]
        return [*transitions, Transition(events, model, private)]

    def lift(self) -> list[Transition]:
        """The asked seat's curtain."""
        public = self._public()
        curtain = self._game_ui.curtain(public) if public.covered else None
        if self._lifted or not curtain or public.asked is None:
            return []
        self._lifted, self._covered = (public.asked, curtain.guard), public
        events, self._held_back = self._held_back, []
        return [Transition(events, self.model(), events)]

    def may_look(self) -> tuple[Seat, ...]:
        """Who here has a hand to look at while somebody elsewhere decides."""
        public = self._public()
        if not self.shared or public.asked is None or public.asked in self._client.seats:
            return ()
        curtains = {seat: self._game_ui.curtain(replace(public, asked=seat)) for seat in self._client.seats}
        return tuple(seat for seat, curtain in curtains.items() if curtain and curtain.guard is Guard.HAND)

    def look(self, seat: Seat) -> list[Transition]:
        if seat not in self.may_look():
            return []
        self._lifted, self._covered = (seat, Guard.HAND), self._public()
        return [Transition((), self.model())]

    def lower(self) -> list[Transition]:
        covered, self._covered, self._lifted = self._covered, None, None
        return [Transition((), covered)] if covered else []

    def curtain_over(self, model: AnyViewModel) -> Curtain | None:
        return self._game_ui.curtain(model) if model.covered else None

    def model_for_hint(self, model: AnyViewModel) -> AnyViewModel | None:
        """What a hint may go by. None if the curtain must be lifted first. It is never shown."""
        curtain = self.curtain_over(model)
        if curtain is None:
            return model
        return self._seen_by(model.asked) if curtain.guard is Guard.NOTES else None

    def model_for_the_hand(self, model: AnyViewModel) -> AnyViewModel | None:
        """What the pointing hand may go by unasked. None if a covered secret could steer it."""
        return self.model_for_hint(model) if len(model.choices) == 1 or not model.covered else None

    def _hand_stays_up(self, public: AnyViewModel, curtain: Curtain | None) -> bool:
        """One curtain for each change of person."""
        if not self._lifted or self._lifted[1] is not Guard.HAND or public.asked is None:
            return False
        if public.asked in self._client.seats:
            return public.asked == self.lifted and not (curtain and curtain.guard is Guard.LOOK)
        assert self._covered is not None
        seat, engaged = self._lifted[0], self._game_ui.is_engaged
        was_engaged = self._covered.asked == seat or engaged(self._covered.view, seat)
        return engaged(public.view, seat) or not was_engaged

    def _seen_by(self, viewer: Seat | None) -> AnyViewModel:
        client, question = self._client, self._client.question
        players, past = (
            players_of(client.lobby, client.seats, question.seat if question else None),
            tuple(client.recent),
        )
        model: AnyViewModel = ViewModel(client.view(viewer), players, viewer, past=past, big_screen=not client.seats)
        return replace(model, asked=question.seat, choices=question.choices) if question else model

    def _public(self) -> AnyViewModel:
        model = self._seen_by(None)
        if not (self.shared and model.choices and self._game_ui.curtain(replace(model, choices=()))):
            return model
        harmless = tuple(action for action in model.choices if not self._game_ui.betrays(action))
        return replace(model, choices=harmless, covered=True)
