"""`check` and `count`: one question, with no game in progress."""

import sys
from collections.abc import Callable

import click

from referee.cli.options import GameOptions, complete_game, game_options, output_options
from referee.cli.output import Output
from referee.cli.piped import STATUS, input_lines
from referee.match.claims import Claims
from referee.match.fields import reply_fields
from referee.match.reply import reply_to
from referee.model import Ruling
from referee.rules.game import Game


@click.command()
@click.argument("words", nargs=-1, metavar="GAME CLAIM...", shell_complete=complete_game)
@game_options
@output_options
def check(words: tuple[str, ...], options: GameOptions, out: Output) -> None:
    """Settle one dispute, such as `check go-boom 9c on 7h`.

    With - for the claim, each line of standard input is answered.
    """
    game, claim = options.load_named(words)
    _answer_each(game, Claims(game).check, claim, out)


@click.command()
@click.argument("words", nargs=-1, metavar="GAME CARD...", shell_complete=complete_game)
@game_options
@output_options
def count(words: tuple[str, ...], options: GameOptions, out: Output) -> None:
    """Add up some cards, such as `count go-boom K 5 A`.

    With - for the cards, each line of standard input is answered.
    """
    game, cards = options.load_named(words)
    claims = Claims(game)
    claims.check_countable()
    _answer_each(game, claims.count, cards, out)


def _answer_each(game: Game, rule_on: Callable[[str], Ruling], words: list[str], out: Output) -> None:
    status = 0
    for line in input_lines() if words == ["-"] else [" ".join(words)]:
        reply = reply_to(game, rule_on(line))
        status = max(status, STATUS[reply.ruling.verdict])
        if out.as_json:
            out.json(reply_fields(reply))
        else:
            out.reply(reply)
    sys.exit(status)
