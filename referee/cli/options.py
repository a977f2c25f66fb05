"""The options that many commands share."""

import os
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

import click

from referee.cli.output import Output
from referee.parts.common import PACKS
from referee.rules.game import Game
from referee.rules.loading import Change, load_game, read_change
from referee.rules.shelf import RuleFile, Shelf

Command = Callable[..., Any]


def home() -> str:
    """The folder of saved games and house rules."""
    return os.environ.get("REFEREE_HOME") or click.get_app_dir("referee")


class GameOptions(NamedTuple):
    variants: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()

    def load(self, file: RuleFile, shelf: Shelf | None = None) -> Game:
        return load_game(shelf or Shelf(home()), file, self.variants, self.changes)

    def load_named(self, words: Sequence[str]) -> tuple[Game, list[str]]:
        """The game that the first words name, and the words after it."""
        shelf = Shelf(home())
        file, rest = shelf.split(words)
        return self.load(file, shelf), rest


def output_options(command: Command) -> Command:
    """Adds `--json` and `--plain`, and passes the command an `Output` as `out`."""

    @click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
    @click.option("--plain", is_flag=True, help="Cards in words, and no boxes or colour.")
    @wraps(command)
    def with_output(as_json: bool, plain: bool, **others: Any) -> Any:
        return command(out=Output(as_json=as_json, plain=plain), **others)

    return with_output


def game_options(command: Command) -> Command:
    """Adds `--variant`, `--set` and `--packs`, and passes the command `GameOptions` as `options`."""

    @click.option("--variant", "variants", multiple=True, metavar="NAME", help="Play a variant. May be repeated.")
    @click.option("--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Change a setting. May be repeated.")
    @click.option("--packs", type=int, metavar="N", help="How many packs to use.")
    @wraps(command)
    def with_game(variants: tuple[str, ...], assignments: tuple[str, ...], packs: int | None, **others: Any) -> Any:
        changes = [read_change(assignment) for assignment in assignments]
        changes += [] if packs is None else [Change("--packs", PACKS.key, packs)]
        return command(options=GameOptions(variants, tuple(changes)), **others)

    return with_game
