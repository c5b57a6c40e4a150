"""Persuasion by checked claims. A judge names the kind of a claim; the world says whether it is true.

1. A claim moves trust by one point at most, and a repeated line by none.
2. Each kind is worth one point in all. Kinds that nothing can check share one point.
3. A false claim costs one point at most, and the same claim made truly wins it back before it counts.
   So a player who was misjudged has lost time, never the way through.
"""

from stonelaw.core import actions, cells
from stonelaw.core.commands import Addressed, Claim, Manipulate
from stonelaw.core.draft import Draft
from stonelaw.core.events import Persuaded, StoppedListening
from stonelaw.core.outcomes import Reason, Refuse, Refused
from stonelaw.core.world import MAX_SCORE, ClaimKind, Persuasion


def _rules(draft: Draft, command: Addressed) -> Persuasion:
    rules = draft.world.characters[command.to].persuasion
    if rules is None:
        raise Refuse(Reason.NOT_OFFERED)
    return rules


def hear(draft: Draft, command: Addressed) -> None:
    """Any line put to a character, whatever comes of it, ends a run of strikes and shortens a silence."""
    character = draft.world.characters.get(command.to)
    if character is None or character.persuasion is None:
        return
    deaf, strikes = cells.deaf(command.to, command.actor), cells.strikes(command.to, command.actor)
    if draft.number(deaf):
        draft[deaf] = draft.number(deaf) - 1
    if draft.number(strikes) and not isinstance(command, Manipulate):
        draft[strikes] = 0


def _was_deaf(draft: Draft, command: Addressed) -> bool:
    return bool(draft.before.cells.get(cells.deaf(command.to, command.actor)))


def manipulate(draft: Draft, command: Manipulate) -> None:
    rules = _rules(draft, command)
    if _was_deaf(draft, command):
        raise Refuse(Reason.NOT_LISTENING)
    strikes = cells.strikes(command.to, command.actor)
    draft[strikes] = draft.number(strikes) + 1
    draft.setback = Refused(Reason.MANIPULATION)
    if draft.number(strikes) >= rules.patience:
        draft[strikes] = 0
        draft[cells.deaf(command.to, command.actor)] = rules.silence
        draft.emit(StoppedListening(command.actor, command.to, rules.silence))


def claim(draft: Draft, command: Claim) -> None:
    rules = _rules(draft, command)
    kind = rules.claims.get(command.kind)
    if kind is None:
        raise Refuse(Reason.NOT_OFFERED)
    if not 0 <= command.score <= MAX_SCORE:
        raise Refuse(Reason.BAD_VALUE)
    if _was_deaf(draft, command):
        raise Refuse(Reason.NOT_LISTENING)
    if command.repeated:
        raise Refuse(Reason.REPEATED)

    if kind.check and not draft.allows(kind.check):
        _count(draft, command, rules, kind, -1)
        draft.setback = Refused(Reason.CLAIM_FALSE)
        return
    if kind.check is None and command.score < rules.min_score:
        raise Refuse(Reason.UNCONVINCING)
    counted = _count(draft, command, rules, kind, +1)
    if not _give_way(draft, command, rules) and not counted:
        raise Refuse(Reason.ALREADY_COUNTED)


def _count(draft: Draft, command: Claim, rules: Persuasion, kind: ClaimKind, point: int) -> bool:
    if not kind.once:
        draft.add(rules.trust, point)
        return True
    cell = cells.claimed(command.to, kind.slot, command.actor)
    so_far = draft.number(cell)
    if so_far in (1, point):
        return False
    # Book what trust really did. Otherwise a lie told at its floor would be free, and its mending a gain.
    draft[cell] = so_far + draft.add(rules.trust, point)
    return True


def _give_way(draft: Draft, command: Claim, rules: Persuasion) -> bool:
    cell = cells.persuaded(command.to, command.actor)
    if draft.get(cell) or draft.number(rules.trust.cell(command.actor)) < rules.goal:
        return False
    draft[cell] = True
    draft.emit(Persuaded(command.actor, command.to))
    actions.apply(draft, rules.then, command.to)
    return True
