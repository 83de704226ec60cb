"""What is wrong with the input."""

from typing import Literal, NamedTuple


class Fault(NamedTuple):
    """An error cost a game, and a warning did not."""

    severity: Literal["error", "warning"]
    file: str
    line: int
    column: int
    game: int | None
    message: str
    help: str

    def __str__(self) -> str:
        game = "" if self.game is None else f" in game {self.game}"
        return f"{self.file}:{self.line}:{self.column}: {self.message}{game}; {self.help}"


class PgnWarning(UserWarning):
    """A game was skipped, or something may not be as you meant."""


class PgnError(ValueError):
    """A game is bad and `strict` is on, or there was no game to convert."""

    def __init__(self, message: str, fault: Fault | None = None) -> None:
        super().__init__(message)
        self.fault = fault
