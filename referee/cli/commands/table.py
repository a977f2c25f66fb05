"""`play`, `score`, `resume` and `rematch`: the commands that open a table."""

import sys
from datetime import datetime

import click

from referee.cli.options import GameOptions, game_options, home, output_options
from referee.cli.output import Output
from referee.cli.piped import run_piped
from referee.language.names import clean_names
from referee.parts.common import LOWEST_WINS, ROUNDS, TARGET
from referee.records.folder import Folder
from referee.records.header import Header
from referee.records.record import OpenRecord
from referee.rules.loading import Change
from referee.rules.setup import seat_players


@click.command()
@click.argument("words", nargs=-1, metavar="GAME PLAYER...")
@click.option("--to", type=int)
@click.option("--rounds", type=int)
@click.option("--lowest-wins", is_flag=True, default=None)
@game_options
@output_options
def play(
    words: tuple[str, ...],
    to: int | None,
    rounds: int | None,
    lowest_wins: bool | None,
    options: GameOptions,
    out: Output,
) -> None:
    """Referee moves and keep score."""
    flags = [
        Change("--to", TARGET.key, to),
        Change("--rounds", ROUNDS.key, rounds),
        Change("--lowest-wins", LOWEST_WINS.key, lowest_wins),
    ]
    game, names = options._replace(
        changes=(*options.changes, *(flag for flag in flags if flag.value is not None))
    ).load_named(words)
    table = seat_players(game, clean_names(names))
    with Folder(home()).start(Header(game, table.names, 0, datetime.now().astimezone(), moves=True)) as record:
        sys.exit(run_piped(record, out))


score = play


@click.command()
@click.argument("record", required=False)
@output_options
def resume(record: str | None, out: Output) -> None:
    """Carry on with the latest game, or a named one."""
    with OpenRecord.resume(Folder(home()).find(record)) as opened:
        sys.exit(run_piped(opened, out))
