"""Lines from standard input, answered one by one with nothing asked."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.cli.output import Output
from referee.language.words import is_skipped
from referee.match.fields import reply_fields, state_fields
from referee.model import Verdict

if TYPE_CHECKING:
    from referee.records.record import OpenRecord

STATUS = {Verdict.LEGAL: 0, Verdict.TRUSTED: 0, Verdict.ILLEGAL: 1, Verdict.CONFLICT: 1, Verdict.UNREADABLE: 2}


def input_lines() -> Iterator[str]:
    return (line.strip() for line in sys.stdin if not is_skipped(line))


def run_piped(record: "OpenRecord", out: Output) -> int:
    """Returns the exit status."""
    match, status = record.saved.match, 0
    for line in input_lines():
        reply = match.submit(line)
        status = max(status, STATUS[reply.ruling.verdict])
        if out.as_json:
            out.json({"entry": reply.entry, **reply_fields(reply), **state_fields(match)})
        else:
            out.reply(reply)
        if reply.look == "quit":
            break
    return status
