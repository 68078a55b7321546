"""The whole show: the podium on the left, and beside it the awards, or the scores and their graph, or each in turn."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lanternwood.ui.kit import sound, speech
from lanternwood.ui.kit.controls import ToolButton
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.result import Result, score_parts
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.celebration.award_card import SHAPE, AwardCard
from lanternwood.ui.screens.table.celebration.effects import Confetti
from lanternwood.ui.screens.table.celebration.motion import Curve, Motion, pause, together, tween
from lanternwood.ui.screens.table.celebration.podium import Podium
from lanternwood.ui.screens.table.celebration.score_bars import ScoreBars
from lanternwood.ui.screens.table.celebration.timeline import Beat, Timeline, cue
from lanternwood.ui.screens.table.charts import ScoreGraph

PODIUM_SHARE = 0.4


class Celebration(QWidget):
    finished = Signal()

    def __init__(self, game_ui: AnyGameUI, result: Result) -> None:
        super().__init__()
        self._result = result
        players = result.players
        pictures = [game_ui.seat_picture(player.colour) for player in players]
        winners = [pictures[seat] for seat in result.outcome.winners]
        reason = result.reason if result.closing or result.outcome.cut_short or not winners else ""
        words = f"{result.headline}\n{reason}".strip()
        self.podium = Podium(words, winners or pictures, game_ui, crowned=bool(winners), tableau=result.tableau)
        order = sorted(result.awards, key=lambda seat: (seat not in result.outcome.winners, seat))
        self.cards = [AwardCard(self, players[seat], pictures[seat], result.awards[seat]) for seat in order]
        parts = score_parts(game_ui.breakdown(result.view))
        self.bars = ScoreBars(result, pictures, parts) if len(parts) > 1 or not self.cards else None
        self.graph = ScoreGraph(players, pictures, result.history) if self.bars and result.history else None
        for part in filter(None, (self.podium, self.bars, self.graph)):
            part.setParent(self)
        for card in self.cards:
            card.clicked.connect(self._read_card)
        self._confetti = Confetti(self)
        self.timeline = Timeline(self)
        self.timeline.finished.connect(self._rest)
        self.skip_button = ToolButton("table/skip", tr("Skip"), self.timeline.skip)
        self.skip_button.setParent(self)
        self.awards_button = ToolButton("table/award", tr("Awards"), self._turn_page)
        self.awards_button.setParent(self)
        self.awards_button.setCheckable(True)
        self.awards_button.hide()
        self._graph_share = 0.0
        self._aside = 1.0 if self.bars else 0.0
        """How far the podium has moved from the middle."""

    def begin(self) -> None:
        self.timeline.play([*self._count(), *self._crowning(), *self._awards(), *self._graph()])

    def _count(self) -> Iterator[Beat]:
        if bars := self.bars:
            yield Beat(pause(500))
            for part in range(len(bars.parts)):
                yield Beat(tween(800, 0, 1, partial(bars.count, part)), "points")
                yield Beat(together(tween(300, 0, 1, bars.sort), pause(650)))
            yield cue(bars.conclude)

    def _crowning(self) -> Iterator[Beat]:
        podium = self.podium
        yield Beat(Motion(600, podium.rise))
        if not self._result.outcome.winners:
            yield cue(self._proclaim)
            yield Beat(pause(1500), "hush" if self._result.closing else "failure")
            return
        yield cue(partial(sound.play, "fanfare"))
        yield Beat(tween(1200, 0, 1, podium.crown, Curve.InOutCubic))
        yield cue(self._proclaim)
        yield Beat(together(Motion(2200, podium.cheer), Motion(2600, self._confetti.fall)))

    def _awards(self) -> Iterator[Beat]:
        if not self.cards:
            return
        yield cue(self.bars.hide) if self.bars else Beat(tween(500, 0, 1, self._make_room_for_the_awards))
        for card in self.cards:
            yield Beat(together(Motion(800, card.give), pause(1100)), "success")
        if self.bars:
            yield Beat(pause(3000))
            yield cue(self.bars.pin_awards)
            yield cue(self._turn_page)

    def _graph(self) -> Iterator[Beat]:
        if self.graph:
            self.graph.unroll(0)
            yield Beat(tween(450, 0, 1, self._make_room_for_the_graph))
            yield Beat(Motion(2200, self.graph.unroll))

    def _proclaim(self) -> None:
        words = " ".join((self.podium.text(), *(card.accessibleName() for card in self.cards)))
        announce(self, f"{words} {self._result.warning}")
        speech.say_next(words)

    def _read_card(self) -> None:
        if self.timeline.playing:
            self.timeline.skip()
        elif isinstance(card := self.sender(), AwardCard):
            speech.say(card.accessibleName())

    def _rest(self) -> None:
        if self.skip_button.hasFocus():
            self.setFocus()  # not on the next button, which one more Enter would press
        self.skip_button.hide()
        self.awards_button.setVisible(bool(self.bars and self.cards))
        self.finished.emit()

    def _turn_page(self) -> None:
        awards = self.awards_button.isChecked()
        for card in self.cards:
            card.setVisible(awards)
        if self.bars:
            self.bars.setHidden(awards)
        self._arrange()

    def _make_room_for_the_awards(self, share: float) -> None:
        self._aside = share
        self._arrange()

    def _make_room_for_the_graph(self, share: float) -> None:
        self._graph_share = share
        self._arrange()

    def _arrange(self) -> None:
        gap, split = self.width() // 80, round(self.width() * PODIUM_SHARE)
        self.podium.setGeometry(round((self.width() - split) / 2 * (1 - self._aside)), 0, split, self.height())
        self._confetti.setGeometry(self.rect())
        self.awards_button.adjustSize()
        self.skip_button.adjustSize()
        beside = self.rect().adjusted(split + gap, 0, 0, 0)
        if self.cards:
            self._arrange_cards(beside, gap // 2)
        if self.bars:
            rows = len(self._result.players) + 1
            taken = round(beside.height() * (1 - rows / (rows + 4.5)) * self._graph_share)
            self.bars.setGeometry(beside.adjusted(0, 0, 0, -taken))
            if self.graph:
                self.graph.setGeometry(beside.adjusted(0, beside.height() - taken + gap // 2, 0, 0))
                self.graph.setVisible(taken > gap and not self.bars.isHidden())

    def _arrange_cards(self, area: QRect, gap: int) -> None:
        across = 1 if len(self.cards) <= 3 else 2
        down = math.ceil(len(self.cards) / across)
        width = area.width() / across
        height = min(area.height() / down, width / (SHAPE if across == 2 else 3.4))
        top = area.center().y() - height * down / 2
        for index, card in enumerate(self.cards):
            line, place = divmod(index, across)
            alone = across == 2 and index == len(self.cards) - 1 and place == 0
            cell = QRectF(area.left() + width * (0.5 if alone else place), top + height * line, width, height)
            card.setGeometry(cell.toRect().adjusted(gap // 2, gap // 2, -gap // 2, -gap // 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.timeline.skip()
