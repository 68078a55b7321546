"""A chapter's mission, beside the prompt: its sticker, and how far the team has come."""

from collections.abc import Callable

from lanternwood.core.story.chapters import Chapter
from lanternwood.ui.kit.controls import ToolButton
from lanternwood.ui.kit.widgets import set_tip
from lanternwood.ui.model.translation import labelled, tr
from lanternwood.ui.story import pages


class MissionButton(ToolButton):
    def __init__(self, chapter: Chapter, post: Callable[[str, str], object]) -> None:
        self._chapter, self._post, self._sticker = chapter, post, pages.sticker_of(chapter.number)
        self._met: bool | None = None
        about = labelled(tr("Extra mission"), self._sticker.text)
        super().__init__(self._sticker.picture, tr("Extra mission"), lambda: post(about, self._sticker.picture))
        set_tip(self, about)
        self.setText("")

    def show_view(self, view: object) -> None:
        self.setText(pages.progress(self._chapter, view))
        was, self._met = self._met, self._chapter.mission.is_met(view)
        if self._met and was is False:
            self._post(pages.mission_news(self._chapter, view), self._sticker.picture)
