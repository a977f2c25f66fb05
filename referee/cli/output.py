"""Standard output: sentences for people, or JSON for programs."""

import click

from referee.json_text import json_text
from referee.match.reply import Reply


class Output:
    def __init__(self, *, as_json: bool = False, plain: bool = False) -> None:
        self.as_json = as_json
        self.plain = plain

    def json(self, value: object) -> None:
        click.echo(json_text(value))

    def say(self, text: str = "") -> None:
        click.echo(text)

    def warn(self, text: str) -> None:
        click.echo(text, err=True)

    def reply(self, reply: Reply) -> None:
        for line in reply.lines:
            self.say(line)
