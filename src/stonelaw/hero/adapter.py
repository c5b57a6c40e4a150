"""What the hero must be told of a world. Only what any player may know belongs here."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Protocol

from stonelaw.hero.recipes import Book
from stonelaw.hero.sight import SIDES, Deed, Goods, Order, Sight, Spot

if TYPE_CHECKING:
    from stonelaw.hero.goals import Goal
    from stonelaw.hero.mind import Mind
    from stonelaw.hero.speech import Tongue


class Adapter(ABC):
    """One for each hero, so it may keep notes of its own from tick to tick."""

    rules: str
    """For the prompt. The recipes are added to it."""
    book: Book
    tick_seconds: float
    landmarks: Collection[str] = ()
    """The kinds of tile that the prompt names."""
    moves: tuple[Spot, ...] = SIDES
    station_reach = 1
    """In tiles, diagonals included."""
    builds_underfoot = False
    """Otherwise a thing is built on a tile beside the hero."""
    brief = False
    """Whether to ask a model in few words, and for no thought: for a world that needs many choices."""
    tongue: "Tongue | None" = None
    """With none, the hero does not speak."""

    @abstractmethod
    def costs(self, sight: Sight) -> Mapping[str, float]:
        """By kind of tile, the ticks that it takes to enter one, digging included. Any other is a wall."""

    @abstractmethod
    def goals(self, mind: "Mind") -> Iterable["Goal"]:
        """Those that are possible now. Their `worth` is all that the built-in planner goes by."""

    def see(self, mind: "Mind") -> None:  # noqa: B027
        """Called on each tick, once the mind has taken in the sight."""

    def start_over(self, mind: "Mind") -> None:  # noqa: B027
        """The world has begun again on the same map: put the atlas back as the map began."""

    def reflex(self, mind: "Mind") -> Deed | None:
        """What cannot wait for a goal, such as to fight or flee."""
        return None

    def news(self, mind: "Mind") -> str | None:
        """A reason to choose a goal afresh. Give it on the tick that it arises, not on each one after."""
        return None

    def tolls(self, mind: "Mind") -> Mapping[Spot, float]:
        """What it is worth to go round each dangerous spot, in ticks."""
        return {}

    def blocked(self, mind: "Mind") -> Collection[Spot]:
        return {being.at for being in mind.sight.beings}

    def wants(self, mind: "Mind") -> Goods:
        """What the hero is working towards. A trade must not set that back."""
        return {}

    def rarity(self, item: str) -> float:
        """How hard one is to come by where it is found, next to other raw goods."""
        return 1.0

    def haggles(self, mind: "Mind", being: str) -> bool:
        """Whether this one is free to try any terms on the hero, as often as they like."""
        return True


class Simulation(Protocol):
    """A world in this process, which moves when it is told to."""

    waits: bool
    """Whether it stands still for a model. If not, it keeps its real pace while one thinks."""

    @property
    def over(self) -> bool: ...

    def look(self) -> Sight: ...

    def step(self, order: Order) -> None: ...
