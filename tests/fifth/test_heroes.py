import pytest

from tests.fifth.keep import PLAYERS, Game, biter


def levels(*xps):
    return {"milestones": {"hired": {"when": "hired", "xp": sum(xps)}}}


def test_five_players_each_get_a_hero_at_once_and_a_sixth_is_told_why_not():
    game = Game()
    for player in PLAYERS[1:]:
        game.play("/join", by=player)

    assert [each["class"] for each in game.view()["party"]] == [
        "fighter",
        "rogue",
        "cleric",
        "wizard",
        "fighter",
    ]
    assert [(game.hero(each)["hp"], game.hero(each)["ac"]) for each in PLAYERS] == [
        (12, 19), (10, 14), (11, 16), (8, 12), (14, 19),
    ]  # fmt: skip
    assert game.refusal("/join", by="fay") == "party_full"
    assert game.refusal("/hero pip") == "hero_taken"


def test_a_hero_is_made_a_step_at_a_time_and_the_kit_follows_the_class():
    game = Game().play(
        "/class wizard", "/race dwarf", "/abilities 8 14 13 15 12 10", "/skills history medicine"
    )
    hero = game.hero()

    assert hero["abilities"] == {"str": 8, "dex": 14, "con": 15, "int": 15, "wis": 13, "cha": 10}
    assert (hero["hp"], hero["ac"], hero["spell_dc"], hero["skills"]["history"]) == (9, 12, 12, 4)
    assert len(hero["spells"]) == 3 + 3
    assert (game.state.count("ann", "dagger"), game.state.count("ann", "chain_mail")) == (1, 0)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("/abilities 15 15 15 9 8 8", "bad_scores"),
        ("/abilities 18 8 8 8 8 8", "bad_value"),
        ("/skills athletics", "bad_skills"),
        ("/skills athletics athletics", "bad_skills"),
        ("/skills athletics arcana", "bad_skills"),
        ("/prepare fire_bolt", "not_class_spell"),
        ("/improve str", "no_improvement"),
    ],
)
def test_an_illegal_hero_cannot_be_made(line, code):
    assert Game().refusal(line) == code


@pytest.mark.parametrize("deed", ["/sell shield", "/go loft", "/give shield", "/haggle", "/rest"])
def test_a_second_kit_cannot_be_had_once_the_hero_has_done_anything(deed):
    game = Game("brenna", "pip").play("/look", "/talk finn", "/sheet")
    assert game.hero()["fresh"]

    assert game.play(deed).refusal("/class wizard") == "hero_fixed"


def test_every_skill_and_save_follows_when_proficiency_rises():
    game = Game("pip", level=4, **levels(3_800))
    before = game.hero()
    after = game.play("/do hire").hero()

    assert (before["proficiency"], after["proficiency"], after["level"]) == (2, 3, 5)
    risen = {skill: bonus - before["skills"][skill] for skill, bonus in after["skills"].items()}
    assert {skill: by for skill, by in risen.items() if by} == {
        "stealth": 2, "sleight_of_hand": 2, "acrobatics": 1, "persuasion": 1,
    }  # fmt: skip
    assert after["saves"]["dex"] == before["saves"]["dex"] + 1
    assert after["attacks"]["rapier"]["bonus"] == before["attacks"]["rapier"]["bonus"] + 1


def test_no_derived_value_is_saved():
    saved = Game(level=3).rules.dump(Game(level=3).state.slices["fifth"])

    assert (
        saved["heroes"][0].keys().isdisjoint({"ac", "max_hp", "level", "proficiency", "modifiers", "slots"})
    )


def test_a_level_brings_hit_points_slots_and_a_spell_of_the_new_level_to_the_whole_party():
    game = Game("ilse", "odo", level=2, **levels(600)).play("/go loft", by="bob").play("/do hire")

    assert [(each.player, each.level) for each in game.told("levelled")] == [("ann", 3), ("bob", 3)]
    assert (game.hero()["hp"], game.hero()["slots"]["2"]["left"]) == (20, 2)
    assert "scorching_ray" in game.hero()["spells"]
    assert not game.play("/do hire").told("xp_gained")


def test_the_author_can_cap_the_level():
    hero = Game(max_level=3, **levels(9_000)).play("/do hire").hero()

    assert (hero["level"], hero["next_xp"]) == (3, None)


def test_two_points_of_ability_come_at_the_fourth_level():
    game = Game(level=4)
    before = game.hero()["hp"]

    assert game.play("/improve con", "/improve str").hero()["hp"] == before + 4
    assert game.refusal("/improve str") == "no_improvement"


def test_armour_shields_and_magic_change_armour_class_while_they_are_worn():
    game = Game().loot("plate_armor", "half_plate_armor", "ring_of_protection")

    seen = [
        game.play(line).hero()["ac"]
        for line in (
            "/equip plate_armor",
            "/equip ring_of_protection",
            "/equip half_plate_armor",
            "/sell shield",
        )
    ]

    assert seen == [21, 22, 21, 19]
    assert game.play("/unequip half_plate_armor").hero()["ac"] == 10 + 2 + 1
    assert game.hero()["saves"]["str"] == 5 + 1


def test_a_magic_weapon_adds_its_bonus_and_a_free_hand_its_larger_die():
    game = Game("ilse").loot("moon_blade")

    # An elf is trained in longswords, and so in this one.
    assert game.hero()["attacks"]["moon_blade"] == {"bonus": -1 + 2 + 1, "damage": "1d10", "type": "slashing"}


def test_two_hands_leave_none_for_a_shield():
    game = Game(foes=["dummy"]).play("/go loft", "/take greatsword", "/go inn").fight()

    assert game.refusal("/attack auto greatsword") == "hands_full"
    assert game.refusal("/unequip chain_mail") == "in_fight"
    assert game.play("/equip greatsword").hero()["worn"] == ["chain_mail", "greatsword"]


def test_armour_without_training_stops_spells_and_hinders_blows():
    game = Game("ilse", foes=["dummy"]).loot("plate_armor").play("/equip plate_armor").play("/go yard")

    assert game.refusal("/cast fire_bolt") == "armour_hinders"
    assert game.play("/attack").told("attacked")[0].roll.mode == "disadvantage"


def wounded(hero, damage, **settings):
    game = Game(hero, **biter(damage), **settings).fight()
    return game.play("/pass", dice=[19]).play("/outcome raid fled")


def test_a_short_rest_spends_only_the_hit_dice_that_it_needs():
    game = wounded("brenna", 15, level=3).play("/feature second_wind", dice=[1]).play("/rest", dice=[4, 6])

    assert (game.hero()["hp"], game.hero()["hit_dice"]["left"]) == (28, 1)
    assert game.hero()["features"]["second_wind"] == 1


def test_a_long_rest_restores_all_but_half_the_hit_dice_and_only_where_the_author_allows():
    game = wounded("brenna", 30, level=4).play("/rest", dice=[1, 1, 1, 1]).play("/go loft")
    assert game.refusal("/rest long") == "cannot_rest"

    hero = game.play("/go inn", "/rest long").hero()

    assert (hero["hp"], hero["hit_dice"]["left"]) == (36, 2)


def test_a_wizard_recovers_slots_on_one_short_rest_a_day():
    game = Game("ilse", level=3).play("/cast mage_armor self 2", "/rest")
    assert game.hero()["slots"]["2"]["left"] == 2

    assert game.play("/cast mage_armor", "/rest").hero()["slots"]["1"]["left"] == 3


def test_prepared_spells_change_only_after_a_long_rest():
    game = Game("ilse", foes=["dummy"])
    assert game.refusal("/prepare burning_hands") == "too_many_spells"

    game.fight().play("/outcome raid fled")
    assert game.refusal("/forget sleep") == "cannot_prepare"

    game.play("/rest long", "/forget sleep")
    assert game.refusal("/prepare fireball") == "not_class_spell"
    assert "burning_hands" in game.play("/prepare burning_hands").hero()["spells"]
