"""What one transaction adds to a game. Nothing here touches the database: it yields the steps to run."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy import bindparam as given

from stonelaw.store import chain, passes
from stonelaw.store.chain import as_dict, write_json
from stonelaw.store.drivers import Statement, Step
from stonelaw.store.queue import Finding
from stonelaw.store.tables import cues, findings, games, memories, prompts, records, slots, texts, undo_points

UNDO_DEPTH = 50


def _own(table: sa.Table) -> sa.ColumnElement[bool]:
    return table.c.game == given("of")


_ADD_GAME, _ADD_RECORD, _ADD_TEXT, _ADD_PROMPTS, _ADD_SLOT, _ADD_UNDO_POINT = (
    Statement(table.insert(), independent=True)
    for table in (games, records, texts, prompts, slots, undo_points)
)
_ADD_FINDING = Statement(
    findings.insert()
    .inline()
    .values({c.name: given(c.name) for c in findings.c if c.name not in ("id", "mark")}),
    independent=True,
)
_MOVE_HEAD = Statement(
    games.update()
    .where(games.c.id == given("of"), games.c.hash == given("seen"))
    .values(seq=given("seq"), hash=given("hash"), snapshot=given("snapshot")),
    independent=True,
)
_DROP_UNDO_POINTS = Statement(
    undo_points.delete().where(_own(undo_points), undo_points.c.turn.between(given("first"), given("last"))),
    independent=True,
)
_DROP_PROMPTS = Statement(
    prompts.delete().where(_own(prompts), prompts.c.turn <= given("last")), independent=True
)
_DROP_SLOT = Statement(slots.delete().where(_own(slots), slots.c.name == given("slot")))
_OF_TURNS = sa.select(records.c.seq).where(
    _own(records), records.c.turn.between(given("first"), given("last"))
)
_UNSAY = Statement(texts.update().where(_own(texts), texts.c.seq.in_(_OF_TURNS)).values(undone=sa.true()))
_SAY_AGAIN = Statement(texts.update().where(_own(texts), texts.c.undone).values(undone=sa.false()))
_UNREMEMBER = Statement(
    memories.update()
    .where(_own(memories), memories.c.turn.between(given("first"), given("last")))
    .values(undone=sa.true())
)
_REMEMBER_AGAIN = Statement(
    memories.update().where(_own(memories), memories.c.undone).values(undone=sa.false())
)
_UNSAY_REPLIES = Statement(
    texts.update()
    .where(_own(texts), texts.c.seq.in_(_OF_TURNS.where(records.c.kind == "reply")))
    .values(speaker=sa.null())
)
_ERASE = (
    *(
        Statement(table.delete().where(_own(table), table.c.player == given("who")))
        for table in (texts, prompts, memories, cues)
    ),
    Statement(
        findings.update()
        .where(_own(findings), findings.c.player == given("who"))
        .values(span=sa.null(), text=sa.null())
    ),
)
_LAST_TURN = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Head:
    seq: int = 0
    hash: str = chain.NO_HASH
    snapshot: str = ""


@dataclass(frozen=True, slots=True)
class Words:
    """Text that belongs to a record, and to one player's conversation with one speaker."""

    player: str
    speaker: str | None
    body: Mapping[str, Any]
    claim: str | None = None  # a hash by which the same claim is known again


class Writing:
    def __init__(self, game: str, head: Head) -> None:
        self.head = head
        self.time = time.time_ns() // 1_000_000
        self._game = game
        self._seen = head
        self._snapshot_hash = ""
        self._chores: list[Step] = []
        self._rows: list[Step] = []

    def add(
        self,
        kind: str,
        turn: int,
        body: Mapping[str, Any],
        *,
        key: str | None = None,
        words: Words | None = None,
        snapshot: str | None = None,
        last_event: int | None = None,
    ) -> None:
        seq = self.head.seq + 1
        row = {"game": self._game, "seq": seq, "turn": turn}
        if snapshot or not self._snapshot_hash:
            self._snapshot_hash = chain.digest(snapshot or self.head.snapshot)
        # The snapshot's hash is in the chain, so an edit of the snapshot alone shows.
        body = {**body, "turn": turn, "time": self.time, "snapshot": self._snapshot_hash}
        if words:
            salt, text = os.urandom(16).hex(), write_json(words.body)
            body["words"] = chain.text_hash(salt, text)
            who = {"player": words.player, "speaker": words.speaker, "claim": words.claim, "undone": False}
            self._rows.append((_ADD_TEXT, {**row, **who, "salt": salt, "body": text}))
        record, hashed = chain.link(seq, self.head.hash, kind, body)
        found_by = {"kind": kind, "key": key, "last_event": last_event}
        self._rows.append((_ADD_RECORD, {**row, **found_by, "body": record, "hash": hashed}))
        self.head = Head(seq, hashed, snapshot or self.head.snapshot)

    def _chore(self, statement: Statement, **values: object) -> None:
        self._chores.append((statement, {"of": self._game, **values}))

    def then(self, *steps: Step) -> None:
        self._rows += steps

    def queue(self, turn: int, player: str, found: Sequence[Finding]) -> None:
        for finding in found:
            row: dict[str, Any] = {"game": self._game, "turn": turn, "player": player} | as_dict(finding)
            # PostgreSQL holds no NUL in a text. Everywhere else, words are inside JSON, which escapes it.
            row |= {name: row[name].replace("\0", "\ufffd") for name in ("span", "text")}
            self._rows.append((_ADD_FINDING, row))

    def keep_prompts(self, turn: int, player: str, requests: Sequence[object], turns: int) -> None:
        """Call after adding the record that they led to. Those of all but the latest `turns` go."""
        self._chore(_DROP_PROMPTS, last=turn - turns)
        row = {"game": self._game, "seq": self.head.seq, "turn": turn, "player": player}
        self._rows.append((_ADD_PROMPTS, row | {"body": write_json({"requests": requests})}))

    def keep_for_undo(self, turn: int) -> None:
        """Call before adding the turn."""
        self._chore(_DROP_UNDO_POINTS, first=0, last=turn - UNDO_DEPTH)
        self._rows.append(
            (_ADD_UNDO_POINT, {"game": self._game, "turn": turn, "snapshot": self.head.snapshot})
        )

    def drop_undo_points(self, since: int = 0) -> None:
        self._chore(_DROP_UNDO_POINTS, first=since, last=_LAST_TURN)

    def keep_slot(self, name: str, undone: Sequence[tuple[int, int]]) -> None:
        """Call after adding the record that vouches for the snapshot."""
        self.drop_slot(name)
        row = {"game": self._game, "name": name, "seq": self.head.seq, "snapshot": self.head.snapshot}
        self._rows.append((_ADD_SLOT, row | {"undone": write_json({"turns": undone})}))

    def drop_slot(self, name: str) -> None:
        self._chore(_DROP_SLOT, slot=name)

    def unsay(self, first: int, last: int = _LAST_TURN) -> None:
        """Take turns out of the conversation and out of memory. Their text stays, for the record."""
        self._chore(_UNSAY, first=first, last=last)
        self._chore(_UNREMEMBER, first=first, last=last)

    def say_all_again(self) -> None:
        self._chore(_SAY_AGAIN)
        self._chore(_REMEMBER_AGAIN)

    def unsay_replies(self, turn: int) -> None:
        self._chore(_UNSAY_REPLIES, first=turn, last=turn)

    def erase(self, player: str) -> None:
        for statement in _ERASE:
            self._chore(statement, who=player)

    def issue(self, player: str, token_hash: str | None) -> None:
        """Replace the player's token, or take it away."""
        self._chores += passes.issuing(self._game, player, token_hash)

    def ban(self, player: str, banned: bool) -> None:
        self._chores += passes.banning(self._game, player, banned)

    def charge(self, player: str, turns: int, calls: int, dollars: float) -> None:
        self._rows.append(passes.charging(self._game, player, self.time / 1000, turns, calls, dollars))

    def steps(self) -> list[Step]:
        """The first moves the head, and so locks the game for the rest."""
        head = as_dict(self.head)
        if self._seen.seq == 0:
            return [(_ADD_GAME, head | {"id": self._game}), *self._chores, *self._rows]
        return [(_MOVE_HEAD, head | {"of": self._game, "seen": self._seen.hash}), *self._chores, *self._rows]
