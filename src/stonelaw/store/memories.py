"""What characters remember, and the cues by which it is found.

1. Every read names one player, so no memory of another can come back.
2. A recall reads a bounded number of rows, each by an index, however long the game is.
3. A set goes into a statement as the keys of one JSON object, which both databases can open. So there is
   one statement for any number of cues.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy import bindparam as given
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from stonelaw.core.errors import SaveError
from stonelaw.store import chain
from stonelaw.store.codec import read_json
from stonelaw.store.database import Database
from stonelaw.store.drivers import Statement, Step
from stonelaw.store.tables import cues, findings, memories, prompts, records, texts, unremembered

FORMAT = 1
DEPTH = 64  # a cue leads to this many of its latest turns
WORTHS = 16  # a turn's worth is below this, so that the two travel as one number
LASTING, PASSING = 48, 16  # how many of the latest of each make up a regard


@dataclass(frozen=True, slots=True, kw_only=True)
class Trace:
    """A memory as it is stored."""

    turn: int
    part: int = 0
    player: str
    character: str
    kind: str
    lasting: bool = False
    warmth: int = 0
    due: int | None = None
    body: dict[str, Any]
    line: str = ""  # of hearsay, when it is read back


def _members(name: str) -> Any:
    return sa.func.json_each(given(name)).table_valued(sa.column("key", sa.String))


def _as_set(members: Iterable[object]) -> str:
    return chain.write_json(dict.fromkeys(map(str, members), 0))


def _own(table: sa.Table) -> sa.ColumnElement[bool]:
    return (table.c.game == given("of")) & (table.c.player == given("who"))


def _of_turns(table: sa.Table) -> sa.ColumnElement[bool]:
    return _own(table) & table.c.turn.in_(sa.select(sa.cast(_members("turns").c.key, sa.Integer)))


class _Joined(FunctionElement[str]):
    """A column's numbers, with commas between. SQLAlchemy's own form of this cannot be compiled ahead."""

    inherit_cache = True


@compiles(_Joined)
def _join(element: _Joined, compiler: SQLCompiler, **options: Any) -> str:
    name = "string_agg" if compiler.dialect.name == "postgresql" else "group_concat"
    return f"{name}(CAST({compiler.process(element.clauses, **options)} AS TEXT), ',')"


_ADD = Statement(memories.insert(), independent=True)
_ADD_CUES = Statement(
    cues.insert().from_select(
        list(cues.c),
        sa.select(
            *(given(name, type_=sa.String) for name in ("of", "who", "whose")),
            _members("cues").c.key,
            *(given(name, type_=sa.Integer) for name in ("at", "worth")),
        ),
    ),
    independent=True,
)

_asked = _members("cues")
_latest = (
    sa.select((cues.c.turn * WORTHS + cues.c.worth).label("mark"))
    .where(_own(cues), cues.c.character == given("whose"), cues.c.cue == _asked.c.key)
    .where(cues.c.turn < given("before"))
    .order_by(cues.c.turn.desc())
    .limit(DEPTH)
    .correlate(_asked)
    .subquery()
)
_LEADS = Statement(
    sa.select(
        _asked.c.key,
        sa.select(_Joined(_latest.c.mark)).scalar_subquery(),
    )
)

_COLUMNS = memories.c["turn", "part", "player", "character", "kind", "lasting", "warmth", "due", "body"]
_LIVE = _own(memories) & (memories.c.undone == sa.false())
_WITH_WORDS = (
    sa.select(*_COLUMNS, texts.c.salt, texts.c.body, records.c.body)
    .select_from(memories)
    .outerjoin(
        texts, (texts.c.game == memories.c.game) & (texts.c.seq == memories.c.seq) & memories.c.due.is_(None)
    )
    .outerjoin(records, (records.c.game == texts.c.game) & (records.c.seq == texts.c.seq))
    .where(_LIVE)
)
_AT_TURNS = Statement(_WITH_WORDS.where(_of_turns(memories), memories.c.character == given("whose")))
_BETWEEN = Statement(
    _WITH_WORDS.where(memories.c.turn.between(given("first"), given("last"))).order_by(
        memories.c.turn, memories.c.part
    )
)
_LATEST = Statement(
    sa.union_all(
        *(
            sa.select(*_COLUMNS)
            .where(_LIVE, memories.c.character == given("whose"), memories.c.lasting == lasting)
            .where(memories.c.due < given("before"))
            .order_by(memories.c.due.desc())
            .limit(most)
            .subquery()
            .select()
            for lasting, most in ((sa.true(), LASTING), (sa.false(), PASSING))
        )
    )
)
_TALKED = Statement(sa.select(texts.c.turn).where(_own(texts), texts.c.speaker == given("whose")).distinct())

_UNREMEMBERED = Statement(sa.select(unremembered.c.turn).where(unremembered.c.game == given("of")))
# Never back up: a slower worker would have the turns that another has read since read again.
_CAUGHT_UP = Statement(
    unremembered.update()
    .where(unremembered.c.game == given("of"), unremembered.c.turn > given("at"))
    .values(turn=given("at"))
)

_FORGET_ONE = Statement(
    memories.delete().where(_own(memories), memories.c.turn == given("at"), memories.c.part == given("nth"))
)
_FORGET_CHARACTER = tuple(
    Statement(table.delete().where(_own(table), table.c.character == given("whose")))
    for table in (memories, cues)
)
_ERASE_TURNS = (
    Statement(texts.delete().where(_of_turns(texts))),
    Statement(cues.delete().where(_of_turns(cues))),
    Statement(findings.update().where(_of_turns(findings)).values(span=sa.null(), text=sa.null())),
)
# Any later prompt may have recalled what is being forgotten.
_ERASE_PROMPTS = Statement(prompts.delete().where(_own(prompts)))


class SavedMemories:
    """What is remembered of one player in one game. The methods that return steps change nothing."""

    def __init__(self, database: Database, game: str, player: str) -> None:
        self._database = database
        self._own = {"of": game, "who": player}

    def leads(self, character: str, asked: Iterable[str], before: int) -> dict[str, list[int]]:
        """For each cue that leads anywhere: its latest turns, each as `turn * WORTHS + worth`."""
        values = {"whose": character, "cues": _as_set(asked), "before": before}
        rows = self._database.glance(_LEADS, self._own | values)
        return {cue: json.loads(f"[{marks}]") for cue, marks in rows if marks}

    def at(self, character: str, turns: Iterable[int]) -> list[Trace]:
        values = {"whose": character, "turns": _as_set(turns)}
        return [_trace(*row) for row in self._database.glance(_AT_TURNS, self._own | values)]

    def latest(self, character: str, before: int) -> list[Trace]:
        """The latest of what was witnessed or came as news, newest first."""
        rows = self._database.glance(_LATEST, self._own | {"whose": character, "before": before})
        return sorted((_trace(*row) for row in rows), key=lambda each: (each.due, each.part), reverse=True)

    def between(self, first: int, last: int) -> list[Trace]:
        rows = self._database.read(_BETWEEN, self._own | {"first": first, "last": last})
        return [_trace(*row) for row in rows]

    def turns_with(self, character: str) -> list[int]:
        return [turn for (turn,) in self._database.read(_TALKED, self._own | {"whose": character})]

    def adding(self, trace: Trace, seq: int, *, undone: bool) -> Step:
        row = {column.name: getattr(trace, column.name) for column in _COLUMNS}
        body = chain.write_json(trace.body | {"format": FORMAT})
        return _ADD, row | {"game": self._own["of"], "seq": seq, "undone": undone, "body": body}

    def cueing(self, character: str, turn: int, found_by: Iterable[str], worth: int) -> Step:
        values = {"whose": character, "cues": _as_set(found_by), "at": turn, "worth": worth}
        return _ADD_CUES, self._own | values

    def forgetting(self, trace: Trace) -> Step:
        return _FORGET_ONE, self._own | {"at": trace.turn, "nth": trace.part}

    def forgetting_all(self, character: str) -> list[Step]:
        return [(statement, self._own | {"whose": character}) for statement in _FORGET_CHARACTER]

    def erasing_words(self, turns: Sequence[int]) -> list[Step]:
        values = self._own | {"turns": _as_set(turns)}
        return [*((statement, values) for statement in _ERASE_TURNS), (_ERASE_PROMPTS, self._own)]


def last_unremembered(database: Database, game: str) -> int:
    return next((turn for (turn,) in database.glance(_UNREMEMBERED, {"of": game})), 0)


def leaving_unremembered(game: str, turn: int) -> Step:
    return _CAUGHT_UP, {"of": game, "at": turn}


def _trace(*row: Any) -> Trace:
    fields = dict(zip((column.name for column in _COLUMNS), row, strict=False))
    where = f"of turn {fields['turn']}"
    fields["body"] = body = read_json(fields["body"], f"memories.body {where}")
    if (version := body.pop("format", None)) != FORMAT:
        raise SaveError(f"the saved field memories.body {where} has format {version!r}. Upgrade stonelaw.")
    salt, text, record = row[len(_COLUMNS) :] or (None, None, None)
    if text is not None:
        if chain.text_hash(salt, text) not in record:
            raise SaveError(f"the saved field texts.body {where} does not match its hash.")
        fields["line"] = read_json(text, f"texts.body {where}")["line"]
    return Trace(**fields)
