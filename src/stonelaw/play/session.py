"""One game on a stage: the turn itself.

    line -> screen -> judge -> step -> commit -> narrate -> vet -> reply

1. Nothing is shown before the commit, and no transaction is open during a model call.
2. The narrator may start beside the judge, assuming plain talk. Its draft is used only if the committed
   turn calls for the very same prompt.
3. One player's turns run in order. Different players' turns run together.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from stonelaw.core import commands as c
from stonelaw.core.outcomes import Reason, Refused
from stonelaw.models import ModelError
from stonelaw.play import care, judge
from stonelaw.play.hearing import claim_hash, hear, hold_to_rubric
from stonelaw.play.intent import Intent, Order
from stonelaw.play.journal import Entry, Journal, verb_of
from stonelaw.play.memory import Recollection
from stonelaw.play.narration import Narration, Reply, authored_reply, scene_of
from stonelaw.play.prompt import Exchange, Prompt, as_said, narrator_prompt
from stonelaw.play.records import Effort, Played, audience_of
from stonelaw.play.ruling import Ruling, TableReason, prepare, rule
from stonelaw.play.script import Script, write_script
from stonelaw.play.stage import Stage
from stonelaw.play.table import Table
from stonelaw.play.teller import teller
from stonelaw.play.turn import Sentence, Turn
from stonelaw.play.wording import Wording
from stonelaw.store.writing import Writing

_POLL_SECONDS = 0.1


class Listener(Protocol):
    def ruled(self, turn: Turn) -> None:
        """The turn is committed. Its reply is still to come."""

    def said(self, sentence: Sentence) -> None: ...


class Session:
    def __init__(self, stage: Stage, journal: Journal, *, patience: float = 0.0) -> None:
        """For `patience` seconds after a turn, a repeat waits for another process to finish its reply."""
        self.stage = stage
        self.journal = journal
        self.patience = patience
        self._busy: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def play(self, order: Order, listener: Listener | None = None) -> Turn:
        async with self._turn_of(order.player):
            played = await self.run(order, listener)
        return played.as_turn(self.stage.wording(played.record.lang))

    async def run(
        self, order: Order, listener: Listener | None = None, *, head: str = "", models: bool = True
    ) -> Played:
        """For a caller who keeps each player's turns in order, and may have just read the chain's `head`."""
        stage = self.stage if models else self.stage.without_models()
        turn = _Turn(stage, self.journal, order, listener, self.patience)
        try:
            return await turn.play(head)
        finally:
            await turn.drop_draft()

    async def between_turns(self, player: str, work: Callable[[Journal], None]) -> None:
        async with self._turn_of(player):
            await asyncio.to_thread(work, self.journal)

    def _turn_of(self, player: str) -> asyncio.Lock:
        return self._busy.setdefault(player, asyncio.Lock())


@dataclass(frozen=True, slots=True)
class _Guess:
    """The turn as plain talk, worked out for the draft. Most lines are, so it is kept for the commit."""

    table: Table
    intent: Intent
    entry: Entry
    prompt: Prompt


class _Turn:
    def __init__(
        self, stage: Stage, journal: Journal, order: Order, listener: Listener | None, patience: float
    ) -> None:
        self.stage, self.journal, self.order, self.listener = stage, journal, order, listener
        self.world = stage.world
        self.glancing = journal.saved.database.glancing
        self.patience = patience
        self.effort = Effort()
        self.calls = self.effort.calls
        self.notice: str | None = None
        self.draft: Narration | None = None
        self.guess: _Guess | None = None
        # By speaker, line and audience: read once, so that the draft and the commit come to one prompt.
        self.pasts: dict[tuple[str, str, tuple[str, ...]], tuple[Sequence[Exchange], Recollection]] = {}

    async def play(self, head: str) -> Played:
        order, journal, verb = self.order, self.journal, verb_of(self.order)
        # The commit would find a repeated id too, but a judge or a narrator would have been paid by then.
        costly = order.turn_id is not None and (verb == "again" or (self.stage.judge and not verb))
        sure = journal.is_at(head) and not (costly and await self.glancing(journal.has_id, order))
        if not sure and (past := await asyncio.to_thread(journal.find, order)):
            return await self._repeat(past)
        if verb == "again" and order.facts:
            await self._set_facts()
        table = journal.table.speaking(order.player, order.lang)
        if order.facts or order.player not in table.state.players:
            table, _ = prepare(self.world, table, order)
        lang = self._words(table).lang
        if aside := care.out_of_role(self.world, order, lang):
            return await self._commit(partial(self._step_out, aside))
        if verb == "again":
            return await self._regenerate(table)
        if verb == "undo":
            return await self._commit(self._undo)
        intent = hear(self.stage, table, order)
        if intent.mode == "free":
            intent = await self._judge(table, intent)
        if isinstance(intent.command, judge.Cry):
            await self.drop_draft()
            return await self._commit(partial(self._step_out, care.help_for(self.world, order, lang, lang)))
        return await self._commit(lambda latest: self._decide(latest, intent))

    async def _set_facts(self) -> None:
        """New words are no turn, so each fact that has changed takes one of its own."""
        player = self.order.player
        for name, value in self.order.facts.items():
            if self.journal.table.state.cells.get(self.world.variables[name].cell(player)) != value:
                order = Order(player=player, command=c.SetFact(player, name, value))
                await _Turn(self.stage.without_models(), self.journal, order, None, self.patience).play("")

    def _step_out(self, script: Script, table: Table) -> Entry:
        """No command is played, and no model speaks. A quote lapses, since the next "yes" may answer this."""
        player = self.order.player
        table, ruling = rule(
            self.world, table.speaking(player, self.order.lang), self.order, Intent(mode="cue")
        )
        table = table.seated(player, replace(table.seat(player), last_reply=None))
        return Entry(table=table, ruling=ruling, script=script, reply=authored_reply(script))

    def _words(self, table: Table) -> Wording:
        return self.stage.wording(self.order.lang or table.lang_of(self.order.player))

    async def drop_draft(self) -> None:
        if self.draft:
            draft, self.draft = self.draft, None
            await draft.drop()

    async def _judge(self, table: Table, intent: Intent) -> Intent:
        stage, order, command = self.stage, self.order, intent.command
        # An ambiguous name is asked about, never left to a model's guess.
        if stage.judge and not isinstance(command, Refused):
            words, focus = self._words(table), table.seat(order.player).focus
            size, wary = stage.judge.context_tokens, self.world.care.ask_judge
            question = judge.ballot(
                words, table.state, order.player, order.line, intent, focus, size, hears_cries=wary
            )
            self.effort.requests.append(question.request)
            if stage.parallel:
                await self._start_draft(table, intent)
            try:
                command = await judge.ask(stage.judge, question, stage.judge_samples, self.calls)
            except ModelError as failure:
                self.notice = words("notice_judge", error=failure)
        return replace(
            intent, command=hold_to_rubric(stage.matcher(self._words(table).lang), order.line, command)
        )

    async def _start_draft(self, table: Table, intent: Intent) -> None:
        intent = replace(intent, command=None)
        talk = self._decide(table, intent)
        if self.stage.narrator and talk.reply is None:
            prompt = await self._prompt(talk.table, talk.ruling, talk.script, talk.table.turns)
            self.draft, self.guess = self._narration(prompt), _Guess(table, intent, talk, prompt)

    def _narration(self, prompt: Prompt) -> Narration:
        assert self.stage.narrator
        self.effort.requests.append(prompt.request)
        return Narration(self.stage.narrator, prompt.request, self.calls)

    def _decide(self, table: Table, intent: Intent) -> Entry:
        if self.guess and self.guess.table is table and self.guess.intent == intent:
            return self.guess.entry
        order, words, claim = self.order, self._words(table), None
        if intent.mode == "free" and isinstance(intent.command, c.Claim):
            claim = claim_hash(intent.command, order.line)
            repeated = self.journal.saved.has_claimed(order.player, claim)
            intent = replace(intent, command=replace(intent.command, repeated=repeated))
        table, ruling = rule(self.world, table.speaking(order.player, order.lang), order, intent)
        script = write_script(words, table, order, intent, ruling)
        script = care.steered(self.world, words.lang, intent, ruling, script)
        voiced = self._voiced(ruling, script)
        table, script = care.disclosed(self.stage, table, order, script, voiced=voiced)
        # While a draft runs, the reply waits: its record has to count the draft's call.
        ready = not voiced and self.draft is None
        return Entry(
            table=table,
            ruling=ruling,
            script=script,
            said=as_said(words, table.state, ruling, script),
            flags=intent.flags,
            claim=None if ruling.reason == Reason.NOT_LISTENING else claim,
            reply=authored_reply(script, self.notice) if ready else None,
        )

    def _refuse(self, table: Table, reason: TableReason) -> Entry:
        return self._decide(table, Intent(mode="host", command=Refused(reason)))

    def _undo(self, table: Table) -> Entry:
        rewound = self.journal.rewound(table.speaking(self.order.player, self.order.lang), self.order.player)
        if rewound is None:
            return self._refuse(table, TableReason.CANNOT_UNDO)
        table, ruling, turn = rewound
        # The host's facts are of now. They are part of the state from which a replay starts again.
        table, facts = prepare(self.world, table, self.order)
        table = replace(table, events=table.events + len(facts.events))
        ruling = replace(ruling, events=ruling.events + facts.events)
        script = Script(line=self.order.line, authored=self._words(table)("undone", turn=turn))

        def rewind(writing: Writing) -> None:
            writing.drop_undo_points(turn)
            writing.unsay(turn)

        return Entry(table=table, ruling=ruling, script=script, reply=authored_reply(script), rewind=rewind)

    def _voiced(self, ruling: Ruling, script: Script) -> bool:
        """A quote is never a model's to word: a "yes" must answer the true price."""
        if self.stage.narrator is None or ruling.verdict == "confirm" or script.occasion == care.STEERED:
            return False
        if ruling.speaker is None:
            return teller(self.world, ruling) is not None
        character = self.world.characters[ruling.speaker]
        return ruling.verdict == "talk" or isinstance(ruling.command, c.Talk) or not character.strict_voice

    async def _commit(self, decide: Callable[[Table], Entry]) -> Played:
        played, entry = await self.journal.acommit(self.order, decide, self.effort)
        if entry is None and (self.draft or self.calls):
            await self.drop_draft()
            await asyncio.to_thread(self.journal.waste, played, self.effort)
        if entry is None or entry.reply:
            return await self._repeat(played)
        return await self._speak(played, entry.table, entry.ruling)

    async def _repeat(self, played: Played) -> Played:
        """Hand over a turn as recorded. One that was cut off before its reply gets the authored line."""
        deadline = min(played.time / 1000, time.time()) + self.patience
        while played.reply is None and time.time() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
            played = await asyncio.to_thread(self.journal.played, played.record.turn)
        if played.reply is None:
            played = await self.journal.areply(played, authored_reply(played.script), Effort())
        self._announce(played, played.words.sentences)
        return played

    async def _regenerate(self, table: Table) -> Played:
        number = table.seat(self.order.player).last_reply
        played = await asyncio.to_thread(self.journal.played, number) if number else None
        if played is None or not played.script.authored:
            return await self._commit(lambda latest: self._refuse(latest, TableReason.NOTHING_TO_REGENERATE))
        ruling = played.record.ruling()
        # The turn may have been played with no model, which makes these the first words of one.
        _, script = care.disclosed(
            self.stage, table, self.order, played.script, voiced=self._voiced(ruling, played.script)
        )
        return await self._speak(Played(played.record, script, time=played.time), table, ruling, again=True)

    async def _speak(self, played: Played, table: Table, ruling: Ruling, *, again: bool = False) -> Played:
        self._announce(played)
        # New words for an old turn are in the language of its authored line.
        table = table.speaking(self.order.player, played.record.lang) if again else table
        if self._voiced(ruling, played.script):
            reply = await self._narrate(table, ruling, played)
        else:
            reply = authored_reply(played.script)
            if self.listener:
                self.listener.said(reply.sentences[0])
        await self.drop_draft()
        reply = replace(reply, notice=" ".join(filter(None, (self.notice, reply.notice))) or None)
        return await self.journal.areply(played, reply, self.effort, self.order if again else None)

    async def _narrate(self, table: Table, ruling: Ruling, played: Played) -> Reply:
        script, record = played.script, played.record
        words = self.stage.wording(table.lang_of(self.order.player))
        guess = self.guess if self.guess and self.guess.entry.table is table else None
        prompt = (
            guess.prompt if guess else await self._prompt(table, ruling, script, record.turn, record.audience)
        )
        if self.draft is None or self.draft.request != prompt.request:
            await self.drop_draft()
            self.draft = self._narration(prompt)
        scene = scene_of(
            self.world, table.state, self.order.player, words.lang, ruling, prompt.heard, prompt.given
        )
        show = self.listener.said if self.listener else None
        return await self.draft.vetted(scene, words, script, show)

    async def _prompt(
        self, table: Table, ruling: Ruling, script: Script, turn: int, audience: Sequence[str] = ()
    ) -> Prompt:
        player, speaker = self.order.player, teller(self.world, ruling)
        assert self.stage.narrator and speaker
        words, size = self.stage.wording(table.lang_of(player)), self.stage.narrator.context_tokens
        others = set(audience or audience_of(self.world, table, player, ruling)) - {player}
        said, company = as_said(words, table.state, ruling, script), (player, *sorted(others))
        line, memory = script.line if script.occasion == "remark" else said, self.journal.memory

        def read_past() -> tuple[Sequence[Exchange], Recollection]:
            history = self.journal.history(player, speaker, turn)
            return history, memory.recall(words, table.state, company, speaker, line, turn)

        if not (memory.is_whole or await self.glancing(memory.check_whole)):
            await asyncio.to_thread(memory.read_earlier_turns)
        if (speaker, line, company) not in self.pasts:
            self.pasts[speaker, line, company] = await self.glancing(read_past)
        history, recollection = self.pasts[speaker, line, company]
        return narrator_prompt(words, table.state, player, ruling, script, history, size, recollection)

    def _announce(self, played: Played, sentences: Sequence[Sentence] = ()) -> None:
        if self.listener:
            self.listener.ruled(played.as_turn(self.stage.wording(played.record.lang)))
            for sentence in sentences:
                self.listener.said(sentence)
