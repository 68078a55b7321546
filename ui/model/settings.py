"""What a player has chosen, and what the app remembers for next time. `app` keeps it on disk."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from lanternwood.net.signals import Signal

ANIMATION_TIME = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "none": 0.0}
BOT_PAUSE = {"slow": 2.4, "normal": 1.2, "fast": 0.4}
TEXT_SCALE = {"normal": 1.0, "large": 1.15, "largest": 1.3}
FILES_REMEMBERED = 10


class Seated(Struct, frozen=True):
    """A seat as it was last played at this machine. Without a name it was left to a guest."""

    colour: int
    name: str = ""
    bot: str | None = None
    options: dict[str, str] = {}


class Settings(Struct):
    """Field names and values are those of the settings file."""

    animation: Literal["slow", "normal", "fast", "none"] = "normal"
    bot_pace: Literal["slow", "normal", "fast"] = "normal"
    sound: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 100
    read_aloud: bool = False
    text_size: Literal["normal", "large", "largest"] = "normal"
    language: str = "system"
    full_screen: bool = False

    name: str = ""
    """The name last used to join a table."""
    address: str = ""
    """The address last typed."""
    options: dict[str, dict[str, str]] = {}
    """By game, the options last played with."""
    seats: tuple[Seated, ...] = ()
    hosted_seats: tuple[Seated, ...] = ()
    title: str = ""
    """The name of the table last hosted."""
    open_hands: bool = False
    window: str = ""
    """Its size, place and state when it last closed: Qt's `saveGeometry`, in hexadecimal."""
    opened_files: tuple[str, ...] = ()
    """Saves that were opened as files, the latest first. They are played where they lie."""

    @property
    def animation_time(self) -> float:
        """What to multiply an animation's length by. At 0 nothing moves at all."""
        return ANIMATION_TIME[self.animation]

    @property
    def bot_pause(self) -> float:
        """Seconds before each action of a bot."""
        return BOT_PAUSE[self.bot_pace]

    @property
    def gain(self) -> float:
        """The volume as a factor of amplitude. Squared, so that the slider's steps sound even."""
        return (self.volume / 100) ** 2

    @property
    def text_scale(self) -> float:
        return TEXT_SCALE[self.text_size]

    def change(self, **values: object) -> None:
        for name, value in values.items():
            if getattr(self, name) != value:
                setattr(self, name, value)
                setting_changed.emit(name)


settings = Settings()
setting_changed = Signal[[str]]()
"""With the name of the setting."""
