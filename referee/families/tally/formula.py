"""A race for secret goals.

Until the game is over, nothing said here depends on a formula's parts, apart from whether all three are met.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from referee.errors import Unreadable
from referee.families.none import Cardless
from referee.language.verbs import By, claim, move
from referee.model import Deal, Prompt, Seat, Table
from referee.parts.common import RESULTS_RULE, ROUNDS, TARGET
from referee.parts.findings import Findings
from referee.parts.hearing import Hearing
from referee.parts.part import Fact, Impossible
from referee.settings import Setting, Whole

TOTAL_RULE = "total"
ONE_FORMULA_RULE = "one-formula"
FLOOR_RULE = "floor"
PARTS_RULE = "parts"

DOLLARS_A_POINT = 1_000
TARGET_FOR_TWO = 100
STARTING_MONEY = Setting("play.money", Whole(), 0, "Dollars that each player starts with")

# The examples use a formula that nobody would choose, so that none seems to have been given away.
_THREE_PARTS = "formula {money:number} {fame:number} {happiness:number}"


class Fortune(NamedTuple):
    """What a player has, or is aiming for."""

    dollars: int
    fame: int = 0
    happiness: int = 0

    @property
    def points(self) -> int:
        return self.dollars // DOLLARS_A_POINT + self.fame + self.happiness

    def __str__(self) -> str:
        return f"${self.dollars:,}, {self.fame} fame and {self.happiness} happiness"


class Career(NamedTuple):
    fortune: Fortune
    formula: Fortune | None = None
    # The entry that set the formula.
    entry: int = 0

    @property
    def succeeds(self) -> bool:
        return self.formula is not None and all(has >= aim for has, aim in zip(self.fortune, self.formula, strict=True))


class Race(NamedTuple):
    careers: tuple[Career, ...]
    # A gain or a loss has been entered, so the table is keeping its tally here.
    under_way: bool = False


_AMOUNTS = (
    "{points:number} {part:fame|happiness}",
    "{dollars:money}",
    "{dollars:number} dollars",
    "{money:number} money",
    "{points:number}",
)


def _amounts(verb: str) -> tuple[str, ...]:
    return tuple(f"{verb} {amount}" for amount in _AMOUNTS)


class Formula(Cardless[Race]):
    """Each player races for a secret mix of money, fame and happiness."""

    declares = (STARTING_MONEY,)
    cites = (TOTAL_RULE, ONE_FORMULA_RULE, FLOOR_RULE, PARTS_RULE)

    def check_settings(self) -> None:
        if not self.settings[TARGET]:
            raise Impossible(TARGET, "is what each formula adds up to, so it must be at least 1.")

    def facts(self) -> Mapping[str, Fact]:
        return {"starting_money": Fact(f"${self.settings[STARTING_MONEY]:,}", (STARTING_MONEY,))}

    def setup_facts(self, table: Table, deal: Deal) -> Mapping[str, str]:
        short = len(table.playing) == 2 and self.settings[TARGET] < TARGET_FOR_TWO
        return {"for_two": f"For two players {TARGET_FOR_TWO} is suggested: `--to {TARGET_FOR_TWO}`." if short else ""}

    def announce(self, table: Table, deal: Deal) -> str:
        return f"Everybody sets a secret formula that adds up to {self.settings[TARGET]}."

    def first_tally(self, table: Table) -> int:
        return Fortune(self.settings[STARTING_MONEY]).points

    def new_board(self, table: Table, deal: Deal) -> Race:
        return Race((Career(Fortune(self.settings[STARTING_MONEY])),) * len(table.names))

    def unknown_board(self, now: Hearing[Race]) -> Race:
        """The tally is the score, and the formulas have not changed."""
        return now.board

    def check_finish(self, now: Hearing[Race]) -> None:
        if now.board.under_way and not now.missed and now.board.careers[now.seat].formula:
            now.conflict(RESULTS_RULE, f"By the tally so far, {now.name} has not met every part of the formula.")
        now.tally[now.seat] = max(now.tally[now.seat], self.settings[TARGET])
        now.say(f"{now.name} has met the formula, which takes a total of at least {self.settings[TARGET]}.")

    @move(
        _THREE_PARTS,
        example="Ann formula 1 1 58",
        help="set a secret formula: money, fame, happiness",
        by=By.NAMED,
        secret=True,
    )
    def formula(self, now: Hearing[Race], money: int, fame: int, happiness: int) -> None:
        career = now.board.careers[now.seat]
        if career.formula:
            reason = f"{now.name}'s formula is already set. If it was mistyped, use `undo` or `fix {career.entry}`."
            now.illegal(ONE_FORMULA_RULE, reason)
        self._check_total(now, money + fame + happiness)
        now.say(f"{now.name}'s formula is set, and stays secret.")
        self._update(now, Career(career.fortune, Fortune(money * DOLLARS_A_POINT, fame, happiness), now.entry))

    @move(*_amounts("gains|gets|earns"), example="Ann gains 4 fame", help="add fame, happiness or $3,000", by=By.NAMED)
    def gain(self, now: Hearing[Race], **amount: Any) -> None:
        part, change = _read_amount(now, **amount)
        self._set_part(now, part, _held(now, part) + change)

    @move(*_amounts("loses|pays|spends"), example="Ann loses 2 happiness", help="take some away", by=By.NAMED)
    def lose(self, now: Hearing[Race], **amount: Any) -> None:
        part, change = _read_amount(now, **amount)
        if change > _held(now, part):
            now.say("Nothing falls below 0.", FLOOR_RULE)
        self._set_part(now, part, max(0, _held(now, part) - change))

    @move(*_amounts("has"), example="Ann has $4,500", help="say what one part now stands at", by=By.NAMED)
    def has(self, now: Hearing[Race], **amount: Any) -> None:
        self._set_part(now, *_read_amount(now, **amount))

    @claim(_THREE_PARTS, example="formula 1 1 58", help="is this a proper formula?", secret=True)
    def check_formula(self, findings: Findings, money: int, fame: int, happiness: int) -> None:
        self._check_total(findings, money + fame + happiness)
        findings.say(f"That adds up to {self.settings[TARGET]}, so it is a proper formula.", TOTAL_RULE)

    def first_prompt(self, now: Hearing[Race]) -> Prompt | None:
        """A table that has begun without formulas is not asked again."""
        waiting = _without_formula(now)
        if not waiting or now.board.under_way or now.missed:
            return None
        label = f"{now.names[waiting[0]]}'s formula: money, fame, happiness ({self.settings[TARGET]} in all)"
        return Prompt(label, "formula", waiting[0], secret=True)

    def prompt(self, now: Hearing[Race]) -> Prompt:
        return Prompt("Who gains or loses what?", asks_who=True)

    def status(self, now: Hearing[Race]) -> tuple[str, ...]:
        said = [f"{now.names[seat]} has {now.board.careers[seat].fortune}." for seat in now.table.playing]
        waiting = _without_formula(now)
        return (*said, f"No formula is set for {now.table.named(waiting)}.") if waiting else tuple(said)

    def _check_total(self, findings: Findings, total: int) -> None:
        """Even a wrong sum would give away the formula that the player types next."""
        if total != self.settings[TARGET]:
            reason = f"Money, fame and happiness must add up to {self.settings[TARGET]}. Choose three that do."
            findings.illegal(TOTAL_RULE, reason)

    def _set_part(self, now: Hearing[Race], part: str, amount: int) -> None:
        career = now.board.careers[now.seat]
        career = career._replace(fortune=career.fortune._replace(**{part: amount}))
        now.say(f"{now.name} has {career.fortune}.")
        now.board = now.board._replace(under_way=True)
        self._update(now, career)

    def _update(self, now: Hearing[Race], career: Career) -> None:
        careers = list(now.board.careers)
        careers[now.seat] = career
        now.board = now.board._replace(careers=tuple(careers))
        now.tally[now.seat] = career.fortune.points
        if not career.succeeds:
            return
        now.say(f"That meets {now.name}'s formula.", PARTS_RULE)
        now.win(now.seat)
        # The win may come of a typing slip that is then undone, so no formula is shown unasked.
        if not self.settings[ROUNDS]:
            now.say("`log` now shows everybody's.")


def _read_amount(
    now: Hearing[Race], points: int = 0, part: str = "", dollars: int | None = None, money: int | None = None
) -> tuple[str, int]:
    """The field of `Fortune` that is meant, and the amount."""
    if part:
        return part, points
    if dollars is not None:
        return "dollars", dollars
    # `3 money` is in points, as in a formula, but `500 money` is far more likely to be dollars.
    if money is not None and money <= TARGET_FOR_TWO:
        now.restate(now.heard.verb, dollars=money * DOLLARS_A_POINT)
        return "dollars", money * DOLLARS_A_POINT
    raise Unreadable("How much of what? Type it like `4 fame`, `2 happiness` or `$3,000`.")


def _held(now: Hearing[Race], part: str) -> int:
    held: int = getattr(now.board.careers[now.seat].fortune, part)
    return held


def _without_formula(now: Hearing[Race]) -> list[Seat]:
    return [seat for seat in now.table.playing if now.board.careers[seat].formula is None]
