"""A party of scripted players in `lantern-deep`, who speak natural sentences to the bot."""

from functools import cache

from stonelaw.authoring import load_world
from stonelaw.core.views import player_view
from tests.adventurer import Adventurer

MOST_TURNS = 200


@cache
def lantern_deep():
    return load_world("lantern-deep")


class Outing:
    def __init__(self, host, telegram, langs, **options):
        self.bot = host(lantern_deep(), **options)
        self.users = [
            telegram.user(name, lang) for name, lang in zip(("Anna", "Boris", "Carl"), langs, strict=False)
        ]
        self.group = telegram.group() if len(langs) > 1 else None
        self.chat = self.group or self.users[0].private
        for user in self.users:
            self.bot.say(user, "/start", self.group)
        self.players = {user: self.bot.player(user) for user in self.users}
        self.minds = {user: Adventurer(lantern_deep(), user.lang) for user in self.users}
        self.spoken = 0

    def lines(self):
        """Whoever has something to say next, with their line and their view."""
        while self.spoken < MOST_TURNS:
            before, table = self.spoken, self.bot.journal(self.chat).table
            for user, player in self.players.items():
                view = player_view(lantern_deep(), table.state, player)
                if line := self.minds[user].line(view, table.seat(player).quote is not None):
                    assert not line.startswith("/")
                    self.spoken += 1
                    yield user, line, view
                    table = self.bot.journal(self.chat).table
            if self.spoken == before:
                return

    def to_the_first_fight(self):
        for user, line, view in self.lines():
            if view.rulesets["fifth"]["fight"]:
                return user
            self.bot.say(user, line, self.group)
        raise AssertionError("There was no fight.")
