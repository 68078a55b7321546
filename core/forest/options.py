"""What a table can choose before the game."""

from lanternwood.core.forest.view import Movement
from lanternwood.core.setup import Option

OPTIONS = (
    Option("movement", tuple(movement.value for movement in Movement), "printed"),
    Option("magic", ("on", "off"), "on"),
    Option("sending_home", ("on", "off"), "on"),
    # seats × (value − 1) < 13, so that the tiles cannot run out
    Option("treasures_to_win", ("1", "2", "3", "4", "5"), "3", most_seats={"4": 4, "5": 3}),
    Option("notebook", ("off", "on"), "off", per_seat=True),
    Option("simple_move", ("off", "on"), "off", per_seat=True, moot_if={"movement": "total"}),  # F22
    Option("safe", ("off", "on"), "off", per_seat=True, moot_if={"sending_home": "off"}),  # F23
)

PRESETS: dict[str, dict[str, str]] = {
    "classic": {},
    "first_game": {"movement": "total", "magic": "off", "sending_home": "off", "treasures_to_win": "1"},
}
