"""A saved game in brief: all that `history` and `stats` need of it."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.model import Points
from referee.records.places import places
from referee.records.record import SavedGame


class Summary(NamedTuple):
    id: str
    path: Path
    started: datetime
    # The game's id, that of the shipped game which it extends, and its name.
    game: str
    base: str
    name: str
    # `totals`, `places` and `sides` follow these, in seat order.
    names: tuple[str, ...]
    totals: tuple[Points, ...]
    # Empty until the game is over.
    places: tuple[int, ...]
    # Partners have the same number.
    sides: tuple[int, ...]
    winners: tuple[str, ...]
    over: bool
    round: int
    entries: int


def summarise(record_id: str, saved: SavedGame) -> Summary:
    match = saved.match
    game, position, table = match.game, match.position, match.position.table
    return Summary(
        id=record_id,
        path=saved.path,
        started=saved.header.started,
        game=game.id,
        base=game.base,
        name=game.name,
        names=table.names,
        totals=position.totals,
        places=places(match) if position.over else (),
        sides=tuple(table.side(seat)[0] for seat in range(len(table.names))),
        winners=tuple(table.names[seat] for seat in sorted(position.winners or ())),
        over=position.over,
        round=table.round,
        entries=sum(bool(step.entries) for step in match.journal.steps),
    )
