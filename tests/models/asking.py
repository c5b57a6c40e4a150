"""Puts one request to a chain and gathers everything that came of it."""

import asyncio
import json
from dataclasses import dataclass, field

from stonelaw.models import Message, ModelError, Request, open_chain

SCHEMA = {
    "type": "object",
    "properties": {"choice": {"type": "string", "enum": ["talk", "buy"]}},
    "required": ["choice"],
    "additionalProperties": False,
}
TALK = '{"choice": "talk"}'
JUDGE = Request("judge", "Pick a choice.", (Message("user", "Good day."),), 50, SCHEMA)
NARRATOR = Request("narrator", "You are a guard.", (Message("user", "Good day."),), 80)


@dataclass
class Outcome:
    value: object = None
    chunks: list = field(default_factory=list)
    error: ModelError | None = None
    calls: list = field(default_factory=list)

    @property
    def text(self):
        return "".join(self.chunks)

    @property
    def codes(self):
        return [call.error for call in self.calls]


async def put(chain, request):
    outcome = Outcome()
    try:
        if request.role == "judge":
            outcome.value = await chain.ask(request, json.loads, outcome.calls)
        else:
            async for chunk in chain.stream(request, outcome.calls):
                outcome.chunks.append(chunk)
    except ModelError as error:
        outcome.error = error
    return outcome


def in_turn(spec, *requests, **options):
    """The outcomes of requests put to one chain, one after another."""

    async def run():
        try:
            return [await put(chain, request) for request in requests]
        finally:
            await chain.aclose()

    chain = open_chain(spec, **options)
    chain.prepare()
    return asyncio.run(run())


def once(spec, request, **options):
    return in_turn(spec, request, **options)[0]
