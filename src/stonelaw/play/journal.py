"""A game's journal: turns and replies into the save, and the table back out of it.

1. A turn is decided on the latest table and committed with it. If another writer came first, again.
2. A turn id is spent by the commit of its turn. Asked for again, it gives that turn back.
3. Every method blocks on the database, and may be called from any thread.
"""

import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

from stonelaw.core import commands as c
from stonelaw.core.errors import SaveError, UsageError
from stonelaw.core.events import Rewound
from stonelaw.core.opening import start
from stonelaw.core.world import World
from stonelaw.language.screen import Flag
from stonelaw.models import Call
from stonelaw.play.intent import MAX_LINE, Order
from stonelaw.play.narration import Reply
from stonelaw.play.prompt import HISTORY_EXCHANGES, Exchange
from stonelaw.play.records import (
    Played,
    read_played,
    reply_records,
    turn_record,
)
from stonelaw.play.ruling import Ruling
from stonelaw.play.script import Script
from stonelaw.play.table import Seat, Table, dump_table, fit_table, load_table
from stonelaw.store import Conflict, Head, SavedGame, Words, codec
from stonelaw.store.games import Writing
from stonelaw.store.queue import Finding

T = TypeVar("T")

# Each conflict means that another writer got a turn in, so only a stampede on one game reaches this.
MAX_CONFLICTS = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A decided turn, ready to commit."""

    table: Table  # after it
    ruling: Ruling
    script: Script
    said: str = ""  # the player's part, as later prompts will show it
    flags: tuple[Flag, ...] = ()
    claim: str | None = None
    reply: Reply | None = None  # when no model has to speak, the reply goes into the same transaction
    rewinds_to: int | None = None


class Journal:
    def __init__(self, world: World, saved: SavedGame, *, undo: bool = False) -> None:
        self.world = world
        self.saved = saved
        self.undo = undo
        self.table: Table
        self._head = Head()
        self._lang: str | None = None
        self._lock = threading.RLock()

    def open(self, player: str, npc: str | None, lang: str | None, seed: int | str) -> bool:
        """Resume the game or, if there is none, start it. Says whether it was resumed."""
        self._lang = lang

        def attempt() -> bool:
            if self._head.seq:
                return True
            join = c.Join(player, self.world.characters[npc].at if npc else None)
            state = start(self.world, join, seed)
            table = Table(state, self.world.fingerprint, lang or self.world.languages[0])
            self._restate("open", table.seated(player, Seat(partner=npc)))
            return False

        return self._until_first(attempt)

    def refresh(self) -> Table:
        return self._until_first(lambda: self.table)

    def _until_first(self, attempt: Callable[[], T]) -> T:
        """Run `attempt` on the latest table, and again for as long as other writers come first."""
        with self._lock:
            for _ in range(MAX_CONFLICTS):
                try:
                    self._catch_up()
                    return attempt()
                except Conflict:
                    continue
        raise SaveError(f"{self.saved.database.name} is too busy: other writers keep coming first.")

    def _catch_up(self) -> None:
        with self._naming_the_save():
            head = self.saved.head(self._head)
            if head is not self._head:
                table = load_table(self.world, head.snapshot)
                self.saved.check_snapshot(head)
                self._head, self.table = head, replace(table, lang=self._lang or table.lang)
            if head.seq and self.table.world != self.world.fingerprint:
                self._refit()

    @contextmanager
    def _naming_the_save(self) -> Iterator[None]:
        name = self.saved.database.name
        try:
            yield
        except SaveError as error:
            raise error if str(error).startswith(name) else SaveError(f"{name}: {error}") from None

    def _refit(self) -> None:
        table, dormant = fit_table(self.world, self.table)
        self._restate("world", table)
        if dormant:
            names = ", ".join(dormant)
            warnings.warn(f"The world no longer has {names}. The save keeps that progress.", stacklevel=1)

    def _restate(self, kind: str, table: Table) -> None:
        """Put a whole state into the chain: one that no command led to, and from which a replay starts."""
        state = codec.dump_state(self.world, table.state)
        with self._writing(table) as writing:
            writing.drop_undo_points()
            body = {"world": table.world, "start": codec.write_json(state)}
            writing.add(kind, table.turns, body, snapshot=dump_table(table, state))

    @contextmanager
    def _writing(self, table: Table) -> Iterator[Writing]:
        with self.saved.writing(self._head) as writing:
            yield writing
        self._head, self.table = writing.head, table

    def find(self, order: Order) -> Played | None:
        """Catch up, and return the turn that this order's id has already played, if any."""
        return self._until_first(lambda: self._find(order))

    def _find(self, order: Order) -> Played | None:
        number = self.saved.turn_with_key(_key(order)) if order.turn_id is not None else None
        if number is None:
            return None
        played = self.played(number)
        asked = codec.dump_command(order.command) if order.command else played.record.asked
        if asked != played.record.asked or (
            played.script.authored and played.script.line != order.line[:MAX_LINE]
        ):
            raise UsageError(f"The turn id {order.turn_id!r} was already used, for a different turn.")
        return played

    def played(self, number: int) -> Played:
        with self._naming_the_save():
            return read_played(self.saved, number)

    def commit(
        self, order: Order, decide: Callable[[Table], Entry], calls: Sequence[Call] = ()
    ) -> tuple[Played, Entry | None]:
        """The entry is None if the turn turns out to have been played already."""

        def attempt() -> tuple[Played, Entry | None]:
            if past := self._find(order):
                return past, None
            entry = decide(self.table)
            with self._writing(entry.table) as writing:
                played = self._add_turn(writing, order, entry)
                if entry.reply:
                    played = self._add_reply(writing, played, entry.reply, calls, first=True)
            return played, entry

        return self._until_first(attempt)

    def _add_turn(self, writing: Writing, order: Order, entry: Entry) -> Played:
        table, ruling, player = entry.table, entry.ruling, order.player
        state = codec.dump_state(self.world, table.state)
        record = turn_record(self.world, table, player, ruling, entry.flags, codec.state_hash(state))
        body = asdict(record)
        if entry.rewinds_to is not None:
            writing.drop_undo_points(entry.rewinds_to)
            writing.unsay(entry.rewinds_to)
            body["start"] = codec.write_json(state)
        elif self.undo and (ruling.speaker or ruling.events):
            writing.keep_for_undo(table.turns)
        elif ruling.events:
            # An older undo point would take this turn with it, unseen.
            writing.drop_undo_points()
        writing.add(
            "turn",
            table.turns,
            body,
            key=_key(order) if order.turn_id is not None else None,
            words=Words(player, ruling.speaker, asdict(entry.script) | {"said": entry.said}, entry.claim),
            snapshot=dump_table(table, state),
            last_event=table.events if ruling.events else None,
        )
        shadows = self.world.shadows
        flagged = [
            Finding("screen", f.rule, f.kind, "flag", shadows(f.rule, f.kind), f.text, entry.script.line)
            for f in entry.flags
        ]
        writing.queue(table.turns, player, flagged)
        return Played(record, entry.script)

    def reply(self, played: Played, reply: Reply, calls: Sequence[Call], *, again: bool = False) -> Played:
        """Record a turn's reply. Unless it is a regeneration, the first to be recorded stands."""

        def attempt() -> Played:
            number = played.record.turn
            if not again and self.saved.turn_with_key(_reply_key(number)) is not None:
                return self.played(number)
            with self._writing(self.table) as writing:
                if again:
                    writing.unsay_replies(number)
                return self._add_reply(writing, played, reply, calls, first=not again)

        return self._until_first(attempt)

    def _add_reply(
        self, writing: Writing, played: Played, reply: Reply, calls: Sequence[Call], *, first: bool
    ) -> Played:
        turn = played.record
        record, words = reply_records(reply, calls)
        key = _reply_key(turn.turn) if first else None
        writing.add(
            "reply", turn.turn, asdict(record), key=key, words=Words(turn.player, turn.speaker, asdict(words))
        )
        found = [Finding("vet", f.rule, f.kind, f.level, f.shadow, f.text, reply.raw) for f in reply.findings]
        writing.queue(turn.turn, turn.player, found)
        return replace(played, reply=record, words=words)

    def rewound(self, table: Table, player: str) -> tuple[Table, Ruling, int] | None:
        """The table as it was before the latest turn that can be undone, with this turn counted."""
        point = self.saved.undo_point() if self.undo and table.state.players == (player,) else None
        if point is None:
            return None
        turn, snapshot = point
        before = load_table(self.world, snapshot, f"undo_points.snapshot of turn {turn}")
        ruling = Ruling(verdict="granted", spelled="/undo", events=(Rewound(turn, audience=(player,)),))
        return replace(before, lang=table.lang, turns=table.turns + 1, events=table.events + 1), ruling, turn

    def erase(self, player: str) -> None:
        def attempt() -> None:
            table = self.table.seated(player, replace(self.table.seat(player), last_reply=None))
            with self._writing(table) as writing:
                writing.erase(player)
                snapshot = dump_table(table, codec.dump_state(self.world, table.state))
                writing.add("erase", table.turns, {"player": player}, snapshot=snapshot)

        self._until_first(attempt)
        self.saved.database.flush_log()

    def history(self, player: str, speaker: str, before: int | None = None) -> list[Exchange]:
        """The latest exchanges with one character: more than a prompt takes, to show where blocks begin."""
        said: dict[int, str] = {}
        replies: dict[int, str] = {}
        for turn, words in self.saved.talk(player, speaker, 2 * (HISTORY_EXCHANGES + 2)):
            if "sentences" in words:
                replies[turn] = " ".join(
                    f"*{s['text']}*" if s["gesture"] else s["text"] for s in words["sentences"]
                )
            else:
                said[turn] = words["said"]
        return [
            Exchange(turn, said[turn], replies[turn]) for turn in said if turn in replies and turn != before
        ]

    def events(self, after: int) -> list[Mapping[str, Any]]:
        with self._naming_the_save():
            turns = self.saved.turns_with_events_after(after)
        return [event for turn in turns for event in turn.body["events"] if event["number"] > after]


def _key(order: Order) -> str:
    # Each player has ids of their own, so that none can fetch another's turn.
    return f"turn {order.player} {order.turn_id}"


def _reply_key(turn: int) -> str:
    return f"reply {turn}"
