"""What every hero of one command shares: its planner, its models and its diary."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from stonelaw.core.errors import SaveError, UsageError
from stonelaw.hero.adapter import Adapter
from stonelaw.hero.adviser import CALLS_AN_HOUR, Adviser, fewest_calls_an_hour
from stonelaw.hero.living import Hero
from stonelaw.hero.memory import Diary
from stonelaw.hero.mind import Mind
from stonelaw.hero.planners import AtRandom, BuiltIn
from stonelaw.models import Call, Chain

SAVES_EVERY_SECONDS = 5.0


@dataclass(slots=True)
class Outfit:
    chain: Chain | None = None
    diary: Diary = field(default_factory=Diary)
    calls_an_hour: int = CALLS_AN_HOUR
    at_random: bool = False
    tell: Callable[[str], None] = lambda _: None
    """Takes a line for whoever runs the hero."""
    _told: set[tuple[str, str]] = field(default_factory=set)

    def __post_init__(self) -> None:
        if self.chain and self.calls_an_hour < (fewest := fewest_calls_an_hour(self.chain)):
            raise UsageError(f"--calls-an-hour must be {fewest} or more, to leave room for retries.")

    def mind(self, adapter: Adapter, world: str, *, remembers: bool = True) -> Mind:
        """`world` names the map, for the diary."""
        memory = self.diary.memory(world) if remembers else None
        return Mind(adapter, memory, AtRandom(world) if self.at_random else BuiltIn())

    def hero(self, adapter: Adapter, world: str, *, remembers: bool = True) -> Hero:
        adviser = Adviser(self.chain, self.calls_an_hour, self._count) if self.chain else None
        return Hero(self.mind(adapter, world, remembers=remembers), adviser)

    def hero_in_real_time(self, adapter: Adapter, world: str) -> Hero:
        """There the game's hour is the clock's, so the calls made before a restart still count."""
        hero = self.hero(adapter, world)
        if hero.adviser:
            for _, seconds_ago in self.diary.requests():
                hero.adviser.count(-seconds_ago)
        return hero

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[None]:
        """Keeps the diary written, and closes the models at the end."""
        diary, closing = self.diary, asyncio.Event()

        async def keep() -> None:
            while diary.path and not closing.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(closing.wait(), SAVES_EVERY_SECONDS)
                # A full disk must not stop the hero. If it lasts, the last write of all reports it.
                with suppress(SaveError):
                    await asyncio.to_thread(diary.write, diary.text())

        diary.write(diary.text())
        if self.chain:
            for model, seconds_ago in diary.requests():
                self.chain.count_sent(model, seconds_ago)
        keeping = asyncio.create_task(keep())
        try:
            yield
        finally:
            closing.set()
            await keeping
            if self.chain:
                await self.chain.aclose()
            diary.write(diary.text())

    def _count(self, calls: Sequence[Call]) -> None:
        self.diary.count_requests(call.model for call in calls if call.sent)
        for call in calls:
            if call.error not in (None, "cancelled") and (call.model, call.error) not in self._told:
                self._told.add((call.model, str(call.error)))
                self.tell(f"{call.model} failed: {call.detail or call.error}. The hero plays on.")
