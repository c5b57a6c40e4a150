"""Commands that only read, as Markdown. None is a turn, so none bears a stamp or ends an offer."""

from collections.abc import Iterator

from stonelaw.core.rulesets import find_verb
from stonelaw.core.state import State
from stonelaw.core.syntax import plain, split_verb
from stonelaw.play.care import disclosure
from stonelaw.play.overview import overview
from stonelaw.play.stage import Stage
from stonelaw.play.table import Table
from stonelaw.play.wording import Wording
from stonelaw.server import showing

# Some front ends keep every line that begins with a slash for themselves, so these need none.
_WORDS = {"help": "help", "quests": "quests", "inventory": "bags", "sheet": "bags"}
_VERBS = _WORDS | {"?": "help", "inv": "bags", "i": "bags"}
_MOST_ROWS = 3  # of one of a ruleset's verbs


def aside_of(line: str) -> str | None:
    exact = split_verb(line[:100])
    return _VERBS.get(exact[0]) if exact else _WORDS.get(plain(line[:100]))


def aside(kind: str, stage: Stage, table: Table, player: str) -> str:
    words, state = stage.wording(table.lang_of(player)), table.state
    now = overview(words, state, player)
    if kind == "help":
        listing = "".join(f"\n- `{command}` {label}" for command, label in _commands(words, state, player))
        intro, commands = words.world.intro.get(words.lang), f"{words('help_here')}:\n{listing}"
        return "\n\n".join(filter(None, (intro, now.scene, commands, disclosure(stage, words.lang))))
    if kind == "quests":
        active = (f"- ○ **{name}** {hint}".rstrip() for name, hint in now.active_quests.items())
        return "\n".join((*active, *(f"- ✓ {name}" for name in now.done_quests))) or words("no_quests")
    rows = {
        **now.sheet,
        words("purse"): now.purse,
        words("carrying"): words.listed(now.holds) or words("nothing"),
        words("knowing"): words.sentences(now.knows),
        **{name: str(value) for name, value in now.counters.items()},
    }
    return "\n".join(f"- **{name}**: {value}" for name, value in rows.items() if value)


def _commands(words: Wording, state: State, player: str) -> Iterator[tuple[str, str]]:
    """A ruleset's verb may take dozens of arguments, so those share a row."""
    by_verb: dict[str, dict[str, str]] = {}
    for choice in showing.menu(words, state, player, host=False):
        by_verb.setdefault(choice["command"].split()[0], {})[choice["command"]] = choice["label"]
    for verb, rows in by_verb.items():
        if len(rows) > _MOST_ROWS and find_verb(words.world, verb[1:]):
            yield f"{verb} ...", words.listed(command.partition(" ")[2] or verb for command in rows)
        else:
            yield from rows.items()
    for command in ("/inventory", "/quests"):
        yield command, words.table("help_commands")[command]
