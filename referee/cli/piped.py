"""Lines from standard input, answered one by one with nothing asked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from referee.cli.input_stream import arrivals
from referee.cli.output import Output
from referee.errors import FileTrouble
from referee.match.fields import Fields, reply_fields, state_fields
from referee.match.reply import Reply
from referee.model import Ruling, Verdict

if TYPE_CHECKING:
    from referee.match.match import Match
    from referee.records.record import OpenRecord

STATUS = {Verdict.LEGAL: 0, Verdict.TRUSTED: 0, Verdict.ILLEGAL: 1, Verdict.CONFLICT: 1, Verdict.UNREADABLE: 2}
_LINES_TO_A_SYNC = 256


class _Answer(NamedTuple):
    reply: Reply
    # The game as it stood after the line.
    state: Fields
    status: int


def input_lines() -> Iterator[str]:
    return chain.from_iterable(arrivals())


def run_piped(record: OpenRecord, out: Output) -> int:
    """Returns the exit status."""
    for note in record.saved.notes:
        out.warn(note)
    worst = 0
    for reply, state, status in _answers(record):
        worst = max(worst, status)
        if status == FileTrouble.status:
            out.warn(reply.ruling.reason)
        if out.as_json:
            out.json({"entry": reply.entry, **reply_fields(reply), **state})
        elif status != FileTrouble.status:
            out.reply(reply)
        if reply.look == "quit":
            break
    return worst


def _answers(record: OpenRecord) -> Iterator[_Answer]:
    """Each is given only once its line is on the disk."""
    for arrived in arrivals():
        for start in range(0, len(arrived), _LINES_TO_A_SYNC):
            lines = arrived[start : start + _LINES_TO_A_SYNC]
            together = _with_one_sync(record, lines) if len(lines) > 1 else []
            yield from together or (_answer(record.saved.match, line) for line in lines)


def _with_one_sync(record: OpenRecord, lines: Sequence[str]) -> list[_Answer]:
    """Nothing if they could not all be written. Taken singly, they will then show which can."""
    answers = []
    try:
        with record.one_sync():
            for line in lines:
                answers.append(_answer(record.saved.match, line))
                if answers[-1].reply.look == "quit":
                    break
    except FileTrouble:
        return []
    return answers


def _answer(match: Match, line: str) -> _Answer:
    try:
        reply = match.submit(line)
    except FileTrouble as trouble:
        unsaved = Ruling(Verdict.UNREADABLE, str(trouble), details={"saved": False})
        return _Answer(Reply(unsaved), state_fields(match), trouble.status)
    return _Answer(reply, state_fields(match), STATUS[reply.ruling.verdict])
