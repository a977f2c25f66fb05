"""`rules`: the rule sheet, or the rules that answer a question."""

import click

from referee.cli.options import GameOptions, complete_game, game_options, output_options
from referee.cli.output import Output
from referee.lookup.answers import find_rules


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] [QUESTION]...", shell_complete=complete_game)
@game_options
@output_options
def rules(words: tuple[str, ...], options: GameOptions, out: Output) -> None:
    """Show the rule sheet, or answer a question."""
    game, question = options.load_named(words)
    found = find_rules(game, " ".join(question)) if question else list(game.rules.values())
    if out.as_json:
        out.json(
            {"game": game.id, "rules": [{"id": rule.id, "text": rule.text, "basis": rule.basis} for rule in found]}
        )
    else:
        for rule in found:
            out.say(rule.quotation)
