"""`setup`: the set-up worked out for this table."""

import click

from referee.cli.options import GameOptions, game_options, output_options
from referee.cli.output import Output
from referee.errors import WrongCall
from referee.language.names import clean_names
from referee.rules.setup import check_table_size, numbered_players, seat_players, set_up


@click.command()
@click.argument("words", nargs=-1, metavar="GAME [PLAYER]...")
@click.option("--players", type=int, metavar="N", help="How many are playing, in place of their names.")
@game_options
@output_options
def setup(words: tuple[str, ...], players: int | None, options: GameOptions, out: Output) -> None:
    """Work out the set-up for this table."""
    game, typed = options.load_named(words)
    if players is None and not typed:
        raise WrongCall(
            f"Name the players, or say how many: `referee setup {game.id} --players {game.table_sizes[0]}`."
        )
    if typed and players not in (None, len(typed)):
        raise WrongCall(
            f"That names {len(typed)} but says --players {players}. Give only the names, or only the number."
        )
    check_table_size(game, len(typed) or players or 0)
    worked = set_up(game, seat_players(game, clean_names(typed) or numbered_players(players or 0)))
    if out.as_json:
        deal = worked.deal
        out.json(
            {
                "cards": deal.pack.size,
                "hands": deal.hands,
                "stock": deal.stock,
                "steps": worked.steps,
                "picture": worked.picture,
            }
        )
    else:
        for line in (*worked.steps, *worked.picture):
            out.say(line)
