"""The record's people at one table: it seats them with their character and help, and keeps their results."""

import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial

from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Seat
from lanternwood.core.problems import Problem
from lanternwood.core.tuples import put
from lanternwood.net.host import seating
from lanternwood.net.protocol.fairness import commitment_to
from lanternwood.net.protocol.lobby import COLOURS, OWNER, Lobby, Place
from lanternwood.ui.model.game_results import result_id
from lanternwood.ui.model.identities import Company
from lanternwood.ui.model.lobby_defaults import new_name
from lanternwood.ui.model.people import Person, help_in, is_default_name, regulars, same_name
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.session import Session

ALIKE = 0.65


class Attendance:
    """Help follows a person, whether they were picked, typed or came as a guest."""

    def __init__(self, session: Session, record: FamilyRecord, after_result: Callable[[], object]) -> None:
        self.record = record
        self.session, self._client, self._after_result = session, session.client, after_result
        self._changed = session.service.host.changed if session.service else session.client.changed
        self._before: Lobby | None = None
        self._played: set[bytes] = set()
        self._told_apart: set[tuple[tuple[int | None, str], str]] = set()
        self._noted: tuple[bytes, list[tuple[int | None, str]]] | None = None
        self._changed.connect(self._follow)
        self._client.ended.connect(self._keep_result)
        self._follow()
        self._keep_result()

    def close(self) -> None:
        self._changed.disconnect(self._follow)
        self._client.ended.disconnect(self._keep_result)
        if self._before and self._before.phase == "lobby":
            self.record.remember(self._company(self._before), newcomers=False)

    # What the lobby asks for

    def seat_of(self, person: Person) -> Seat | None:
        return next((seat for seat, each in self._people().items() if each.id == person.id), None)

    def namesake(self) -> tuple[Seat, Person] | None:
        """A seat whose player may be this person, if the lobby has yet to ask."""
        lobby = self.session.lobby
        for seat, person in self._company(lobby).namesakes(self.record.people):
            if (_occupant(lobby.places[seat]), person.id) not in self._told_apart:
                return seat, person
        return None

    def recognise(self, seat: Seat, person: Person) -> None:
        self.record.recognise(person, self.session.lobby.places[seat].name)
        if self._may_arrange(seat):
            self._welcome(seat, person, replacing=False)

    def tell_apart(self, seat: Seat, person: Person) -> None:
        place, was_known = self.session.lobby.places[seat], self.seat_of(person) == seat
        self._told_apart.add((_occupant(place), person.id))
        self.record.tell_apart(place.name)
        if was_known and self._may_arrange(seat):
            self._welcome(seat, self._people().get(seat), replacing=True)

    def ask_again(self, person: Person) -> None:
        self._told_apart = {(occupant, key) for occupant, key in self._told_apart if key != person.id}

    def seat(self, person: Person) -> None:
        """In place of a "Player 1" here, or else at an open seat, a new one, or a bot's."""
        lobby, client = self.session.lobby, self._client
        unnamed = [seat for seat in lobby.seats_of(self._here) if is_default_name(lobby.places[seat].name)]
        if unnamed:
            self.customise(unnamed[0], person.name, lobby.places[unnamed[0]].colour)
        elif self.session.service:
            self.session.arrange(partial(_with_a_seat_for, name=person.name, game=client.game))
        else:
            client.sit(person.name)

    def unseat(self, seat: Seat) -> None:
        lobby, game = self.session.lobby, self._client.game
        self.record.remember(self._company(lobby), newcomers=False)
        if self.session.service is None:
            self._client.stand(seat)
        elif self.session.has_company:
            self.session.arrange(partial(seating.open_seat, seat=seat))
        elif len(lobby.places) > game.seats[0] and len(lobby.seats_of(OWNER)) > 1:
            self.session.arrange(lambda lobby: seating.drop_seats(lobby, game, seat))
        else:
            self.customise(seat, new_name(lobby), lobby.places[seat].colour)

    def customise(self, seat: Seat, name: str, colour: int) -> None:
        if self.session.service:
            self.session.arrange(lambda lobby: seating.customise(lobby, seat, name, colour))
        else:
            self._client.customise(seat, name, colour)

    def set_help(self, seat: Seat, options: dict[str, str], listens: bool) -> None:
        """Options that are left out go back to their defaults."""
        lobby = self.session.lobby
        game, place = self._client.games[lobby.game], lobby.places[seat]
        old, new = help_in(game, place), help_in(game, replace(place, options=options))
        if (old, place.listens) == (new, listens):
            return
        if self.session.service:
            place = replace(place, options=new, listens=listens)
            self.session.arrange(lambda lobby: replace(lobby, places=put(lobby.places, seat, place)))
        else:
            undone = {option.name: option.default for option in game.options if option.name in old}
            self._client.set_help(seat, undone | new, listens)

    # Following the table

    @property
    def _here(self) -> int:
        assert self._client.guest is not None
        return self._client.guest

    def _company(self, lobby: Lobby) -> Company:
        return Company(lobby, self._client.guest)

    def _may_arrange(self, seat: Seat) -> bool:
        return self.session.service is not None or self.session.lobby.places[seat].guest == self._here

    def _people(self) -> dict[Seat, Person]:
        return self._company(self.session.lobby).people(self.record.people)

    def _follow(self) -> None:
        before, lobby = self._before, self.session.lobby
        self._before = lobby
        if self._client.state and any(place.guest == self._here for place in lobby.places):
            self._played.add(self._client.state.commitment)
        if before and before.phase == "lobby" and (lobby.phase != "lobby" or lobby.game != before.game):
            self.record.remember(self._company(before), newcomers=lobby.phase != "lobby")
        if before and len(before.places) == len(lobby.places):
            self._follow_moves(before, lobby)
        if lobby.phase == "playing":
            self._note_players(lobby, seen_before=before is not None)
        if lobby.phase == "lobby":
            for seat in range(len(lobby.places)):
                with suppress(Problem):  # the game may have begun meanwhile
                    self._follow_seat(seat, before, lobby)

    def _follow_moves(self, before: Lobby, lobby: Lobby) -> None:
        """A seat that goes from this screen to another under its name, or comes here, takes its person along."""
        for seat, (old, new) in enumerate(zip(before.places, lobby.places, strict=True)):
            moved = old.guest != new.guest and None not in (old.guest, new.guest) and same_name(old.name, new.name)
            if moved and self._here in (old.guest, new.guest) and not is_default_name(new.name):
                company = self._company(before)
                person = company.people(self.record.people).get(seat) or company.newcomer(seat, secrets.token_hex(8))
                if same_name(person.name, new.name):
                    self.record.recognise(person, new.name)

    def _note_players(self, lobby: Lobby, *, seen_before: bool) -> None:
        service, state = self.session.service, self._client.state
        if service and (match := service.host.match):
            commitment, setup = commitment_to(match.deal.secret), match.deal.setup
        elif not service and state and state.commitment in self._played:
            commitment, setup = state.commitment, state.setup
        else:
            return
        noted, self._noted = self._noted, (commitment, list(map(_occupant, lobby.places)))
        if noted != self._noted and not setup.guided:
            first = noted is None or noted[0] != commitment
            begun_by = None if service and not seen_before else math.inf  # a save goes on
            company = Company(lobby, self._here, result_id(commitment, lobby), begun_by)
            self.record.note_players(company, afresh=first and seen_before)

    def _follow_seat(self, seat: Seat, before: Lobby | None, lobby: Lobby) -> None:
        if not self._may_arrange(seat):
            return
        place = lobby.places[seat]
        arrived = before is None or _occupant(place) not in map(_occupant, before.places)
        if place.guest is None:
            self.set_help(seat, {}, False)
            return
        if before and arrived and self._mend_a_name(seat, before, lobby):
            return
        person = self._people().get(seat)
        if arrived:
            self._welcome(seat, person, replacing=before is not None and self._had_a_regular(before, seat))
        elif person and before and before.game != lobby.game and lobby.game in person.help:
            self.set_help(seat, person.help[lobby.game], place.listens)

    def _mend_a_name(self, seat: Seat, before: Lobby, lobby: Lobby) -> bool:
        """A guest who corrects a typing mistake stays the same person. A quite different name is somebody else."""
        place, everyone = lobby.places[seat], self.record.people
        if (
            len(before.places) != len(lobby.places)
            or before.places[seat].guest != place.guest
            or seat in self._people()
        ):
            return False
        person = self._company(before).people(everyone).get(seat)
        alike = SequenceMatcher(None, before.places[seat].name.casefold(), place.name.casefold()).ratio() > ALIKE
        if not (person and not person.local and alike) or any(same_name(each.name, place.name) for each in everyone):
            return False
        self.record.rename(person, place.name)
        return True

    def _welcome(self, seat: Seat, person: Person | None, *, replacing: bool) -> None:
        """`replacing` someone whose help is on the seat."""
        lobby = self.session.lobby
        place = lobby.places[seat]
        options, listens = ({}, False) if replacing else (place.options, place.listens)
        guest = lobby.guest(place.guest)
        if person and (place.guest == self._here or (guest and guest.phone)):  # a phone has no record of its own
            self._take_character(seat, person)
        if person and (place.guest == self._here or not is_default_name(person.name)):  # any stranger is "Guest"
            options, listens = person.help.get(lobby.game, options), person.listens or listens
        self.set_help(seat, options, listens)

    def _had_a_regular(self, before: Lobby, seat: Seat) -> bool:
        return self._company(before).people(self.record.people).get(seat) in regulars(self.record.people)

    def _take_character(self, seat: Seat, person: Person) -> None:
        places = self.session.lobby.places
        if person.colour not in range(COLOURS) or is_default_name(person.name):
            return
        holder = next((place for place in places if place.colour == person.colour), None)
        if holder is None or holder.guest is None or (holder.guest == self._here and is_default_name(holder.name)):
            assert person.colour is not None
            self.customise(seat, places[seat].name, person.colour)

    def _keep_result(self) -> None:
        client = self._client
        if not (client.state and client.ending):
            return
        lobby = client.ending.lobby or client.lobby
        if lobby.story:
            self.record.add_play(client.state.commitment, lobby, client.play, hosted=self.session.service is not None)
        ours = any(regulars(self._company(lobby).people(self.record.people).values()))
        if self.session.service or ours or client.state.commitment in self._played:
            self.record.add(client.state.commitment, lobby, client.ending, client.guest)
            self._after_result()


def _occupant(place: Place) -> tuple[int | None, str]:
    return place.guest, place.name.casefold()


def _with_a_seat_for(lobby: Lobby, name: str, game: AnyGame) -> Lobby:
    bots = [seat for seat, place in enumerate(lobby.places) if place.guest is None and place.bot]
    if not lobby.open_seats and len(lobby.places) < game.seats[-1]:
        lobby = seating.add_seat(lobby, game)
    elif not lobby.open_seats and bots:
        lobby = seating.open_seat(lobby, bots[-1])
    return seating.sit(lobby, OWNER, name)
