"""A hero's sheet, a fight's standing and a scene's dangers. All are read off the player's own view."""

from collections.abc import Iterator, Mapping
from typing import Any

from stonelaw.rulesets.fifth.party import party_in
from stonelaw.rulesets.fifth.voice.naming import Naming, capital
from stonelaw.rulesets.fifth.voice.notes import duration


def _view(names: Naming, player: str) -> Mapping[str, Any]:
    return names.rules.view(names.words.world, names.state, player)


def sheet(names: Naming, player: str) -> dict[str, str]:
    view = _view(names, player)
    words, thing, listed, hero = names.words, names.thing, names.words.listed, view["hero"]
    if hero is None:
        return {}
    short = words.table("fifth_abilities")
    health = words("fifth_hp", hp=hero["hp"], max_hp=hero["max_hp"], **hero["hit_dice"])
    temporary = hero["temp_hp"] and words("fifth_temporary", n=hero["temp_hp"])
    scores = [
        f"{short[each]} {score} ({hero['modifiers'][each]:+})" for each, score in hero["abilities"].items()
    ]
    raises = hero["improvements"] and words("fifth_improvements", n=hero["improvements"])
    slots = [words("fifth_slot", level=level, **left) for level, left in hero["slots"].items()]
    casting = hero["spell_dc"] and words(
        "fifth_casting", dc=hero["spell_dc"], attack=f"{hero['spell_attack']:+}"
    )
    rows = {
        "hero": capital(names.calling(hero["class"], hero["race"], hero["hero"] or "")),
        "level": words(
            "fifth_level_next" if hero["next_xp"] else "fifth_level",
            level=hero["level"],
            xp=hero["xp"],
            next=hero["next_xp"],
        ),
        "hp": listed(filter(None, (health, temporary, words.table("fifth_states").get(hero["state"])))),
        "ac": str(hero["ac"]),
        "abilities": listed(filter(None, (*scores, raises))),
        "saves": listed(f"{short[each]} {bonus:+}" for each, bonus in hero["saves"].items()),
        "skills": listed(f"{thing(each)} {hero['skills'][each]:+}" for each in hero["proficient"]),
        "attacks": listed(
            f"{thing(each)} {strike['bonus']:+} ({strike['damage']})"
            for each, strike in hero["attacks"].items()
        ),
        "worn": names.things(hero["worn"]),
        "features": listed(
            thing(each) if left is None else f"{thing(each)} ({left})"
            for each, left in hero["features"].items()
        ),
        "spells": listed(map(names.spell, hero["spells"])),
        "slots": listed(filter(None, (*slots, casting))),
        "effects": listed(
            f"{names.effect(each)} ({duration(names, n)})" for each, n in hero["effects"].items()
        ),
        "party": listed(
            _standing(names, each["player"], each) for each in view["party"] if each["player"] != player
        ),
    }
    headings = words.table("fifth_rows")
    return {headings[row]: text for row, text in rows.items() if text}


def _standing(names: Naming, who: str, figures: Mapping[str, Any]) -> str:
    states = names.words.table("fifth_states")
    marks = [
        states[each] for each in (figures.get("state", ""), "away" * figures.get("away", 0)) if each in states
    ]
    marks += map(names.effect, figures.get("effects", ()))
    text = f"{names.thing(who)} {figures['hp']}/{figures['max_hp']}"
    return f"{text} ({names.words.listed(marks)})" if marks else text


def _foes(names: Naming, fight: Mapping[str, Any]) -> str:
    return names.words.listed(_standing(names, foe["id"], foe) for foe in fight["foes"] if foe["hp"])


def status(names: Naming, player: str) -> str:
    view, words = _view(names, player), names.words
    if not (fight := view["fight"]):
        return ""
    here = (each for each in view["party"] if each["place"] == names.state.place_of(player))
    heroes = words.listed(_standing(names, each["player"], each) for each in here)
    turn = names.say("fifth_status_turn", fight["turn"])
    return words("fifth_status", round=fight["round"], heroes=heroes, foes=_foes(names, fight), turn=turn)


def scene(names: Naming, player: str) -> Iterator[str]:
    view, words = _view(names, player), names.words
    if view["fight"]:
        yield words("fifth_scene_foes", list=_foes(names, view["fight"]))
    elif view["foes"]:
        monsters = (monster for monster, count in view["foes"]["monsters"].items() for _ in range(count))
        yield words("fifth_scene_waiting", list=names.band(monsters))
    hero = party_in(names.state).hero_of(player)
    tried = {each.subject for each in (hero.attempts if hero else ()) if each.purpose == "check"}
    checks = (names.rules.adventure.checks[each] for each in view["checks"] if each not in tried)
    if open_ := words.listed(each.about.get(words.lang) or each.label(words.lang) for each in checks):
        yield words("fifth_scene_checks", list=open_)
