"""`show`: look at a saved game."""

import click

from referee.cli.display import show_game
from referee.cli.options import home, output_options
from referee.cli.output import Output
from referee.match.fields import game_fields
from referee.records.folder import Folder
from referee.records.record import read_record


@click.command()
@click.argument("record", required=False)
@output_options
def show(record: str | None, out: Output) -> None:
    """Look at the latest game, or a named one."""
    saved = read_record(Folder(home()).find(record))
    for note in saved.notes:
        out.warn(note)
    if out.as_json:
        out.json(game_fields(saved.match))
    else:
        show_game(out, saved.match)
