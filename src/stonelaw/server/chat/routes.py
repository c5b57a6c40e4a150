"""`/v1/models` and `/v1/chat/completions`. Whatever the key, the caller has a player's rights."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from stonelaw.core.opening import FIRST_PLAYER
from stonelaw.core.syntax import plain
from stonelaw.core.world import World
from stonelaw.play.intent import Order
from stonelaw.play.turn import Sentence, Turn
from stonelaw.server import credentials, showing
from stonelaw.server.access import credential_of, json_response, service_of
from stonelaw.server.chat import replies, wire
from stonelaw.server.chat.asides import aside, aside_of
from stonelaw.server.chat.chores import NOTHING_MORE, chore
from stonelaw.server.chat.history import Again, Speaker, read_chat
from stonelaw.server.chat.requests import Completion, read_completion
from stonelaw.server.problems import Problem
from stonelaw.server.service import Service, Visit

# The model that speaks to whoever is there.
WHOLE_WORLD = "stonelaw"

# Their schema is OpenAI's, so they stay out of ours.
router = APIRouter(include_in_schema=False)


@dataclass(frozen=True, slots=True)
class Seated:
    visit: Visit
    token: str


async def _key(request: Request) -> Seated | None:
    """None for the host key."""
    token = credential_of(request)
    request.scope["stonelaw.host"] = False  # not even an error tells more than a player may know
    return await _seated(service_of(request), token) if token else None


Key = Annotated[Seated | None, Depends(_key)]


async def _seated(service: Service, token: str) -> Seated:
    visit = await service.player_visit(token)
    service.count_request(visit)
    return Seated(visit, token)


async def _own_game(service: Service, user: object, to: str | None) -> Seated:
    """The host key has a game for each user and model, begun where that character stands."""
    name = f"chat {credentials.hashed(repr((user, to)))}"
    game, token = credentials.new_game(service.settings.host_key, name, "")
    try:
        return await _seated(service, token)
    except Problem as problem:
        if problem.code != "unauthorized":
            raise
    try:
        await service.create(game, token, FIRST_PLAYER, to, None, None)
    except Problem as problem:
        raise Problem("unauthorized") if problem.code == "key_reused" else problem from None  # revoked
    return await _seated(service, token)


def _models(service: Service) -> dict[str, dict[str, Any]]:
    world = service.stage.world
    lang = service.settings.lang or world.languages[0]
    names = {each.id: each.label(lang) for each in world.characters.values()}
    names.setdefault(WHOLE_WORLD, world.title.get(lang))
    return {
        model: {"id": model, "object": "model", "created": 0, "owned_by": "stonelaw", "name": name}
        for model, name in names.items()
    }


def _model(world: World, model: str) -> str | None:
    return next(
        (each for each in (*world.characters, WHOLE_WORLD) if plain(each) == plain(model[:200])), None
    )


@router.get("/v1/models")
async def list_models(request: Request, _: Key) -> Response:
    """The characters, and `stonelaw` for whoever is there."""
    return json_response({"object": "list", "data": list(_models(service_of(request)).values())})


@router.get("/v1/models/{model}")
async def read_model(request: Request, _: Key, model: str) -> Response:
    found = _model(service_of(request).stage.world, model)
    return json_response(_models(service_of(request))[found]) if found else wire.no_such_model(model)


@router.post("/v1/chat/completions")
async def complete_chat(request: Request, seated: Key) -> Response:
    """OpenAI's Chat Completions. The last user message is played, unless it has been already."""
    service, completion = service_of(request), read_completion(await request.body())
    if (model := _model(service.stage.world, completion.model)) is None:
        return wire.no_such_model(completion.model)
    if (done := chore(completion, _models(service)[model]["name"])) is not None:
        return await wire.Answer(completion, {}).response(_only(done))
    to = model if model in service.stage.world.characters else None
    user = completion.user or completion.safety_identifier or request.headers.get("x-openwebui-user-id")
    seated = seated or await _own_game(service, user, to)
    request.scope["stonelaw.game"] = seated.visit.seat.game
    spent = not service.may_use_models(seated.visit.seat)
    answer = wire.Answer(completion, {"Stonelaw-Models": "spent"} if spent else {})
    return await answer.response(_pieces(request, completion, seated, to, answer))


async def _only(text: str) -> AsyncIterator[str]:
    yield text


async def _pieces(
    request: Request, completion: Completion, seated: Seated, to: str | None, answer: wire.Answer
) -> AsyncIterator[str]:
    service, visit = service_of(request), seated.visit
    journal, table = visit.session.journal, await visit.table()
    words = visit.session.stage.wording(table.lang_of(visit.player))
    chat = read_chat(completion.messages, table.turns)
    speaker = Speaker(journal, table, visit.player, to, seated.token)
    # With no line, the character speaks first.
    line = chat.line if chat.line is not None else f"/talk {to}" if to else "/look"
    if chat.answered:
        yield NOTHING_MORE
        return
    if kind := aside_of(line):
        yield aside(kind, visit.session.stage, table, visit.player)
        return

    key = credentials.turn_id(request.headers.get("idempotency-key"), host=False)
    move = speaker.order(line, key) if key else await asyncio.to_thread(speaker.decide, chat, line)
    if isinstance(move, Again) and _wants_new_words(request, visit, move):
        move = Order(player=visit.player, line="/again")
    telling, hint = replies.Telling(words, to), move.hint if isinstance(move, Again) else None
    if isinstance(move, Again):
        played = move.played
        yield telling.opening(played.as_turn(words))
        for sentence in played.words.sentences or [Sentence(played.script.authored)]:
            yield telling.sentence(sentence)
    else:
        relay = _Relay(telling)
        playing = service.play(visit, move, relay)
        playing.add_done_callback(lambda _: relay.pieces.put_nowait(None))
        while (piece := await relay.pieces.get()) is not None:
            yield piece
        played = playing.result()
    turn = played.as_turn(visit.session.stage.wording(played.record.lang))
    answer.turn = showing.turn(turn, host=False)
    yield telling.ending(turn, journal.table, hint)


def _wants_new_words(request: Request, visit: Visit, again: Again) -> bool:
    """A swipe and a retry are the same request, but OpenAI's clients count their retries in a header."""
    record, seat = again.played.record, visit.session.journal.table.seat(visit.player)
    return (
        visit.session.stage.narrator is not None
        and service_of(request).may_use_models(visit.seat)
        and request.headers.get("x-stainless-retry-count", "0") == "0"
        and record.verdict != "confirm"
        and seat.last_reply == record.turn
        and again.played.reply is not None
    )


class _Relay:
    def __init__(self, telling: replies.Telling) -> None:
        self._telling = telling
        self.pieces: asyncio.Queue[str | None] = asyncio.Queue()

    def ruled(self, turn: Turn) -> None:
        self.pieces.put_nowait(self._telling.opening(turn))

    def said(self, sentence: Sentence) -> None:
        self.pieces.put_nowait(self._telling.sentence(sentence))
