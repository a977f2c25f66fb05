"""The `referee` command. A subcommand's module is imported only when it is called."""

import sys
from importlib import import_module
from typing import NoReturn

import click

from referee.errors import RefereeError

# Each command, and its module in `referee.cli.commands`.
COMMANDS = {
    "games": "games",
    "rules": "rules",
    "setup": "setup",
    "check": "claims",
    "count": "claims",
    "play": "table",
    "score": "table",
    "resume": "table",
    "rematch": "table",
    "show": "show",
    "history": "history",
    "stats": "stats",
    "players": "players",
    "forget": "history",
    "export": "export",
    "ruleset": "ruleset",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"referee.cli.commands.{COMMANDS[cmd_name]}"), cmd_name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
def referee() -> None:
    """A referee and scorekeeper for people who play with real cards."""


def main() -> NoReturn:
    try:
        referee(prog_name="referee")
    except RefereeError as error:
        click.echo(str(error), err=True)
        sys.exit(error.status)
    sys.exit(0)
