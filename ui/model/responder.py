"""Answers a client's questions for a person, for whom one choice can be several actions."""

from collections import deque

from lanternwood.core.game import Action, Seat
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.ui.model.prompts import Choice


class Responder:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._seat: Seat | None = None
        self._paused = False
        self._sent: deque[int] = deque(maxlen=64)
        """How many actions each of the person's last choices has come to."""
        self._to_undo = 0
        self._unchosen = False
        """All that the table could take back is what the client has answered by itself."""
        self.planned: tuple[Action, ...] = ()
        self.taken_back = False
        """No question is answered automatically then, or taking back would lead nowhere."""

    @property
    def may_take_back(self) -> bool:
        question = self._client.question
        return question is not None and question.may_take_back in self._client.seats and not self._unchosen

    def answer(self, choice: Choice, *, automatic: bool = False) -> None:
        if (question := self._client.question) and choice.action:
            if choice.then or not self.planned or self.planned[0] in question.choices:
                self._seat, self.planned, self._paused = question.seat, choice.then, False
            self._unchosen = automatic and (self._unchosen or question.may_take_back != question.seat)
            self._sent.append(self._sent.pop() + 1 if automatic and self._sent else 1)
            self._client.act(question.number, choice.action)

    def take_back(self) -> None:
        """The whole of the last choice, as far as the table allows."""
        self._to_undo, self.planned = self._sent.pop() if self._sent else 1, ()
        self.go_on()

    def go_on(self) -> bool:
        """Send whatever follows from the last choice or take-back. False if there is nothing, and a prompt is due."""
        question = self._client.question
        if question is None or self._client.waiting:
            return False
        if self._to_undo and self.may_take_back:
            self._to_undo -= 1
            self._client.take_back(question.number)
            return True
        self._to_undo = 0
        if self.planned and not self._paused and self.planned[0] in question.choices:
            action, self.planned = self.planned[0], self.planned[1:]
            self._sent[-1] += 1
            self._client.act(question.number, action)
            return True
        return False

    def hear(self, change: ViewChange) -> None:
        question = self._client.question
        self.taken_back = change.taken_back
        if question is None or question.seat != self._seat or change.taken_back:
            self.planned = ()
        elif self.planned and self.planned[0] not in question.choices:
            self._paused = True

    def refused(self) -> None:
        self.planned, self._to_undo = (), 0
