"""Many games' writes to SQLite under one sync, for a server with one event loop.

1. Each write is all or nothing by itself, and is answered only once its batch is on disk.
2. The statements run on the loop: on a thread, each would wait for a busy loop to let go of the interpreter.
   Only the commit, which waits for the disk, runs on a thread.
3. The loop never waits for a lock, and never yields while it is the one to release it.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeAlias

from stonelaw.store.drivers import Conflict, Step

MAX_BATCH = 64
_POLL_SECONDS = 0.002

Apply: TypeAlias = Callable[[sqlite3.Connection, Sequence[Step]], None]


class Batches:
    def __init__(
        self, connection: sqlite3.Connection, lock: threading.Lock, apply: Apply, patience: float
    ) -> None:
        """`connection` is this object's alone, and does not wait when the database is busy."""
        self._connection, self._lock, self._apply, self._patience = connection, lock, apply, patience
        self._waiting: list[tuple[Sequence[Step], asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None
        # Not the loop's own threads, which may all be waiting for the lock that this one releases.
        self._syncer = ThreadPoolExecutor(1, "stonelaw-sync")

    def write(self, steps: Sequence[Step]) -> asyncio.Future[None]:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((steps, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return done

    def close(self) -> None:
        self._syncer.shutdown()
        self._connection.close()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            failures: Sequence[Exception | None]
            try:
                failures = await self._write([steps for steps, _ in batch])
            except Exception as error:
                failures = [error] * len(batch)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    async def _write(self, batch: Sequence[Sequence[Step]]) -> list[Conflict | None]:
        deadline = monotonic() + self._patience
        while not self._begin():
            if monotonic() > deadline:
                raise sqlite3.OperationalError("database is locked")
            await asyncio.sleep(_POLL_SECONDS)
        try:
            conflicts = [self._attempt(steps) for steps in batch]
            committed = self._syncer.submit(self._end, commit=True)
        except BaseException:
            self._end(commit=False)
            raise
        # Cancelled before it had started, the commit would leave the lock held.
        await asyncio.shield(asyncio.wrap_future(committed))
        return conflicts

    def _begin(self) -> bool:
        if not self._lock.acquire(blocking=False):
            return False
        try:
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            self._lock.release()
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                return False
            raise
        return True

    def _attempt(self, steps: Sequence[Step]) -> Conflict | None:
        conflict = None
        self._connection.execute("SAVEPOINT write")
        try:
            self._apply(self._connection, steps)
        except Conflict as error:
            self._connection.execute("ROLLBACK TO write")
            conflict = error
        self._connection.execute("RELEASE write")
        return conflict

    def _end(self, *, commit: bool) -> None:
        try:
            if commit:
                self._connection.commit()
        finally:
            try:
                self._connection.rollback()
            finally:
                self._lock.release()
