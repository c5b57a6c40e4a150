"""`check`: every promise of a world, and its warnings."""

from collections.abc import Callable, Iterator, Mapping

from stonelaw.core.conditions import Condition
from stonelaw.core.errors import StonelawError
from stonelaw.core.world import Promise, World
from stonelaw.proof.adversary import needs_host, opening, player_ids
from stonelaw.proof.inquiry import Inquiry, pursue
from stonelaw.proof.limits import Budget, Limits, Progress
from stonelaw.proof.prover import Prover
from stonelaw.proof.report import NO_MONEY_PUMP, Caution, Report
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
    start = opening(world, player_ids(players))
    meter = _Meter(progress)
    budget = Budget(limits or Limits(), meter.report if progress else None)
    promises = world.promises.values()
    prover = Prover(world, start, (promise.condition for promise in promises), budget)

    asked = {promise.id: _ask(prover, promise) for promise in promises} | {NO_MONEY_PUMP: prover.pump()}
    meter.names = {inquiry: name for name, inquiry in asked.items()}
    pursue(asked.values(), budget, polish=_ASIDE, on_turn=meter.turn)
    witnesses = {
        promise.id: prover.reach(promise.condition, by_all=True)
        for promise in promises
        if promise.kind == "always_reachable" and asked[promise.id].impossible
    }
    meter.promise = "warnings"
    pursue(witnesses.values(), budget, effort=_POLISH, polish=_ASIDE)
    warnings = [*_host_cautions(world, prover, asked, budget)]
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
    start = opening(world, player_ids(players))
    budget = Budget(limits or Limits())
    inquiry = Prover(world, start, [condition], budget).reach(condition, by_all=False, host=host)
    pursue([inquiry], budget, polish=_POLISH)
    if not inquiry.answered:
        raise LimitError(f"the limit on {inquiry.limit} was met in the search for `{condition.source}`")
    return tell(world, start, inquiry.path) if inquiry.path else None


def _ask(prover: Prover, promise: Promise, *, host: bool = True) -> Inquiry:
    if promise.kind == "always_reachable":
        return prover.dead_end(promise.condition, host=host)
    return prover.reach(promise.condition, by_all=promise.kind == "reachable", host=host)


def _host_cautions(
    world: World, prover: Prover, asked: Mapping[str, Inquiry], budget: Budget
) -> Iterator[Caution]:
    if not (world.events or any(variable.kind == "fact" for variable in world.variables.values())):
        return
    unaided = {}
    for name, promise in world.promises.items():
        path = asked[name].path
        helped = promise.kind == "reachable" and path and any(map(needs_host, path.commands))
        if helped or (promise.kind == "always_reachable" and asked[name].impossible):
            unaided[name] = _ask(prover, promise, host=False)
    pursue(unaided.values(), budget, effort=_ASIDE)
    for name, inquiry in unaided.items():
        if world.promises[name].kind == "reachable":
            if inquiry.impossible:
                message = f"{name} holds only if the host reports an event or sets a fact."
                yield Caution("needs_host", ("promises", name), message)
        elif inquiry.path:
            lines = tell(world, prover.start, inquiry.path).lines
            when = f"after {', '.join(lines)}" if lines else "from the start"
            message = f"{name} holds only with the host's help: {when}, no player's move leads there."
            yield Caution("needs_host", ("promises", name), message)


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
