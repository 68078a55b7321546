"""Books in the family's record and in files: no game is lost, and none counts twice."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from lanternwood.app.cli import main
from lanternwood.app.storage import book_file
from lanternwood.app.storage.record_file import open_record
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.core.story.book import Bookmark, Play
from lanternwood.net.host import seating
from lanternwood.ui.model.lobby_defaults import empty_lobby
from lanternwood.ui.story import books
from tests.books import book_at
from tests.ui.screens.windows import play_on, seat_people

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def store(tmp_path):
    return DiskStore(GAMES, tmp_path / "saves")


@pytest.fixture
def reopen(tmp_path, store):
    return lambda: open_record(tmp_path, store)


def played(store, book):
    """Chapter 1, to its end, with no window to see it."""
    lobby = seating.open_the_book(empty_lobby(GAMES["forest"], 2), GAMES, Bookmark(1, book))
    with closing(store.new_host(lobby)) as host:
        seat_people(host, ["Mia", "Ben"])
        host.start()
        play_on(host)
        return host.match.commitment, host.lobby, host.lobby.chapter.play_of(host.match.table.state)


async def test_after_a_crash_at_the_end_the_save_counts_and_its_copies_do_not(reopen, store):
    reopen().keep_book(book := book_at(1))
    commitment, lobby, play = played(store, book)
    (save,) = store.saves()
    shutil.copy(save.path, save.path.with_stem("a copy"))
    await reopen().catch_up()
    assert [*reopen().books[0].plays.values()] == [play]
    await reopen().add_play(commitment, lobby, play, hosted=True)
    assert len(reopen().books[0].plays) == 1


async def test_two_windows_lose_none_of_each_others_games_or_seals(reopen, store):
    one, other = reopen(), reopen()
    one.keep_book(book := book_at(3))
    assert other.books == [book]
    await one.add_play(*played(store, book), hosted=True)
    books.rename(one, book, "Ours")
    books.unlock(other, book)
    await other.add_play(*played(store, book), hosted=True)
    (kept,) = reopen().books
    assert (kept.name, len(kept.plays), kept.unlocked) == ("Ours", 4, True)


async def test_a_guest_counts_a_game_only_in_a_book_that_it_has(reopen, store):
    game = played(store, book := book_at(3))
    await reopen().add_play(*game, hosted=False)
    assert reopen().books == []
    reopen().keep_book(book_at(1))
    await reopen().add_play(*game, hosted=False)
    assert len(reopen().books[0].plays) == len(book.plays) + 1


def test_a_record_of_format_1_gets_its_first_book_and_keeps_the_rest(reopen, tmp_path):
    shutil.copy(FIXTURES / "record-format-1.sqlite", tmp_path / "record.sqlite")
    old = reopen()
    before = old.people, old.results
    assert old.books == [] and before[1]
    old.keep_book(book_at(2))
    new = reopen()
    assert ((new.people, new.results), new.books) == (before, [book_at(2)])
    assert all(len(new.replay(result)) > 1 for result in new.results if result.replayable) and not [
        *tmp_path.glob("record-damaged*")
    ]


def test_an_exported_book_opens_elsewhere_and_merges_when_it_comes_back(reopen, store, tmp_path):
    here, there, file = reopen(), open_record(tmp_path / "there", store), tmp_path / "Zoë's 📖.lanternbook"
    here.keep_book(book := book_at(4, name="<b>Zoë</b>"))
    books.take(there, books.new())
    here.file.export_book(book, file)
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=1), "utf-8-sig", newline="\r\n")
    books.open_file(there, file)
    assert (len(there.books), there.books[0].name, there.books[0].plays) == (2, book.name, book.plays)
    there.file.export_book(there.books[0].with_play(b"there", Play(4, True, True)), file)
    here.keep_book(book.with_play(b"here", Play(4, False, False)))
    books.open_file(here, file)
    assert [(len(each.plays), each.next_chapter) for each in reopen().books] == [(5, 5)]


def test_a_record_of_format_2_still_opens(reopen, tmp_path):
    shutil.copy(FIXTURES / "record-format-2.sqlite", tmp_path / "record.sqlite")
    record = reopen()
    assert [(book.name, book.next_chapter) for book in record.books] == [("Ours", 5)] and record.results


def test_the_first_format_of_a_book_file_still_opens():
    book = book_file.read(FIXTURES / "book-1.lanternbook")
    assert (book.name, book.next_chapter, book.opened, book.offers_help(5)) == ("Ours", 5, ("boots", "powers"), True)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "no_book"),
        (b"\xff\xfe", "no_book"),
        (b"[" * 100_000, "no_book"),
        (b'{"lanternwood_book": 1, "book": {"id": "x", "plays": {"a": [13, true, true]}}}', "no_book"),
        (b'{"lanternwood_book": 1, "book": {"id": "x"}}' + b" " * book_file.MOST_BYTES, "no_book"),
        (b'{"lanternwood_book": 2, "pages": []}', "book_newer"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_book_is_refused(tmp_path, data, code):
    (file := tmp_path / "odd.lanternbook").write_bytes(data)
    with pytest.raises(Problem) as refusal:
        book_file.read(file)
    assert refusal.value.code == code


def test_bots_play_a_chapter_from_the_command_line(capsys):
    assert main(["simulate", " Story", "--chapter", "1", "--bots", "normal,normal", "--games", "3", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts["finished"] == 3 and facts["median_turns"] < 35


@pytest.mark.parametrize(
    "words", ["story", "forest --chapter 1", "story --chapter 13", "story --chapter 2 --board new"]
)
def test_a_chapter_that_cannot_be_is_wrong_usage(capsys, words):
    assert main(["simulate", *words.split(), "--bots", "normal,normal"]) == 2
    assert "chapter" in capsys.readouterr().err
