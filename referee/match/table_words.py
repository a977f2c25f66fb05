"""The table words that are entries: each is numbered and recorded, and can be undone."""

from typing import Any

from referee.knowledge import Hand, Seen
from referee.language.names import clean_name
from referee.language.verbs import table_word
from referee.match.position import Position, Progress, SheetLine
from referee.match.rounds import close_round, finish, last_played, start_round, with_points
from referee.model import Points, Score, Seat, Table
from referee.parts.common import END_RULE, FEWEST_PLAYERS, FOUL_POINTS, FOUL_RULE, PLAYERS_RULE
from referee.parts.hearing import Hearing
from referee.rules.game import Game
from referee.rules.setup import deal_fault, table_size_fault
from referee.scoring.endings import Outcome
from referee.wording import counted

# They change who sits at the table, and so how later lines are read.
SEATING_WORDS = ("join", "rename")
AFTER_THE_END = ("again", "rename", "end_for")


class TableWords:
    """A table word that is refused cannot be overruled, so each objection halts."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @table_word(
        "foul {player:player} {points:amount} [points]",
        "foul {player:player}",
        example="foul Bob 10",
        help="note a foul, with the game's penalty or these points",
    )
    def foul(self, now: Hearing[Any], position: Position, player: Seat, points: Points | None = None) -> Progress:
        table = position.table
        now.require_playing(player)
        cost = self.game.settings[FOUL_POINTS] if points is None else max(points, -points)
        now.restate("foul", player=player, points=cost)
        if not cost:
            now.say(f"A foul by {now.names[player]} is noted, with no penalty.", FOUL_RULE)
            return Progress(position)
        change = dict.fromkeys(table.side(player), cost if self.game.ending.lowest_wins else -cost)
        now.say(f"A foul by {now.names[player]} costs {counted(cost, self.game.scorer.unit)}.", FOUL_RULE)
        after = position._replace(table=with_points(table, change))
        return Progress(after, SheetLine(table.round, change, "foul"))

    @table_word("missed", example="missed", help="moves went by unentered: pick up from the next entry")
    def missed(self, now: Hearing[Any], position: Position) -> Progress:
        now.board = self.game.family.unknown_board(now)
        now.turn = now.table.playing[0] if len(now.table.playing) == 1 else None
        now.hands = [Hand() for _ in now.hands]
        now.stock, now.seen, now.missed = None, Seen(), True
        now.say("The score stands, and the moves so far are forgotten. Name the player in the next entry.")
        return Progress(position._replace(round=now.after()))

    @table_word("dealer {player:player}", example="dealer Bob", help="correct who deals this round")
    def dealer(self, now: Hearing[Any], position: Position, player: Seat) -> Progress:
        now.require_playing(player)
        table, current = position.table._replace(dealer=player), position.round
        fresh = self.game.family.start(table)
        if current == self.game.family.start(position.table):
            current = fresh
        elif not current.moved and not current.missed:
            turn = fresh.turn if current.turn == self.game.family.first_turn(position.table) else current.turn
            current = current._replace(deal=fresh.deal, hands=fresh.hands, turn=turn)
        elif fresh.deal != current.deal:
            current = current._replace(hands=tuple(hand._replace(size=None) for hand in current.hands))
        announced = "" if current.moved else self.game.family.announce(table, fresh.deal)
        now.say(announced or f"{now.names[player]} is the dealer.")
        return Progress(position._replace(table=table, round=current))

    @table_word(
        "join {name:name} with {points:amount} [points]",
        "join {name:name}",
        example="join Eve with 20",
        help="seat a newcomer between rounds",
    )
    def join(self, now: Hearing[Any], position: Position, name: str, points: Points = 0) -> Progress:
        old = position.table
        name, seat = clean_name(name, old.names), len(old.names)
        now.restate("join", name=name, points=points)
        table = old._replace(names=(*old.names, name), playing=(*old.playing, seat), totals=(*old.totals, points))
        too_many = len(table.playing) > self.game.table_sizes[-1] or table.partners
        self._check_seating(now, position, table, table_size_fault(self.game, len(table.playing)) if too_many else "")
        now.say(f"{name} joins with {counted(points, self.game.scorer.unit)}, and sits last.")
        started = start_round(self.game, position, table)
        return started._replace(line=SheetLine(table.round, {seat: points}, "joins") if points else None)

    @table_word(
        "leave {player:player}", "{player:player} leaves", example="leave Bob", help="a player leaves, between rounds"
    )
    def leave(self, now: Hearing[Any], position: Position, player: Seat) -> Progress:
        now.require_playing(player)
        old = position.table
        table = old._replace(playing=tuple(seat for seat in old.playing if seat != player))
        fewest = self.game.ending.fewest_players(self.game.settings[FEWEST_PLAYERS])
        too_few = len(table.playing) < fewest or table.partners
        self._check_seating(now, position, table, table_size_fault(self.game, len(table.playing)) if too_few else "")
        now.say(f"{now.names[player]} leaves, keeps a column on the sheet, and cannot win.")
        table = table._replace(dealer=table.after(player) if old.dealer == player else old.dealer)
        position = position._replace(left=(*position.left, player))
        if len(table.playing) == 1 < self.game.settings[FEWEST_PLAYERS]:
            return finish(position, last_played(table), table.playing, table)
        return start_round(self.game, position, table)

    @table_word("rename {player:player} [to] {name:name}", example="rename Bob: Rob", help="correct a name")
    def rename(self, now: Hearing[Any], position: Position, player: Seat, name: str) -> Progress:
        names = list(now.names)
        names[player] = clean_name(name, names[:player] + names[player + 1 :])
        now.restate("rename", player=player, name=names[player])
        now.say(f"{now.names[player]} is now {names[player]}.")
        sequel = position.sequel and position.sequel._replace(names=tuple(names))
        return Progress(position._replace(table=position.table._replace(names=tuple(names)), sequel=sequel))

    @table_word("end", example="end", help="stop here, and name the winners")
    def end(self, now: Hearing[Any], position: Position) -> Progress:
        return self._stop(now, position, None)

    @table_word(
        "end {player:player} wins", example="end Ann wins", help="stop here, with the winner that the table chose"
    )
    def end_for(self, now: Hearing[Any], position: Position, player: Seat) -> Progress:
        if player in position.left:
            now.illegal(END_RULE, f"{now.names[player]} has left, and cannot win. Name another player, or type `end`.")
            now.halt()
        if position.sequel:
            now.say("The table has chosen its winner.")
            return finish(position, position.table, position.table.side(player), position.sequel)
        return self._stop(now, position, position.table.side(player))

    @table_word("again", example="again", help="one more round, after a game for points has ended")
    def again(self, now: Hearing[Any], position: Position) -> Progress:
        table = position.sequel
        if table is None:
            now.illegal(END_RULE, "The game is not over yet, so just play on.")
            now.halt()
        if not self.game.ending.allows_again() or len(table.playing) < min(2, self.game.settings[FEWEST_PLAYERS]):
            now.illegal(END_RULE, "This game cannot go on for another round. `referee rematch` starts a new one.")
            now.halt()
        now.say("One more round.")
        # Players who all went out together come back for it.
        out = tuple(seat for seat in position.out if seat not in table.playing)
        return start_round(self.game, position._replace(encore=True, out=out), table)

    def _stop(self, now: Hearing[Any], position: Position, chosen: tuple[Seat, ...] | None) -> Progress:
        game, table = self.game, position.table
        score = game.family.cut_short(now) or game.scorer.cut_short(now)
        if score is None and any(tally != game.family.first_tally(table) for tally in _tallies(position)):
            score = Score(dict(zip(table.playing, _tallies(position), strict=True)))
        if score is None:
            now.say("The game stops here." if position.between_rounds else "The unfinished round is dropped.")
            return finish(position, last_played(table), chosen or game.ending.leaders(table), table)
        now.say("The game stops here.")
        winners = score.winners if score.decisive else game.ending.leaders(with_points(table, score.points))
        return close_round(game, position, score, Outcome(winners=chosen or winners))

    def _check_seating(self, now: Hearing[Any], position: Position, table: Table, size_fault: str) -> None:
        if not position.between_rounds:
            now.illegal(PLAYERS_RULE, "Players join and leave between rounds. Finish this round first.")
        elif fault := size_fault or deal_fault(self.game, table):
            now.illegal(PLAYERS_RULE, f"{fault} Type `end`, and start a new game for the new table.")
        if now.refused:
            now.halt()


def _tallies(position: Position) -> list[int]:
    return [position.round.tally[seat] for seat in position.table.playing]
