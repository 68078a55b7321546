"""A game in play, as a phone shows it: the diagram, and each choice on the board, on a card, or as a button."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.diagram import CloseUp, Display, Exhibit
from lanternwood.ui.model.prompts import Anchor, Choice
from lanternwood.ui.model.spots import spots_in, things_at
from lanternwood.ui.model.translation import tr
from lanternwood.ui.phone import sprites
from lanternwood.ui.phone.messages import CloseUpNews, Control, Group, Heading, PhoneScreen, SeatRow, Table
from lanternwood.ui.phone.sprites import key_of
from lanternwood.ui.phone.story_screens import mission

FEED_LINES = 30


class TableScreen:
    def __init__(self, client: Client, beat: Beat, display: Display, choices: Mapping[str, Choice]) -> None:
        """`choices` are by id."""
        self.choices = choices
        self._game_ui, self._beat, self._model = game_ui_of(client.lobby.game), beat, beat.model
        self._own = [seat for seat, place in enumerate(client.lobby.places) if place.guest == client.guest]
        self._chapter = client.lobby.chapter
        self._obstacles = display.prompt.obstacles if display.prompt else {}
        self.diagram = self._game_ui.diagram(beat.model, display)
        self._spots = spots_in(self.diagram.sprites) if not beat.model.interim else {}

    def picture_of(self, seat: Seat | None) -> str | None:
        return None if seat is None else self._game_ui.seat_picture(self._model.players[seat].colour)

    def explain(self, point: tuple[float, float]) -> str:
        """What lies there, and why it cannot be chosen."""
        for key in things_at(point, self._spots):
            if text := self._about(key):
                return text
        return ""

    def screen(self, heading: Heading, hinted: Choice | None) -> PhoneScreen:
        diagram, stage, feed = self.diagram, self._game_ui.stage, self._game_ui.feed(self._model)[-FEED_LINES:]
        exhibited = {each.anchor for sheet in diagram.sheets for each in sheet.exhibits if each.anchor}
        if hinted and hinted.at and hinted.at not in exhibited | self._spots.keys():
            hinted = self._button_for(hinted) or hinted
        controls = {choice: self._control(id, choice, hinted) for id, choice in self.choices.items()}
        on_sheets = {choice.at: control for choice, control in controls.items() if choice.at and choice.at in exhibited}
        groups = [
            Group(sheet.place, [self._exhibit(each, on_sheets) for each in sheet.exhibits], sheet.title)
            for sheet in diagram.sheets
        ]
        loose, for_later, laid_out = [], [], []
        for choice, control in controls.items():
            if choice.at is None or choice.at in self._spots:
                loose.append(control)
            elif choice.at in exhibited or self._button_for(choice):
                continue
            elif choice.quiet and not choice.action:  # these two lie beside the window's board
                for_later.append(control)
            else:
                laid_out.append(structs.replace(control, title=choice.name, spots=()))
        return PhoneScreen(
            "table",
            heading,
            latest=feed[-1].text if feed and not diagram.close_up else "",
            news=self._game_ui.news_for(self._model, self._own),
            choices=loose,
            menu=[*mission(self._chapter, self._model.view), Group("list", for_later)],
            groups=[*groups, Group("tray", laid_out)] if laid_out else groups,
            players=[*self._rows()],
            table=Table(
                self._game_ui.bounds(self._model.view.board),
                stage.background,
                self._beat.focus or diagram.focus,
                stage.signs,
            ),
            sprites={key_of(it.key): sprites.plain_sprite(it) for it in (*diagram.sprites, *self._beat.extras)},
            labels={} if self._model.interim else sprites.labels_of(diagram),
            close_up=self._close_up(diagram.close_up) if diagram.close_up else None,
            feed=[Control(text=line.text, picture=self.picture_of(line.seat)) for line in feed],
        )

    def _button_for(self, choice: Choice) -> Choice | None:
        """The window can offer one deed twice, such as by a Roll button and by the dice themselves."""
        deed = choice.action, choice.then, type(choice.step)
        buttons = (each for each in self.choices.values() if each.at is None)
        return next(
            (each for each in buttons if (each.action, each.then, type(each.step)) == deed and not choice.quiet), None
        )

    def _about(self, key: Anchor) -> str:
        return "\n".join(filter(None, dict.fromkeys((self.diagram.explain(key), self._obstacles.get(key)))))

    def _control(self, id: str, choice: Choice, hinted: Choice | None) -> Control:
        spots = [self._spots[at] for at in (choice.at, *choice.also_at) if at and at in self._spots]
        on_board = choice.at in self._spots
        return Control(
            id,
            choice.name,
            None if on_board else choice.icon,
            explanation="" if on_board else choice.explanation,  # the page asks, and is shown the preview too
            primary=choice.primary,
            final=choice.final,
            quiet=choice.quiet,
            hinted=choice is hinted,
            spots=spots,
            on_board=on_board,
            back=choice.goes_back,
        )

    def _exhibit(self, exhibit: Exhibit, choices: Mapping[Anchor, Control]) -> Control:
        anchor = exhibit.anchor
        about = self._about(anchor) if anchor and not self._model.interim else ""
        return structs.replace(
            (choices.get(anchor) if anchor else None) or Control(explanation=about),
            picture=exhibit.picture,
            title=exhibit.title,
            text=exhibit.text,
            verdict=exhibit.verdict,
            number=exhibit.number,
            lit=exhibit.lit,
            rebus=exhibit.rebus,
            key=key_of(anchor),
            spots=(),
        )

    def _close_up(self, close_up: CloseUp) -> CloseUpNews:
        sides = [[self._exhibit(each, {}) for each in side] for side in close_up.sides]
        notes = [self._exhibit(each, {}) for each in close_up.notes]
        return CloseUpNews(close_up.area, close_up.title, sides, close_up.verdict, notes)

    def _rows(self) -> Iterator[SeatRow]:
        model = self._model
        for seat, player in enumerate(model.players):
            standing = self._game_ui.standing(model.view, seat)
            yield SeatRow(
                player.name,
                self._game_ui.seat_picture(player.colour),
                key_of(("seat", seat)),
                seat in self._own,
                standing.score,
                standing.spoken,
                standing.trophies,
                status_of(player.bot, player.away),
                [Control(name=badge.name, picture=badge.picture) for badge in standing.badges],
                seat == model.asked,
            )


def status_of(bot: bool, away: bool) -> Control | None:
    if bot:
        return Control(picture="table/bot", name=tr("Played by a bot"))
    return Control(picture="table/away", name=tr("Away")) if away else None
