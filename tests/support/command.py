"""Running `referee` in this process, as a shell would run it."""

import io
import json
import shlex
import sys
from typing import NamedTuple
from unittest.mock import patch

from referee.cli.main import main


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(arguments, stdin=""):
    """`arguments` is a list, or a line to be split as a shell would. `stdin` is text or bytes."""
    words = shlex.split(arguments) if isinstance(arguments, str) else [str(word) for word in arguments]
    typed = io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin)
    streams = {
        "stdin": io.TextIOWrapper(io.BufferedReader(typed), encoding="utf-8"),
        "stdout": io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True),
        "stderr": io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True),
    }
    with patch.multiple(sys, argv=["referee", *words], **streams):
        try:
            main()
        except SystemExit as stopped:
            status = stopped.code or 0
    return Finished(status, *(streams[name].buffer.getvalue().decode() for name in ("stdout", "stderr")))
