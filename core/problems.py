"""What went wrong, in a form that each player's window can put into that player's language."""

from collections.abc import Mapping
from string import Template


def phrase(text: str) -> str:
    """Mark an English sentence for translation. `$name` in it stands for a detail."""
    return text


def fill(text: str, details: Mapping[str, object]) -> str:
    return Template(text).safe_substitute(details)


class Problem(Exception):
    """Something that a person should be told in one sentence. `code` names the kind for programs."""

    def __init__(self, code: str, text: str, /, **details: object) -> None:
        self.code = code
        self.text = text
        self.details = {name: str(value) for name, value in details.items()}
        super().__init__(code, text)

    def __str__(self) -> str:
        return self.placed(fill(self.text, self.details))

    def placed(self, sentence: str) -> str:
        """After the place in a file, if the details say `where`."""
        return f"{self.details['where']}: {sentence}" if "where" in self.details else sentence
