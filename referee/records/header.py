"""The TOML header of a record."""

import tomllib
from datetime import datetime
from typing import NamedTuple

from referee.model import Seat
from referee.rules.game import Game
from referee.rules.source import Source
from referee.rules.stored import restore_game, store_game

FORMAT = 1
SEPARATOR = "---"


class Header(NamedTuple):
    game: Game
    players: tuple[str, ...]
    first: Seat
    started: datetime
    # Whether the table set out to enter every move (`play`) or only results (`score`).
    moves: bool


def write_header(header: Header) -> str:
    import tomli_w

    document = {
        "format": FORMAT,
        "started": header.started,
        "players": list(header.players),
        "first": header.players[header.first],
        "mode": "play" if header.moves else "score",
        "game": store_game(header.game),
    }
    return f"{tomli_w.dumps(document)}\n{SEPARATOR}\n"


def read_header(text: str, label: str) -> Header:
    document = tomllib.loads(text)
    players = tuple(document["players"])
    game = restore_game(document["game"], Source(label, text))
    return Header(game, players, players.index(document["first"]), document["started"], document["mode"] == "play")
