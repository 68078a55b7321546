"""The storybook on a phone: its pages, and the mission in the menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from lanternwood.core.story.chapters import Chapter
from lanternwood.net.client.client import Client
from lanternwood.ui.model.translation import tr
from lanternwood.ui.phone.handlers import Handlers
from lanternwood.ui.phone.messages import Control, Group, Heading, PhoneScreen
from lanternwood.ui.story import pages
from lanternwood.ui.story.pages import StoryPage


def groups_of(page: StoryPage, title: str = "") -> Iterator[Group]:
    yield Group("envelope" if page.envelope else "page", [Control(picture=page.picture, text=page.text)], title)
    yield Group(
        "cards", [Control(picture=it.picture, title=it.title, text=it.text, quiet=not it.earned) for it in page.notes]
    )


def opening_screen(client: Client, handlers: Handlers, begin: Callable[[], object]) -> PhoneScreen:
    page, button = (
        pages.opening_page(client.games, client.lobby),
        handlers.control("begin", tr("Begin"), pages.BOOK, begin),
    )
    button.primary = True
    return PhoneScreen("page", _heading(client, page), choices=[button], groups=[*groups_of(page)])


def _heading(client: Client, page: StoryPage) -> Heading:
    listens = any(place.listens for place in client.lobby.places if place.guest == client.guest)
    return Heading(page.title, spoken=listens, aloud=page.aloud)


def closing_screen(
    client: Client, closing: Sequence[StoryPage], index: int, handlers: Handlers, turn_to: Callable[[int], object]
) -> PhoneScreen:
    """Page -1 is the End."""
    page, heading = closing[index], _heading(client, closing[index])
    choices = [handlers.control(f"page {index - 1}", tr("Back"), "table/undo", partial(turn_to, index - 1))]
    choices[0].back, waiting = True, tr("The host goes on with the story at the computer.") * client.lobby.attended
    if closing[index + 1 :]:
        choices.append(turn_button(closing, index + 1, handlers, turn_to))
    return PhoneScreen(
        "page", heading, choices=choices, groups=[*groups_of(page)], latest=waiting * (len(choices) == 1)
    )


def turn_button(
    closing: Sequence[StoryPage], index: int, handlers: Handlers, turn_to: Callable[[int], object]
) -> Control:
    name, picture = (
        (tr("Open the envelope"), pages.SEALED) if closing[index].envelope else (tr("Turn the page"), pages.BOOK)
    )
    button = handlers.control(f"page {index}", name, picture, partial(turn_to, index))
    button.primary = True
    return button


def mission(chapter: Chapter | None, view: object) -> Iterator[Group]:
    if chapter:
        sticker, progress = pages.sticker_of(chapter.number), pages.progress(chapter, view)
        yield Group(
            "cards", [Control(picture=sticker.picture, title=tr("Extra mission"), text=sticker.text, number=progress)]
        )
