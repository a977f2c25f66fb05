"""`rules`: the rule sheet, or the rules that answer a question."""

from collections.abc import Sequence

import click

from referee.cli.documents import print_document
from referee.cli.options import GameOptions, complete_game, game_options, home, output_options
from referee.cli.output import Output
from referee.cli.rule_sheet import show_from_every_game, show_rule, show_sheet
from referee.errors import WrongCall
from referee.lookup.answers import find_rules
from referee.lookup.naming import game_named, misspelt_game
from referee.lookup.variants import variant_notes
from referee.rules.game import Game, Rule
from referee.rules.shelf import RuleFile, Shelf
from referee.wording import did_you_mean, quoted

_USAGE = """Name a game for its rule sheet, or ask a question:
  referee rules tunk
  referee rules tunk are twos wild
  referee rules what beats a king in war
  referee rules what is a meld
`referee games` lists the games."""


# click would take any word with a minus before it for options, and find `-h` in `-high`.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", nargs=-1, metavar="[GAME] [QUESTION]...", shell_complete=complete_game)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "html"], case_sensitive=False),
    default="text",
    help="html gives a sheet to print.",
)
@game_options
@output_options
def rules(words: tuple[str, ...], form: str, options: GameOptions, out: Output) -> None:
    """Show the rule sheet, or answer a question."""
    _heed_options(words)
    shelf = Shelf(home())
    named = game_named(shelf, words)
    if form == "html":
        file = named.file if named else shelf.split(words)[0]
        if out.as_json or (named and named.question):
            raise WrongCall("`--format html` prints a whole sheet, so it takes a game, but no question or `--json`.")
        _print_page(options.load(file, shelf))
    elif named is None:
        _ask_every_game(out, shelf, words, options)
    elif named.question:
        game = options.load(named.file, shelf)
        found = find_rules(game, named.question)
        if found or named.certain or options != GameOptions():
            _answer(out, game, named.file, found)
        else:
            _ask_every_game(out, shelf, words, options)
    elif out.as_json:
        game = options.load(named.file, shelf)
        out.json({"game": game.id, "rules": [_fields(rule) for rule in game.rules.values()]})
    else:
        show_sheet(out, options.load(named.file, shelf))


def _heed_options(words: Sequence[str]) -> None:
    """A word such as `-5` is part of the question, but `-h` and a misspelt option are not."""
    context = click.get_current_context()
    if "-h" in words:
        click.echo(context.get_help())
        context.exit()
    for word in words:
        if word.startswith("--") and word[2:3].isalpha() and " " not in word:
            known = [name for parameter in context.command.params for name in parameter.opts if name[0] == "-"]
            raise WrongCall(
                f"There is no option {quoted(word)}.{did_you_mean(word, known)} `referee rules --help` lists them."
            )


def _print_page(game: Game) -> None:
    from referee.records.rule_page import rule_page  # Kept off the path of a question.

    print_document(rule_page(game))


def _answer(out: Output, game: Game, file: RuleFile, found: Sequence[Rule]) -> None:
    if out.as_json:
        out.json({"game": game.id, "rules": [_fields(rule, notes=variant_notes(game, rule)) for rule in found]})
    elif not found:
        name = file.id if file.shipped else file.path
        out.say(f"No rule of {game.name} answers that. `referee rules {name}` shows the whole sheet.")
    else:
        show_rule(out, found[0], variant_notes(game, found[0]))
        for rule in found[1:]:
            out.say()
            show_rule(out, rule, source="See also")


def _ask_every_game(out: Output, shelf: Shelf, words: Sequence[str], options: GameOptions) -> None:
    from referee.lookup.every_game import search_every_game  # Kept off the path of a question about one game.

    question = " ".join(words).strip()
    if not question:
        raise WrongCall(_USAGE)
    if meant := misspelt_game(shelf, question.split()):
        raise WrongCall(f"There is no game called {quoted(meant[0])}. Did you mean `{meant[1].id}`?")
    if options != GameOptions():
        raise WrongCall("A variant or a setting belongs to one game, so name the game. `referee games` lists them.")
    found = search_every_game(shelf, home(), question)
    if not found and len(question.split()) == 1:
        shelf.split(words)  # A lone word that no rule has was meant as a game, and this says that it is none.
    if out.as_json:
        answers = [_fields(rule, game=next(iter(games), None), games=list(games)) for rule, games in found]
        out.json({"game": answers[0]["game"] if answers else None, "rules": answers})
    else:
        show_from_every_game(out, found)


def _fields(rule: Rule, **more: object) -> dict[str, object]:
    return {"id": rule.id, "title": rule.title, "text": rule.text, "basis": rule.basis, **more}
