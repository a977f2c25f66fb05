"""Closing one round, and opening the next or ending the game."""

from collections.abc import Mapping

from referee.match.position import Position, Progress, SheetLine
from referee.model import Points, Score, Seat, Table
from referee.rules.game import Game
from referee.scoring.endings import Outcome
from referee.wording import figure


def opening(game: Game, table: Table) -> Position:
    return Position(table, game.family.start(table))


def with_points(table: Table, points: Mapping[Seat, Points]) -> Table:
    return table._replace(totals=tuple(total + points.get(seat, 0) for seat, total in enumerate(table.totals)))


def last_played(table: Table) -> Table:
    """A game that ends between rounds ends at the round before."""
    return table._replace(round=max(1, table.round - 1))


def told_totals(table: Table) -> str:
    return (
        "Totals: "
        + ", ".join(f"{name} {figure(total)}" for name, total in zip(table.names, table.totals, strict=True))
        + "."
    )


def start_round(game: Game, position: Position, table: Table) -> Progress:
    fresh = game.family.start(table)
    announced = game.family.announce(table, fresh.deal)
    news = (f"Round {table.round}: {announced}" if announced else f"Round {table.round}.",)
    return Progress(Position(table, fresh, position.out, position.left, encore=position.encore), news=news)


def close_round(game: Game, position: Position, score: Score, outcome: Outcome | None = None) -> Progress:
    """Put the score on the sheet and go on. `outcome` is given when the table has ended the game itself."""
    if score.unplayed:
        return finish(game, position, last_played(position.table), score.winners, position.table)
    table = with_points(position.table, score.points)
    if score.carried:
        table = table._replace(carried={**table.carried, **score.carried})
    line = SheetLine(table.round, score.points, notes=score.notes, winners=score.winners)
    losers, winners = outcome or game.ending.after_round(table, score)
    news = [told_totals(table)]
    if losers:
        staying = tuple(seat for seat in table.playing if seat not in losers)
        table, position = table._replace(playing=staying or table.playing), position._replace(out=position.out + losers)
        news.append(f"{table.named(losers)} {'is' if len(losers) == 1 else 'are'} out.")
    keeps_deal = score.same_dealer and table.dealer in table.playing
    sequel = table._replace(round=table.round + 1, dealer=table.dealer if keeps_deal else table.after(table.dealer))
    if position.encore and outcome is None and not score.same_dealer:
        winners = game.ending.leaders(table)
    after = start_round(game, position, sequel) if winners is None else finish(game, position, table, winners, sequel)
    return Progress(after.position, line, (*news, *after.news))


def finish(game: Game, position: Position, table: Table, winners: tuple[Seat, ...], sequel: Table) -> Progress:
    last = position.round._replace(turn=None, closed=True, tally=(0,) * len(table.names))
    who = f"{table.named(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "nobody has won"
    news = (f"Game over: {who}.", *game.scorer.postscript(table, winners))
    return Progress(Position(table, last, position.out, position.left, winners, sequel), news=news)
