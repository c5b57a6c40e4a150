"""Which buttons a player gets. Each is a label, and the line that it says for them."""

from stonelaw.channels.telegram.party import Party, phrase
from stonelaw.core import commands as c
from stonelaw.core import syntax
from stonelaw.core.menu import menu as askable_commands
from stonelaw.core.trade import asking_price, offers
from stonelaw.play.choices import buttons
from stonelaw.play.table import Table
from stonelaw.play.wording import Wording
from stonelaw.server import showing

Choices = list[tuple[str, str]]

FIGHT_BUTTONS = 8
WAY_BUTTONS = 6
PAGE = 24


def answers(lang: str) -> Choices:
    """Only ever under the quote itself, where the price is in sight."""
    return [(phrase(lang, "yes"), "/confirm"), (phrase(lang, "no"), "/cancel")]


def usual(party: Party, table: Table, player: str) -> Choices:
    """A fight's moves, or else the ways on and who is there."""
    lang, state = party.lang(player), table.state
    words, more = party.words(lang), (phrase(lang, "more"), "/menu")
    if turn := party.turn_of(state, player):
        moves = buttons(words, state, player, FIGHT_BUTTONS) if turn == player else []
        return [*((each.label, each.command) for each in moves), more] if moves else []
    talking = c.Talk(player, table.seat(player).partner or "")
    askable = askable_commands(party.world, state, player)
    ways = [each for each in askable if isinstance(each, c.Go | c.Take | c.Talk) and each != talking]
    return [
        *((words.label(way, state), syntax.spell(party.world, state, way)) for way in ways[:WAY_BUTTONS]),
        more,
    ]


def menu(party: Party, table: Table, player: str, page: int) -> Choices:
    lang, state = party.lang(player), table.state
    words = party.words(lang)
    if party.turn_of(state, player):
        every = [(each.label, each.command) for each in buttons(words, state, player, 1_000)]
    else:
        every = [
            (priced, line)
            for label, line in _askable(words, table, player)
            if (priced := _priced(words, table, player, label, line))
        ]
    shown = every[(page - 1) * PAGE : page * PAGE]
    return [*shown, (phrase(lang, "more"), f"/menu {page + 1}")] if len(every) > page * PAGE else shown


def _askable(words: Wording, table: Table, player: str) -> Choices:
    """A button that came and went with a hidden condition would give that condition away."""
    listed = showing.menu(words, table.state, player, host=False)
    return [(each["label"], each["command"]) for each in listed if each["allowed"] is not False]


def _priced(words: Wording, table: Table, player: str, label: str, line: str) -> str:
    """A button is an exact command, which is never quoted first. So a trade with no price yet has none."""
    world, state = words.world, table.state
    command = syntax.parse(world, state, player, line)
    if not isinstance(command, c.Trade):
        return label
    ((item, _),) = command.basket
    offer = offers(world, command)[item]
    if not offer.when.holds(state.cells, player):
        return ""
    price = (
        asking_price(world, state, player, command.to, item) if isinstance(command, c.Buy) else offer.price
    )
    return f"{label} · {words.money(price)}"
