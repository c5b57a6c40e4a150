"""Book-keeping: how far a sum can move, whatever the order of the moves.

Count how often each rule is applied. Those counts must leave every cell within its span, which is a linear
programme. Its size does not depend on how many coins there are.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from math import floor

from stonelaw.proof.cases import ENDLESS, Box, Span, Sum, Test
from stonelaw.proof.limits import Budget
from stonelaw.proof.rulebook import Rule, Rulebook
from stonelaw.proof.simplex import maximum

_Terms = tuple[tuple[int, int], ...]


class Accounts:
    def __init__(self, book: Rulebook, budget: Budget) -> None:
        self._book, self._budget = book, budget
        self._most: dict[tuple[_Terms, frozenset[Rule]], int] = {}

    def most(self, terms: _Terms, without: frozenset[Rule] = frozenset()) -> int:
        """No reachable state has a greater weighted sum of these cells."""
        if (terms, without) not in self._most:
            objective: dict[Rule, int] = {}
            for cell, weight in terms:
                for rule, gain in self._pushes(cell, weight, max, without).items():
                    objective[rule] = objective.get(rule, 0) + gain
            gain_at_most = self._solve(objective, without, {cell for cell, _ in terms})
            start = sum(weight * self._book.start[cell] for cell, weight in terms)
            self._most[terms, without] = ENDLESS if gain_at_most is None else start + gain_at_most
        return self._most[terms, without]

    def rules_out(self, test: Test) -> bool:
        """True only if no reachable state passes."""
        book = self._book
        if not book.allows(test.box):
            return True
        demands = list(test.sums)
        for cell, (low, high) in test.box.items():
            if not book.is_place(cell):
                demands += [Sum(((cell, -1),), -low), Sum(((cell, 1),), high)]
        spoilers = frozenset(self.spoilers(test.box))
        for demand in demands:
            terms, least = demand.negated().terms, -demand.most
            unmet = sum(weight * book.start[cell] for cell, weight in terms) < least
            if unmet and (self.most(terms) < least or (spoilers and self.most(terms, spoilers) < least)):
                return True
        return False

    def spoilers(self, box: Box) -> Iterator[Rule]:
        """The rules after which the box is out of reach for good."""
        book = self._book
        for cell, (low, high) in box.items():
            down, up = book.drift[cell]
            for rule in book.writers[cell] if not (down and up) else ():
                lowest, highest = map(rule.changes[cell].of, book.span_before(rule, cell))
                if (not down and lowest > high) or (not up and highest < low):
                    yield rule

    def may_gain(self, rules: Collection[Rule], restored: Iterable[int]) -> bool:
        """Whether some mix of these rules puts these cells back and fills the player's purse."""
        book, columns = self._book, {rule: index for index, rule in enumerate(rules)}
        limits = [
            (
                {
                    columns[rule]: push
                    for rule, push in self._pushes(cell, sign, min).items()
                    if rule in columns
                },
                0,
            )
            for cell in restored
            for sign in (1, -1)
        ]
        gains = {index: book.shifts(rule, book.purse)[1] for rule, index in columns.items()}
        return maximum(gains, limits, self._budget) is None

    def _pushes(
        self, cell: int, weight: int, pick: Callable[[int, int], int], without: frozenset[Rule] = frozenset()
    ) -> dict[Rule, int]:
        """By rule: the most, or the least, that it adds to a multiple of a cell."""
        self._budget.spend(len(self._book.writers[cell]))
        shifts = ((rule, self._book.shifts(rule, cell)) for rule in self._book.writers[cell])
        return {
            rule: pick(weight * low, weight * high) for rule, (low, high) in shifts if rule not in without
        }

    def _solve(self, objective: Mapping[Rule, int], without: frozenset[Rule], asked: set[int]) -> int | None:
        """Only the rules that help, or that ease a limit on those that help, are worth a column."""
        book = self._book
        useful = [rule for rule, gain in objective.items() if gain > 0]
        columns = {rule: index for index, rule in enumerate(useful)}
        limits: dict[tuple[int, int], tuple[dict[Rule, int], int]] = {}
        for rule in useful:
            for cell in rule.changes:
                # Leaving a limit out is always safe, and these two would tie every quest to every other.
                if book.is_place(cell) or (cell == book.purse and cell not in asked):
                    continue
                sign, room = _pressed(book.shifts(rule, cell), book.spans[cell], book.start[cell])
                if sign and (cell, sign) not in limits:
                    pushes = self._pushes(cell, sign, min, without)
                    limits[cell, sign] = pushes, room
                    for other in (each for each, push in pushes.items() if push < 0 and each not in columns):
                        columns[other] = len(useful)
                        useful.append(other)

        def numbered(weights: Mapping[Rule, int]) -> dict[int, int]:
            return {columns[rule]: weight for rule, weight in weights.items() if rule in columns}

        rows = [(numbered(pushes), room) for pushes, room in limits.values()]
        best = maximum(numbered(objective), rows, self._budget)
        return None if best is None else floor(best)


def _pressed(shifts: Span, span: Span, start: int) -> tuple[int, int]:
    """The end of a cell's span towards which a rule surely moves it, and how far away that end starts."""
    if shifts[0] > 0 and span[1] < ENDLESS:
        return 1, span[1] - start
    return (-1, start - span[0]) if shifts[1] < 0 else (0, 0)
