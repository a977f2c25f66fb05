"""What follows from an entry, in words. Only a live table needs it, so reopening a record never pays for it."""

from collections.abc import Iterator

from referee.match.position import Position, Progress
from referee.model import Table
from referee.rules.game import Game
from referee.wording import figure


def told_totals(table: Table) -> str:
    totals = (f"{name} {figure(total)}" for name, total in zip(table.names, table.totals, strict=True))
    return f"Totals: {', '.join(totals)}."


def news_of(game: Game, before: Position, progress: Progress) -> Iterator[str]:
    after, line = progress.position, progress.line
    table = after.table
    if line and not progress.moves_on:
        yield told_totals(after.live_table)
    elif line and not line.label:
        yield told_totals(table)
    if losers := after.out[len(before.out) :]:
        yield f"{table.subject(losers, 'is', 'are')} out."
    if not progress.moves_on:
        return
    if (winners := after.winners) is None:
        announced = game.family.announce(table, after.round.deal)
        yield f"Round {table.round}: {announced}" if announced else f"Round {table.round}."
    else:
        who = table.subject(winners, "wins", "win") if winners else "nobody has won"
        yield f"Game over: {who}."
        yield from game.scorer.postscript(table, winners)
