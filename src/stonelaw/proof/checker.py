"""`check`: every promise of a world, and its warnings."""

from collections.abc import Callable

from stonelaw.core.conditions import Condition
from stonelaw.core.errors import StonelawError
from stonelaw.core.world import World
from stonelaw.proof import prose
from stonelaw.proof.adversary import opening, player_ids
from stonelaw.proof.cautions import RuleCautions, host_cautions, source_cautions
from stonelaw.proof.inquiry import Inquiry, pursue
from stonelaw.proof.limits import Budget, Limits, Progress
from stonelaw.proof.outlines import outlined
from stonelaw.proof.prover import Prover
from stonelaw.proof.report import NO_MONEY_PUMP, Report
from stonelaw.proof.story import Trace, tell
from stonelaw.proof.verdicts import verdict

# Effort, in moves tried, for making sure that a trace is a shortest, and for what only a warning needs.
_POLISH = 5_000_000
_ASIDE = 300_000


class LimitError(StonelawError):
    """A limit was met before the question was answered either way."""


def check(
    world: World,
    *,
    players: int = 1,
    limits: Limits | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Report:
    """Prove or break each promise. `progress` is called a few times a second while that takes."""
    world, start = outlined(world, opening(world, player_ids(players)))
    meter = _Meter(progress)
    budget = Budget(limits or Limits(), meter.report if progress else None)
    promises = world.promises.values()
    passages = list(prose.passages(world))
    leaks = list(prose.leaks(world, passages))
    conditions = [*(promise.condition for promise in promises), *(leak.too_early for leak in leaks)]
    prover = Prover(world, start, conditions, budget)

    asked = {promise.id: prover.ask(promise) for promise in promises} | {NO_MONEY_PUMP: prover.pump()}
    meter.names = {inquiry: name for name, inquiry in asked.items()}
    # Easy promises first, then warnings, so that a hard promise leaves neither short of time.
    pursue(asked.values(), budget, effort=_ASIDE, polish=_ASIDE, on_turn=meter.turn)
    meter.promise = "warnings"
    early = [prover.reach(leak.too_early, by_all=False) for leak in leaks]
    pursue(early, budget, effort=_ASIDE)
    warnings = [leak.caution for leak, inquiry in zip(leaks, early, strict=True) if not inquiry.impossible]
    warnings += RuleCautions(world, prover.rules) if prover.rules else ()
    pursue(asked.values(), budget, polish=_ASIDE, on_turn=meter.turn)
    witnesses = {
        promise.id: prover.reach(promise.condition, by_all=True)
        for promise in promises
        if promise.kind == "always_reachable" and asked[promise.id].impossible
    }
    meter.promise = "warnings"
    pursue(witnesses.values(), budget, effort=_POLISH, polish=_ASIDE)
    warnings += (*host_cautions(world, prover, asked, budget), *source_cautions(world))
    warnings += (*prose.shared_examples(world, passages), *prose.missing_translations(world, passages))
    proved = {promise.id for promise in promises if promise.kind == "reachable"}
    broken = (inquiry for name, inquiry in asked.items() if inquiry.path and name not in proved)
    pursue(broken, budget, polish=_POLISH, on_turn=meter.turn)

    results = tuple(
        verdict(world, start, world.promises.get(name), inquiry, witnesses.get(name))
        for name, inquiry in asked.items()
    )
    return Report(results, tuple(warnings), budget.states, budget.seconds, players)


def shortest_trace(
    world: World, condition: Condition, *, players: int = 1, host: bool = True, limits: Limits | None = None
) -> Trace | None:
    """A way to make a condition true, or None if there is none. Without `host`, by players alone."""
    world, start = outlined(world, opening(world, player_ids(players)))
    budget = Budget(limits or Limits())
    inquiry = Prover(world, start, [condition], budget).reach(condition, by_all=False, host=host)
    pursue([inquiry], budget, polish=_POLISH)
    if not inquiry.answered:
        raise LimitError(f"the limit on {inquiry.limit} was met in the search for `{condition.source}`")
    return tell(world, start, inquiry.path) if inquiry.path else None


class _Meter:
    def __init__(self, progress: Callable[[Progress], None] | None) -> None:
        self._progress = progress
        self.names: dict[Inquiry, str] = {}
        self.promise = "reading the rules"

    def turn(self, inquiry: Inquiry) -> None:
        self.promise = self.names[inquiry]

    def report(self, states: int, seconds: float) -> None:
        if self._progress:
            answered = sum(inquiry.answered for inquiry in self.names)
            self._progress(Progress(self.promise, answered, len(self.names), states, seconds))
