"""Made-up names for new boards and their cities. Like the built-in cities' they are the same in every language."""

from collections.abc import Sequence

from lanternwood.core.chance import Chance

BEGINNINGS = (
    *("Acorn", "Badger", "Bramble", "Briar", "Clover", "Dew", "Fern", "Finch", "Fox", "Glimmer", "Hazel", "Heather"),
    *("Holly", "Juniper", "Lark", "Maple", "Mist", "Moon", "Moss", "Otter", "Owl", "Pebble", "Robin", "Rowan"),
    *("Silver", "Star", "Thimble", "Thistle", "Whisper", "Willow", "Wren", "Yarrow"),
)


def place_name(chance: Chance, endings: Sequence[str], beginnings: Sequence[str] = BEGINNINGS) -> str:
    beginning = chance.pick(beginnings)
    return beginning + chance.pick([ending for ending in endings if ending[0] != beginning[-1]])
