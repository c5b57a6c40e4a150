"""One saved game.

1. A write adds records to the chain and replaces the snapshot in one transaction, or does nothing.
2. It succeeds only on the head that the writer last saw, and only with keys that are new to the game.
3. No read here grows with the length of the game, except those that return the whole chain.
"""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy import bindparam as given
from sqlalchemy.exc import IntegrityError

from stonelaw.core.errors import SaveError
from stonelaw.store import chain
from stonelaw.store.codec import read_json, write_json
from stonelaw.store.database import Database
from stonelaw.store.queue import Finding
from stonelaw.store.tables import findings, games, records, texts, undo_points

# A save file holds one game, under this id.
MAIN_GAME = "main"
UNDO_DEPTH = 50
_PAGE = 500

# The statements of an ordinary turn are built once: building one costs more than running it.
_HEAD = sa.select(games).where(games.c.id == given("game"), games.c.seq != given("seen"))
_MOVE_HEAD = games.update().where(games.c.id == given("game"), games.c.seq == given("seen"))
_ADD_RECORDS, _ADD_TEXTS, _ADD_FINDINGS = records.insert(), texts.insert(), findings.insert()
_WITH_TEXT = sa.select(records.c.seq, records.c.body, records.c.hash, texts.c.salt, texts.c.body).select_from(
    records.outerjoin(texts, (texts.c.game == records.c.game) & (texts.c.seq == records.c.seq))
)
_RECORDS = _WITH_TEXT.where(records.c.game == given("game"))
_BY_KEY = sa.select(records.c.turn).where(records.c.game == given("game"), records.c.key == given("key"))
_OWN_TEXTS = (texts.c.game == given("game")) & (texts.c.player == given("player"))
_TALK = (
    sa.select(texts.c.turn, texts.c.body)
    .where(_OWN_TEXTS, texts.c.speaker == given("speaker"))
    .order_by(texts.c.seq.desc())
    .limit(given("most"))
)


class Conflict(Exception):
    """Another writer came first. Read the head again and start over."""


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


@dataclass(frozen=True, slots=True)
class Record:
    hash: str
    body: dict[str, Any]
    words: dict[str, Any] | None  # None when there were none, or they have been erased


class Writing:
    """What one transaction adds to a game."""

    def __init__(self, game: str, head: Head) -> None:
        self.head = head
        self._game = game
        self._seen = head.seq
        self._records: list[dict[str, Any]] = []
        self._texts: list[dict[str, Any]] = []
        self._findings: list[dict[str, Any]] = []
        self._chores: list[sa.Executable] = []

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
        snapshot = snapshot or self.head.snapshot
        # The snapshot's hash is in the chain, so an edit of the snapshot alone shows.
        body = {**body, "turn": turn, "snapshot": chain.digest(snapshot)}
        if words:
            salt, text = secrets.token_hex(16), write_json(words.body)
            body["words"] = chain.text_hash(salt, text)
            who = {"player": words.player, "speaker": words.speaker, "claim": words.claim}
            self._texts.append(row | who | {"salt": salt, "body": text})
        record, hashed = chain.link(seq, self.head.hash, kind, body)
        found_by = {"kind": kind, "key": key, "last_event": last_event}
        self._records.append(row | found_by | {"body": record, "hash": hashed})
        self.head = Head(seq, hashed, snapshot)

    def queue(self, turn: int, player: str, found: Sequence[Finding]) -> None:
        self._findings += ({"game": self._game, "turn": turn, "player": player} | asdict(f) for f in found)

    def keep_for_undo(self, turn: int) -> None:
        """Call before adding the turn."""
        own = undo_points.c.game == self._game
        self._chores += (
            undo_points.delete().where(own, undo_points.c.turn <= turn - UNDO_DEPTH),
            undo_points.insert().values(game=self._game, turn=turn, snapshot=self.head.snapshot),
        )

    def drop_undo_points(self, since: int = 0) -> None:
        self._chores.append(
            undo_points.delete().where(undo_points.c.game == self._game, undo_points.c.turn >= since)
        )

    def unsay(self, since: int) -> None:
        """Take turns out of the conversation. Their text stays, for the record."""
        later = texts.update().where(texts.c.game == self._game, texts.c.turn >= since)
        self._chores.append(later.values(speaker=None, claim=None))

    def unsay_replies(self, turn: int) -> None:
        replies = sa.select(records.c.seq).where(
            records.c.game == self._game, records.c.turn == turn, records.c.kind == "reply"
        )
        said = texts.update().where(texts.c.game == self._game, texts.c.seq.in_(replies))
        self._chores.append(said.values(speaker=None))

    def erase(self, player: str) -> None:
        found = findings.update().where(findings.c.game == self._game, findings.c.player == player)
        self._chores += (
            texts.delete().where(texts.c.game == self._game, texts.c.player == player),
            found.values(span=None, text=None),
        )

    def carry_out(self, connection: sa.Connection) -> None:
        head = asdict(self.head)
        if self._seen == 0:
            connection.execute(games.insert(), {"id": self._game} | head)
        elif not connection.execute(_MOVE_HEAD, {"game": self._game, "seen": self._seen} | head).rowcount:
            raise Conflict
        for chore in self._chores:
            connection.execute(chore)
        added = ((_ADD_RECORDS, self._records), (_ADD_TEXTS, self._texts), (_ADD_FINDINGS, self._findings))
        for statement, rows in added:
            if rows:
                connection.execute(statement, rows)


class SavedGame:
    def __init__(self, database: Database, game: str) -> None:
        self.database = database
        self.id = game

    def _rows(self, statement: sa.Executable, **values: object) -> Sequence[Any]:
        with self.database.transaction() as connection:
            return connection.execute(statement, {"game": self.id, **values}).all()

    def head(self, known: Head) -> Head:
        """The head as it stands, checked against the chain unless it is the one already known."""
        rows = self._rows(_HEAD, seen=known.seq)
        if not rows:
            return known
        head = Head(rows[0].seq, rows[0].hash, rows[0].snapshot)
        last = self._records(_RECORDS.where(records.c.seq == head.seq))
        if not last or last[0].hash != head.hash:
            raise SaveError("the saved fields games.seq and games.hash do not name a record of the chain.")
        return head

    def check_snapshot(self, head: Head) -> None:
        (last,) = self._records(_RECORDS.where(records.c.seq == head.seq))
        if last.body.get("snapshot") != chain.digest(head.snapshot):
            raise SaveError("the saved field games.snapshot is not the one that the chain recorded.")

    @contextmanager
    def writing(self, head: Head) -> Iterator[Writing]:
        """Raises Conflict if `head` is stale or a key is taken."""
        writing = Writing(self.id, head)
        yield writing
        with self.database.transaction() as connection:
            try:
                writing.carry_out(connection)
            except IntegrityError:
                raise Conflict from None

    def turn_with_key(self, key: str) -> int | None:
        return next((row.turn for row in self._rows(_BY_KEY, key=key)), None)

    def turn(self, number: int) -> list[Record]:
        """A turn's own record, then its replies, the latest last."""
        wanted = _RECORDS.where(records.c.turn == number, records.c.kind.in_(("turn", "reply")))
        return sorted(self._records(wanted), key=lambda record: record.body["seq"])

    def turns_with_events_after(self, number: int) -> list[Record]:
        return self._records(_RECORDS.where(records.c.last_event > number).order_by(records.c.last_event))

    def talk(self, player: str, speaker: str, most: int) -> list[tuple[int, dict[str, Any]]]:
        """The latest texts of one conversation, oldest first, each with its turn."""
        rows = self._rows(_TALK, player=player, speaker=speaker, most=most)
        return [(row.turn, read_json(row.body, f"texts.body of turn {row.turn}")) for row in reversed(rows)]

    def has_claimed(self, player: str, claim: str) -> bool:
        return bool(
            self._rows(sa.select(texts.c.seq).where(_OWN_TEXTS, texts.c.claim == claim), player=player)
        )

    def undo_point(self) -> tuple[int, str] | None:
        latest = (
            sa.select(undo_points).where(undo_points.c.game == self.id).order_by(undo_points.c.turn.desc())
        )
        return next(((row.turn, row.snapshot) for row in self._rows(latest.limit(1))), None)

    def chain(self) -> Iterator[Record]:
        """Every record in order, each checked against the one before. Raises at the first that is wrong."""
        head, seq, previous = self.head(Head()), 0, chain.NO_HASH
        while seq < head.seq:
            page = _RECORDS.where(records.c.seq > seq, records.c.seq <= head.seq).order_by(records.c.seq)
            for record in self._records(page.limit(_PAGE)):
                seq += 1
                if (record.body.get("seq"), record.body.get("previous")) != (seq, previous):
                    raise SaveError(
                        f"the chain is broken at record {seq}: it does not follow the one before."
                    )
                previous = record.hash
                yield record

    def _records(self, statement: sa.Executable) -> list[Record]:
        return [_checked(*row) for row in self._rows(statement)]


def _checked(seq: int, record: str, hashed: str, salt: str | None, text: str | None) -> Record:
    body = read_json(record, f"records.body of record {seq}")
    if chain.digest(record) != hashed:
        raise SaveError(f"the saved field records.body of record {seq} does not match its hash.")
    if body.get("format") != chain.FORMAT:
        raise SaveError(f"record {seq} has format {body.get('format')!r}. Upgrade stonelaw to open it.")
    if text is None:
        return Record(hashed, body, None)
    words = read_json(text, f"texts.body of record {seq}")
    if chain.text_hash(str(salt), text) != body.get("words"):
        raise SaveError(f"the saved field texts.body of record {seq} does not match its hash.")
    return Record(hashed, body, words)
