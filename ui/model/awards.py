"""Giving each seat something true and kind to take away."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from lanternwood.core.game import Seat
from lanternwood.ui.model.game_ui import Award
from lanternwood.ui.model.translation import tr


def share_out(
    deeds: Iterable[tuple[str, Seat]],
    kinds: Sequence[str],
    in_words: Callable[[str, int], tuple[str, str, str]],
    seats: range,
    company: str,
) -> Mapping[Seat, Award]:
    """Each kind goes to one seat at most, if possible to the one that did it most often.

    `kinds` has the rarer first. `in_words` gives picture, title and reason. `company` is the picture for the rest.
    """
    counts = Counter(deeds)
    most = {kind: max((count for (each, _), count in counts.items() if each == kind), default=0) for kind in kinds}
    given: dict[Seat, Award] = {}
    for kind, seat in sorted(counts, key=lambda deed: (counts[deed] < most[deed[0]], kinds.index(deed[0]))):
        if seat not in given and all(award.kind != kind for award in given.values()):
            given[seat] = Award(kind, *in_words(kind, counts[kind, seat]))
    rest = Award("good_company", company, tr("Good company"), tr("Was there to the very end."))
    return {seat: given.get(seat, rest) for seat in seats}


def album_of(
    hows: Mapping[str, str], in_words: Callable[[str, int], tuple[str, str, str]], company: str
) -> list[Award]:
    """`hows` says by kind how it is earned. The rest is as for `share_out`."""
    rest = Award("good_company", company, tr("Good company"), tr("Finish a game with no other award"))
    return [*(Award(kind, *in_words(kind, 1)[:2], how) for kind, how in hows.items()), rest]
