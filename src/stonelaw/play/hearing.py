"""What code alone makes of a line: an exact command, an answer to a quote, or the matcher's reading."""

from dataclasses import replace

from stonelaw.core.commands import Addressed, Claim, Command
from stonelaw.core.menu import present
from stonelaw.core.outcomes import Reason, Refused
from stonelaw.core.syntax import plain, split_verb
from stonelaw.language.assent import assent
from stonelaw.language.matching import Matcher
from stonelaw.language.screen import screen
from stonelaw.play.intent import MAX_LINE, Intent, Order
from stonelaw.play.ruling import TableReason
from stonelaw.play.stage import Stage
from stonelaw.play.table import Seat, Table
from stonelaw.store import codec
from stonelaw.store.chain import digest


def hear(stage: Stage, table: Table, order: Order) -> Intent:
    """`table` already seats the player."""
    line, seat = order.line, table.seat(order.player)
    if order.command:
        return Intent(mode="host", command=order.command)
    if len(line) > MAX_LINE:
        return Intent(mode="host", command=Refused(TableReason.TOO_LONG, {"limit": MAX_LINE}))
    if order.cue:
        return Intent(mode="cue", speaker=order.to, lore=stage.matcher(table.lang).lore(line))
    if not line.strip():
        return Intent(mode="host", command=Refused(TableReason.EMPTY_LINE))
    if exact := split_verb(line):
        answer = {"confirm": True, "cancel": False}.get(exact[0])
        if answer and exact[1]:
            return Intent(mode="host", command=Refused(Reason.BAD_USAGE, {"usage": "/confirm"}))
    else:
        answer = assent(line, table.lang) if _may_answer(seat, order.to) else None
    if answer is not None:
        return Intent(mode="confirm" if answer else "cancel", quote=seat.quote)
    return Intent(mode="exact") if exact else _free(stage, table, order)


def _may_answer(seat: Seat, to: str | None) -> bool:
    """A "yes" to some other character answers no quote."""
    if seat.quote is None:
        return False
    quoted = codec.load_command(seat.quote.command)
    return to in (None, seat.partner) or (isinstance(quoted, Addressed) and to == quoted.to)


def _free(stage: Stage, table: Table, order: Order) -> Intent:
    line, player, seat = order.line, order.player, table.seat(order.player)
    matcher = stage.matcher(table.lang)
    here = {each.id: each for each in present(stage.world, table.state, player)}
    if order.to and order.to not in here:
        return Intent(mode="host", command=Refused(Reason.NOT_HERE))
    named = (order.to,) if order.to else matcher.addressed(line, table.state, player)
    if len(named) > 1:
        return Intent(mode="host", command=Refused(Reason.AMBIGUOUS, {"options": named}))
    partner = next((each for each in (*named, seat.partner) if each in here), None)
    reading = matcher.read(line, table.state, player, partner, seat.focus)
    names = [name for each in here.values() for name in each.names(table.lang)]
    ambiguous = Refused(Reason.AMBIGUOUS, {"options": reading.ambiguous}) if reading.ambiguous else None
    return Intent(
        mode="free",
        command=ambiguous or reading.command,
        speaker=reading.topic[0] if reading.topic else partner or next(iter(here), None),
        reading=reading,
        items=tuple(matcher.items(line)),
        lore=tuple(matcher.lore(line)),
        flags=screen(line, table.lang, names),
    )


def hold_to_rubric(
    matcher: Matcher, line: str, command: Command | Refused | None
) -> Command | Refused | None:
    """A string of claims that names no person, place or event scores 0, whatever a judge made of it."""
    if isinstance(command, Claim) and not matcher.is_specific(line):
        return replace(command, score=0)
    return command


def claim_hash(command: Addressed, line: str) -> str:
    """The same for lines to one character that differ only in case, spacing or punctuation."""
    return digest(f"{command.to} {''.join(filter(str.isalnum, plain(line)))}")
