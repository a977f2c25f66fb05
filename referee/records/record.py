"""One game's file."""

import os
from pathlib import Path
from typing import NamedTuple, Self

from referee.errors import WrongCall
from referee.match.match import Match
from referee.records.header import SEPARATOR, Header, read_header, write_header
from referee.rules.setup import new_table


class SavedGame(NamedTuple):
    path: Path
    header: Header
    match: Match
    # What the table should be told about the file, such as a torn last line.
    notes: tuple[str, ...] = ()


def read_record(path: Path) -> SavedGame:
    """Readers need no lock."""
    head, _, body = path.read_text(encoding="utf-8").partition(f"\n{SEPARATOR}\n")
    header = read_header(head, str(path))
    match = Match(header.game, new_table(header.game, header.players, header.first))
    match.reopen(body.split("\n")[:-1])
    return SavedGame(path, header, match)


class OpenRecord:
    """A record held for writing: each line that its match accepts is on disk before `submit` returns."""

    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self._file = saved.path.open("ab", buffering=0)
        saved.match.keep = self._append

    @classmethod
    def create(cls, path: Path, header: Header) -> Self:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(write_header(header))
        except FileExistsError:
            raise WrongCall(f"{path} already exists. `referee resume {path}` carries it on.") from None
        return cls(SavedGame(path, header, Match(header.game, new_table(header.game, header.players, header.first))))

    @classmethod
    def resume(cls, path: Path) -> Self:
        return cls(read_record(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()

    def _append(self, line: str) -> None:
        self._file.write(f"{line}\n".encode())
        os.fsync(self._file.fileno())
