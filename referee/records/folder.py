"""The folder of saved games."""

from pathlib import Path

from referee.errors import WrongCall
from referee.records.header import Header
from referee.records.record import OpenRecord


class Folder:
    def __init__(self, home: str) -> None:
        self.games = Path(home) / "games"

    def start(self, header: Header, path: Path | None = None) -> OpenRecord:
        """A new record, in this folder or at the `path` that `--record` gave."""
        self.games.mkdir(parents=True, exist_ok=True)
        return OpenRecord.create(path or self.games / f"{header.started:%Y-%m-%d-%H%M%S%f}.txt", header)

    def find(self, record: str | None) -> Path:
        """A path, an id that `history` shows, or with None the latest game."""
        if record:
            return Path(record)
        if paths := sorted(self.games.glob("*.txt")):
            return paths[-1]
        raise WrongCall("There is no saved game yet. Start one with `referee score GAME PLAYER…`.")
