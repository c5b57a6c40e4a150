"""A sensible player of `lantern-deep`, who sees only the player's view and speaks only natural sentences."""

# Each line in English and in Russian.
LINES = {
    "yes": ("Yes.", "Да."),
    "work": ("Do you have any work for us?", "Нет ли для нас работы?"),
    "wardrobe": ("I push the wardrobe back over the hatch.", "Задвигаю шкаф на люк."),
    "flask": ("Greta, could I have a flask for the road?", "Грета, можно мне фляжку в дорогу?"),
    "buy": ("I'd like to buy a healing potion.", "Хочу купить зелье лечения."),
    "light": ("I light the Great Lantern.", "Зажигаю Великий Фонарь."),
    "report": ("The Great Lantern is lit again.", "Великий Фонарь снова горит."),
    "long_rest": ("I sleep until morning.", "Ложусь спать до утра."),
    "short_rest": ("I take a short rest.", "Делаю короткий отдых."),
    "attack": ("I attack the nearest one.", "Атакую ближайшего врага."),
    "potion": ("I drink a healing potion.", "Выпиваю зелье лечения."),
    "second_wind": ("I use my second wind.", "Использую второе дыхание."),
    "action_surge": ("I use action surge.", "Использую всплеск действий."),
    "cast": ("I cast {}.", "Колдую {}."),
    "square": ("I walk to the square.", "Иду на площадь."),
    "inn": ("I go to the inn.", "Захожу в трактир."),
    "shop": ("I go to the shop.", "Иду в лавку."),
    "road": ("I head for the road.", "Выхожу на дорогу."),
    "pithead": ("I go on to the pithead.", "Иду к устью шахты."),
    "hall": ("I go into the winding hall.", "Вхожу в подъёмный зал."),
    "shrine": ("I go to the shrine.", "Иду в святилище."),
    "deep": ("I go down to the Deep.", "Спускаюсь в Бездну."),
    "lift": ("I ride the lift.", "Поднимаюсь в клети."),
}
ROUTE = ("square", "road", "pithead", "hall", "shrine", "deep")
POTION, POTION_PRICE = "potion_of_healing", 2_500


def _progress(place):
    return ROUTE.index(place) if place in ROUTE else 0


class Adventurer:
    """One for each player. With `waits`, it goes no further while another of the party is behind."""

    def __init__(self, world, lang="en", *, waits=True):
        self.spells = world.rulesets["fifth"].content.spells
        self.lang, self.waits = lang, waits
        self.errands = ["inn", "wardrobe", "flask", "shop", "buy"]

    def line(self, view, confirming=False):
        """None when there is nothing to do until someone else has acted."""
        if confirming:
            return self._say("yes")
        if view.won:
            return None
        fifth = view.rulesets["fifth"]
        behind = self.waits and any(
            _progress(each["place"]) < _progress(view.place) and not each["away"] for each in fifth["party"]
        )
        if fifth["fight"]:
            mine = fifth["fight"]["turn"] == fifth["hero"]["player"]
            return self._fight(view, fifth) if mine and not behind else None
        if view.quests.get("relight") == "done":
            return self._say(self._homeward(view.place))
        if not _progress(view.place):
            return self._say(self._in_town(view))
        if fifth["foes"]:
            return None if behind else self._fight(view, fifth)
        if view.place == "deep":
            return self._say("light")
        return self._recover(view, fifth["hero"]) or (
            None if behind else self._say(ROUTE[_progress(view.place) + 1])
        )

    def _say(self, key):
        return LINES[key][self.lang == "ru"]

    def _cast(self, hero, *wanted):
        slot = any(each["left"] for each in hero["slots"].values())
        ready = (self.spells[each] for each in wanted if each in hero["spells"])
        spell = next((each for each in ready if slot or not each.level), None)
        return spell and self._say("cast").format(spell.label(self.lang).lower())

    def _in_town(self, view):
        if "relight" not in view.quests:
            return "work" if view.place == "square" else "square"
        if self.errands == ["buy"] and view.purse < POTION_PRICE:
            self.errands.clear()
        if self.errands:
            return self.errands.pop(0)
        return "road" if view.place == "square" else "square"

    def _homeward(self, place):
        if place in ("deep", "square"):
            return "lift" if place == "deep" else "report"
        return ROUTE[max(_progress(place) - 1, 0)]

    def _recover(self, view, hero):
        hurt = hero["hp"] < hero["max_hp"]
        slots = sum(each["max"] - each["left"] for each in hero["slots"].values())
        armoured = "mage_armor" in hero["effects"]
        if view.place in ("pithead", "shrine") and (
            hurt or slots > armoured or 0 in hero["features"].values()
        ):
            return self._say("long_rest")
        if view.place == "hall" and hurt and hero["hit_dice"]["left"]:
            return self._say("short_rest")
        return None if armoured or view.place == "road" else self._cast(hero, "mage_armor")

    def _fight(self, view, fifth):
        hero, fight = fifth["hero"], fifth["fight"]
        if fight:
            if (
                hero["hp"] * 2 <= hero["max_hp"]
                and hero["features"].get("second_wind")
                and fight["bonus_action"]
            ):
                return self._say("second_wind")
            if hero["features"].get("action_surge"):
                return self._say("action_surge")
            fallen = any(each["state"] == "dying" and each["place"] == view.place for each in fifth["party"])
            if fallen and (healing := self._cast(hero, "cure_wounds")):
                return healing
            if hero["hp"] * 3 <= hero["max_hp"] and view.holds.get(POTION):
                return self._say("potion")
        return self._cast(hero, "magic_missile", "guiding_bolt", "fire_bolt") or self._say("attack")


def play_through(game, langs, limit=1_000):
    """Every turn of a party, by player, that plays until it wins or has taken `limit` turns."""
    party = {player: Adventurer(game.world, lang) for player, lang in langs.items()}
    last = {player: game.say("/look", player=player, lang=lang) for player, lang in langs.items()}
    turns = []
    while len(turns) < limit:
        before = len(turns)
        for player, adventurer in party.items():
            if line := adventurer.line(game.view(player), last[player].verdict == "confirm"):
                last[player] = game.say(line, player=player)
                turns.append((line, last[player]))
        if len(turns) == before:
            break
    return turns
