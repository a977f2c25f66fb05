"""`show`: look at a saved game."""

import click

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
    match = read_record(Folder(home()).find(record)).match
    if out.as_json:
        out.json(game_fields(match))
    else:
        out.reply(match.submit("show"))
