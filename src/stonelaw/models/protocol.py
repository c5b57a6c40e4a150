"""What stonelaw asks of a language model. A model gets text and returns text; it has no tools."""

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol


@dataclass(frozen=True, slots=True)
class Message:
    speaker: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True, slots=True)
class Request:
    role: Literal["judge", "narrator", "planner"]
    # The same from turn to turn, so that providers and local runtimes can cache it.
    system: str
    messages: tuple[Message, ...]
    max_tokens: int
    # A JSON Schema that the reply should fit. No provider is trusted to enforce it.
    schema: Mapping[str, object] | None = None


@dataclass(frozen=True, slots=True)
class Usage:
    """What a reply consumed. None means unknown, never zero."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    cost: float | None = None  # US dollars
    # The model that answered, where a service may hand the request to another.
    model: str | None = None


class Model(Protocol):
    """A model may also have `prepare()` and `async aclose()`, which its chain calls."""

    @property
    def name(self) -> str: ...

    @property
    def context_tokens(self) -> int:
        """How many tokens a prompt and its reply may take together."""

    def stream(self, request: Request) -> AsyncGenerator[str | Usage, None]:
        """Yield the reply's text in chunks, and its usage if known.

        Ending without an exception says that the reply is whole: not cut off, refused or filtered.
        """
