"""Working out which steps a `fix` replaces, and whether the game still stands after it."""

import re
from collections.abc import Mapping

from referee.errors import Unreadable
from referee.language.grammar import Entries, Grammar
from referee.language.names import Roster
from referee.language.verbs import Role
from referee.match.journal import Journal, Step
from referee.match.lines import read_replacement, split_fixes, step_line
from referee.match.timeline import Timeline
from referee.model import Entry, Ruling, Verdict
from referee.parts.common import CORRECTIONS_RULE

_FIX_ROUND = re.compile(r"\s*fix\s+round\s+([0-9]{1,15})\b:?(.*)", re.IGNORECASE | re.DOTALL)
_USAGE = "Type `fix 2 ENTRY`, `fix 2 nothing` or `fix round 1 RESULT; RESULT`. `log` shows the entries' numbers."


class Unfixable(Exception):
    def __init__(self, ruling: Ruling) -> None:
        super().__init__(ruling.reason)
        self.ruling = ruling


def round_asked_again(text: str) -> int | None:
    """The number in a bare `fix round 3`, which a terminal answers by asking for that round again."""
    found = _FIX_ROUND.fullmatch(text)
    return int(found[1]) if found and not found[2].strip() else None


class Fix:
    """A fix that has been tried on a copy of the timeline. It raises `Unreadable` or `Unfixable` if it cannot stand."""

    def __init__(
        self, wanted: str | Mapping[int, Step], grammar: Grammar, journal: Journal, timeline: Timeline
    ) -> None:
        self._grammar, self._journal, self._old = grammar, journal, timeline
        self.steps = dict(sorted((self._replacements(wanted) if isinstance(wanted, str) else wanted).items()))
        self._check_seats_keep_their_numbers()
        self.timeline = timeline.before(min(self.steps), journal.steps)
        self.rulings: list[Ruling] = []
        self._try()

    def _replacements(self, text: str) -> Mapping[int, Step]:
        if found := _FIX_ROUND.fullmatch(text):
            return self._round_replacements(int(found[1]), found[2])
        fixes = split_fixes(text, self._journal.roster)
        if not fixes:
            raise Unreadable(_USAGE)
        count = len(self._journal.steps)
        for place in fixes:
            if not 0 <= place < count:
                known = (
                    f"They run from 1 to {count}, and `log` shows them." if count else "Nothing has been entered yet."
                )
                raise Unreadable(f"There is no entry {place + 1}. {known}")
        return {place: Step(self._read_at(place, said)) for place, said in fixes.items()}

    def _read_at(self, place: int, text: str) -> Entries:
        """By today's names or else those of the time, and for the players who were in at the time."""
        table = self._old.before(place, self._journal.steps).position.table
        try:
            return read_replacement(text, self._grammar, Roster(self._journal.roster.names, table.playing))
        except Unreadable:
            return read_replacement(text, self._grammar, Roster(table.names, table.playing))

    def _round_replacements(self, number: int, text: str) -> Mapping[int, Step]:
        steps = self._journal.steps
        places = [place for place, trace in enumerate(self._old.traces) if trace.round == number]
        results = {place: list(steps[place].entries) for place in places if self._are_results(steps[place].entries)}
        if not results:
            raise Unreadable(
                f"Round {number} has no results to fix. `log` shows the entries, and `fix N ENTRY` replaces one."
            )
        if not text.strip():
            raise Unreadable(f"Give the right results too, apart by semicolons: `fix round {number} RESULT; RESULT`.")
        given = self._read_at(min(results), text)
        if not self._are_results(given) or any(entry.seat is None for entry in given):
            raise Unreadable("`fix round` takes results, each with its player's name. For a move, use `fix N ENTRY`.")
        self._put_in_place(given, results)
        changed = {
            place: Step(tuple(entries)) for place, entries in results.items() if tuple(entries) != steps[place].entries
        }
        return changed or {max(results): Step(tuple(results[max(results)]))}

    def _put_in_place(self, given: Entries, results: dict[int, list[Entry]]) -> None:
        """Each takes the place of that player's result; failing that, of the one result that scored the round."""
        free = [(place, index) for place, entries in results.items() for index in range(len(entries))]
        for entry in given:
            topic = self._topic(entry)
            alike = [(place, index) for place, index in free if self._topic(results[place][index]) == topic]
            spots = [(place, index) for place, index in alike if results[place][index].seat == entry.seat]
            alone = len(alike) == 1 == sum(self._topic(other) == topic for other in given)
            if not spots and alone and self._old.traces[alike[0][0]].line:
                spots = alike
            if spots:
                place, index = spots[-1]
                results[place][index] = entry
                free.remove((place, index))
            else:
                results[max(results)].append(entry)

    def _topic(self, entry: Entry) -> str:
        return self._grammar.verbs[entry.verb].topic

    def _are_results(self, entries: Entries) -> bool:
        return bool(entries) and self._grammar.verbs[entries[0].verb].role is Role.RESULT

    def _check_seats_keep_their_numbers(self) -> None:
        joins = [place for place, step in enumerate(self._journal.steps) if _is_join(step)]
        for place, step in self.steps.items():
            if _is_join(step) != (place in joins) and joins and joins[-1] > place:
                reason = f"Entry {joins[-1] + 1} seats a later player, whose place would change. Use `leave` instead."
                raise Unfixable(Ruling(Verdict.CONFLICT, reason, CORRECTIONS_RULE, (joins[-1] + 1,)))

    def _try(self) -> None:
        steps = [self.steps.get(place, step) for place, step in enumerate(self._journal.steps)]
        for place, judgement in self.timeline.follow(steps):
            ruling = judgement.ruling
            if place in self.steps:
                if not ruling.verdict.accepted:
                    raise Unfixable(ruling)
                self.steps[place] = Step(judgement.entries)
                self.rulings.append(ruling)
            elif not ruling.verdict.accepted and not self._never_led_anywhere(place, judgement.progress is None):
                said = step_line(steps[place], self._grammar, self._journal.roster, hide_secrets=True)
                reason = (
                    f"Nothing is changed, because entry {place + 1} (`{said}`) could not then stand. {ruling.reason} "
                    "Fix both in one line, apart by a semicolon, or `undo` back to it."
                )
                raise Unfixable(Ruling(Verdict.CONFLICT, reason, ruling.rule or CORRECTIONS_RULE, (place + 1,)))

    def _never_led_anywhere(self, place: int, leads_nowhere: bool) -> bool:
        """A stored step that this release cannot carry out is not the fix's fault."""
        steps = self._journal.steps
        if not (leads_nowhere and steps[place].overruled):
            return False
        _, judgement = next(self._old.before(place, steps).follow(steps))
        return judgement.progress is None


def _is_join(step: Step) -> bool:
    return bool(step.entries) and step.entries[0].verb == "join"
