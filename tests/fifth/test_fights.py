import pytest

from tests.fifth.keep import DUMMY, Game, biter


def test_a_fight_from_initiative_to_the_spoils():
    game = Game().play("/go yard", dice=[5, 15, 1, 15, 3])

    assert game.view()["fight"]["order"] == ["goblin_1", "ann"]
    assert (game.hero()["hp"], game.view()["turns"]) == (12 - 5, ["ann"])

    game.play("/attack goblin", dice=[10, 4])

    assert game.told("fight_ended")[0].result == "won"
    assert (game.hero()["xp"], game.state.purse("ann"), game.state.count("ann", "gem")) == (50, 10_500, 1)
    assert not game.play("/go inn", "/go yard").view()["fight"]


def test_only_the_scenes_foes_can_be_fought():
    game = Game(foes=["dummy"])
    assert game.refusal("/attack") == "no_foes"
    assert game.refusal("/attack dragon") == "unknown_name"

    game.fight()
    assert game.refusal("/attack ogre") == "no_target"
    assert game.refusal("/attack self") == "bad_target"
    assert game.refusal("/attack auto moon_blade") == "lacks_item"


@pytest.mark.parametrize(
    "line", ["/rest long", "/rest", "/go inn", "/class rogue", "/haggle", "/give shield"]
)
def test_a_fight_allows_no_rest_and_no_walking_away(line):
    assert Game(foes=["dummy"]).fight().refusal(line) == "in_fight"


@pytest.mark.parametrize(
    ("ac", "face", "result"),
    [(15, 9, "miss"), (15, 10, "hit"), (2, 1, "miss"), (40, 20, "critical"), (40, 19, "miss")],
)
def test_what_hits(ac, face, result):
    game = Game(monsters={"dummy": DUMMY | {"ac": ac}}, foes=["dummy"]).fight()

    assert game.play("/attack", dice=[face]).told("attacked")[0].result == result


@pytest.mark.parametrize(
    ("defence", "weapon", "taken"),
    [
        ({"resists": "slashing"}, "longsword", 3),
        ({"vulnerable": "slashing"}, "longsword", 14),
        ({"immune": "slashing"}, "moon_blade", 0),
        ({"resists": "nonmagical"}, "longsword", 3),
        ({"immune": "nonmagical"}, "moon_blade", 8),
        ({"resists": ["slashing", "nonmagical"]}, "longsword", 3),
    ],
)
def test_resistance_immunity_and_vulnerability(defence, weapon, taken):
    game = Game(monsters={"dummy": DUMMY | defence}, foes=["dummy"]).loot("moon_blade").fight()

    assert game.play(f"/attack auto {weapon}", dice=[15, 4]).foes()["dummy_1"]["hp"] == 500 - taken


def test_a_turn_holds_an_action_a_bonus_action_and_at_the_fifth_level_two_attacks():
    game = Game(level=5, **biter(10)).fight().play("/pass", dice=[19])
    game.play("/feature second_wind", "/feature action_surge")
    assert game.refusal("/try acrobatics") == "no_bonus_action"
    assert game.refusal("/feature action_surge") == "feature_spent"

    game.play("/attack", "/attack", "/attack")
    assert (game.view()["fight"]["round"], game.refusal("/dodge")) == (2, "no_action")
    assert game.play("/attack").view()["fight"]["round"] == 3


def test_a_champion_has_a_critical_on_19():
    game = Game(level=3, foes=["dummy"]).fight()

    assert game.play("/attack", dice=[19]).told("attacked")[0].result == "critical"


def test_dodging_lasts_until_the_dodgers_next_turn():
    game = Game(**biter(1)).fight()

    assert game.play("/dodge").told("attacked")[0].roll.mode == "disadvantage"
    assert game.play("/pass").told("attacked")[0].roll.mode == ""


def test_advantage_and_disadvantage_cancel():
    wolves = {
        "monsters": {"wolf": {"attacks": {"bite": {"bonus": 0, "damage": {"piercing": 1}}}}},
        "foes": {"wolf": 2},
    }
    game = Game(**wolves).fight(2)

    assert {each.roll.mode for each in game.play("/pass").told("attacked")} == {"advantage"}
    assert {each.roll.mode for each in game.play("/dodge").told("attacked")} == {""}


def test_a_rogue_strikes_harder_from_hiding_or_beside_a_friend():
    alone = Game("pip", level=3, foes=["dummy"]).fight()
    assert alone.play("/attack", dice=[15]).told("damaged")[0].roll.formula == "1d8+3"

    alone.play("/hide", dice=[15])
    assert alone.play("/attack", dice=[2, 15]).told("damaged")[0].roll.formula == "1d8+2d6+3"

    pair = Game("pip", "brenna", foes=["dummy"]).fight()
    assert pair.play("/attack", dice=[20]).told("damaged")[0].roll.formula == "2d8+2d6+3"


def test_a_rogue_of_the_fifth_level_halves_one_blow_a_round():
    settings = biter(8) | {"foes": {"biter": 2}}

    damage = Game("pip", level=5, **settings).fight(2).play("/pass", dice=[19, 19]).told("damaged")

    assert [each.amount for each in damage] == [4, 8]


def test_a_shoved_foe_is_easier_to_hit_and_harder_to_shoot_until_it_gets_up():
    game = Game("brenna", "pip", "corin", foes=["dummy"]).fight().play("/shove", dice=[15])

    assert game.play("/attack auto shortbow", by="bob").told("attacked")[0].roll.mode == "disadvantage"
    assert game.play("/attack", by="cal").told("attacked")[0].roll.mode == "advantage"
    assert game.foes()["dummy_1"]["effects"] == []


def test_help_gives_one_friends_attack_advantage():
    game = Game("brenna", "corin", "odo", foes=["dummy"]).fight().play("/assist")

    assert game.play("/attack", by="bob").told("attacked")[0].roll.mode == "advantage"
    assert game.play("/attack", by="cal").told("attacked")[0].roll.mode == ""


def test_the_paralysed_lose_their_turn_take_criticals_and_save_again():
    claws = {"save": {"ability": "con", "dc": 15}, "effect": "paralyzed", "rounds": 10, "save_ends": True}
    game = Game(**biter(1, **claws)).fight()

    game.play("/pass", dice=[19, 2, 2, 19, 2, 19, 19, 2])

    assert [each.result for each in game.told("attacked")] == ["hit", "critical", "miss"]
    assert [each.action for each in game.told("acted")] == ["pass", "skipped", "skipped"]
    assert game.hero()["effects"] == {}


def test_a_zombie_may_stay_up_but_not_after_radiance():
    game = Game("odo", monsters={"zombie": {"hp": 2}}, foes=["zombie"]).fight()

    assert game.play("/attack", dice=[15, 1, 19, 2]).foes()["zombie_1"]["hp"] == 1
    assert game.play("/cast sacred_flame", dice=[2, 1]).told("fight_ended")


def test_a_breath_reaches_several_and_must_recharge():
    game = Game("brenna", "corin", level=5, foes=["hell_hound"]).fight().play("/pass")

    game.play("/pass", by="bob", dice=[19, 2, 2, 2, 2, 2, 2, 2])
    assert [each.amount for each in game.told("damaged")] == [6, 12]

    assert game.play("/pass").play("/pass", by="bob", dice=[4]).told("attacked")[0].means == "bite"
    assert (
        game.play("/pass").play("/pass", by="bob", dice=[5]).told("feature_used")[0].feature == "fire_breath"
    )


def test_turning_holds_the_undead_until_they_are_hurt_and_later_destroys_the_weak():
    game = Game("odo", level=2, foes=["skeleton"]).fight().play("/feature turn_undead", dice=[2])
    assert not game.told("attacked")
    assert game.refusal("/feature preserve_life") == "feature_spent"
    assert game.play("/cast sacred_flame", dice=[2, 1]).told("attacked")

    game = Game("odo", level=5, foes=["skeleton"]).fight()
    assert game.play("/feature turn_undead", dice=[2]).told("fight_ended")


def felled(*dice, friend="odo", **settings):
    """Ann falls to the first bite. The dice after that begin with her death save."""
    game = Game("brenna", friend, **biter(12), **settings).fight().play("/pass")
    return game.play("/pass", by="bob", dice=[1, 19, *dice])


@pytest.mark.parametrize("line", ["/attack", "/dodge", "/flee", "/feature second_wind", "/try athletics"])
def test_nothing_can_be_done_at_0_hit_points(line):
    assert felled(10).refusal(line) == "down"


@pytest.mark.parametrize(
    ("faces", "state"),
    [([10, 9, 10, 10], "stable"), ([9, 10, 1], "dead"), ([9, 20], "up"), ([10, 2], "dying")],
)
def test_death_saves(faces, state):
    game = felled(faces[0])
    for face in faces[1:]:
        game.play("/pass", by="bob", dice=[2, face])

    assert game.hero()["state"] == state


def test_a_friend_can_heal_or_steady_the_dying():
    assert felled(5).play("/cast healing_word", by="bob", dice=[1]).hero()["hp"] == 1 + 3 + 3
    assert felled(5).play("/stabilize", by="bob", dice=[10, 2]).hero()["state"] == "stable"
    assert felled(5).play("/cast spare_the_dying", by="bob", dice=[2]).hero()["state"] == "stable"


def test_after_a_victory_the_fallen_get_up_and_the_dead_wake_in_the_refuge():
    game = felled(5).play("/outcome raid won", by="bob")
    assert (game.hero()["hp"], game.state.place_of("ann")) == (1, "yard")

    game = Game("brenna", "odo", **biter(24)).fight().play("/pass").play("/pass", by="bob", dice=[1, 19])
    assert game.hero()["state"] == "dead"
    game.play("/outcome raid won", by="bob")
    assert (game.hero()["hp"], game.state.place_of("ann"), game.state.purse("ann")) == (12, "inn", 10_500)


def test_a_defeat_has_a_way_back_and_earns_nothing():
    game = Game(**biter(12)).fight().play("/attack", dice=[15, 8, 19, 2, 2, 2])

    assert game.told("fight_ended")[0].result == "lost"
    assert (game.state.place_of("ann"), game.hero()["hp"], game.hero()["xp"]) == ("inn", 12, 0)
    assert game.state.cells["var", "shaken", "ann"]
    assert game.fight().foes()["biter_1"]["hp"] == 500


def test_a_party_that_can_never_act_again_is_defeated_rather_than_stuck():
    game = Game(**biter(0, effect="petrified", rounds=100_000)).fight()

    assert game.play("/pass", dice=[19]).told("fight_ended")[0].result == "lost"


def test_flight_takes_a_check_and_leaves_the_others_fighting():
    game = Game("brenna", "corin", foes=["dummy"]).fight().play("/flee", dice=[4])
    assert game.state.place_of("ann") == "yard"

    game.play("/flee", by="bob", dice=[15])
    assert (game.state.place_of("bob"), game.view("bob")["turns"]) == ("inn", ["ann"])
    assert game.play("/flee", dice=[5]).told("fight_ended")[0].result == "fled"


def test_each_hero_may_parley_once_however_often_the_fight_is_begun():
    game = Game("brenna", "pip", foes=["dummy"]).fight().play("/parley", dice=[17]).play("/pass", by="bob")
    assert game.refusal("/parley deception") == "already_tried"

    game.play("/outcome raid lost").fight()
    assert game.refusal("/parley") == "already_tried"

    game.play("/pass").play("/parley persuasion", by="bob", dice=[16])
    assert game.told("fight_ended")[0].result == "parleyed"
    assert game.state.cells["var", "raid_over", ""]


def test_waiting_foes_bar_the_way_until_they_are_beaten_or_talked_round():
    game = Game().play("/go gate")
    assert game.told("foes_met") and game.view()["foes"]["monsters"] == {"ogre": 1}
    assert [game.refusal(line) for line in ("/go vault", "/take seal", "/rest", "/parley arcana")] == [
        "guarded", "guarded", "foes_near", "wrong_skill",
    ]  # fmt: skip

    assert Game().play("/go gate", "/parley", dice=[15]).play("/go vault")
    assert Game().play("/go gate", "/parley", dice=[2, 2, 19, 1, 2]).refusal("/flee") == "cannot_flee"
    assert game.play("/attack", dice=[2, 19, 15, 1, 1, 2]).foes()["ogre_1"]["hp"] == 59 - 4


def test_a_party_takes_turns_meets_more_foes_and_shares_the_spoils():
    game = Game("brenna", "corin").play("/go yard", dice=[19, 2]).play("/go yard", by="bob", dice=[15, 2])
    assert list(game.foes()) == ["goblin_1", "goblin_2"]
    assert game.outcome("/attack", by="bob").facts == {"turn": "ann"}

    game.play("/attack", dice=[15, 8]).play("/attack", by="bob", dice=[15, 8])

    assert [game.state.purse(each) for each in ("ann", "bob")] == [10_500, 10_500]
    assert [game.state.count(each, "gem") for each in ("ann", "bob")] == [0, 1]
    assert game.hero()["xp"] == 50


def test_an_absent_player_does_not_stall_the_party():
    game = Game("brenna", "corin", foes=["dummy"]).fight()
    assert game.play("/tick", by="bob").events == ()

    game.play("/tick").play("/pass", by="bob").play("/tick").play("/pass", by="bob")
    assert game.hero()["away"] and game.view()["turns"] == ["bob"]
    assert "dodging" in game.hero()["effects"]

    assert game.outcome("/attack").setback.code == "not_your_turn"
    assert game.play("/attack").play("/pass", by="bob").view()["turns"] == ["ann"]


def test_a_fight_waits_when_everyone_is_away():
    game = Game(foes=["dummy"]).fight().play("/tick", "/tick", "/tick")

    assert game.view()["fight"]["round"] == 4


def test_the_host_can_call_a_fight_off_or_fetch_a_fallen_hero_out():
    game = Game(foes=["dummy"]).fight().play("/event truce")
    assert (game.told("fight_ended")[0].result, game.state.purse("ann")) == ("called_off", 10_000)

    assert felled(5).play("/event summons").hero()["hp"] == 1


def test_foes_come_back_when_their_flag_is_cleared():
    game = Game(foes=["dummy"]).fight().play("/outcome raid won", "/go inn", "/do restock").fight()

    game.play("/outcome raid won")

    assert (game.state.purse("ann"), game.state.count("ann", "gem")) == (11_000, 1)


def test_two_fights_run_side_by_side():
    game = Game("brenna", "corin", foes=["dummy"]).play("/go yard")
    game.play("/go gate", "/attack", by="bob", dice=[10, 10, 2, 1, 2])

    assert sorted(game.view()["turns"]) == ["ann", "bob"]
    assert {event.audience for event in game.play("/attack").events} == {("ann",)}


def test_the_turn_of_someone_who_is_away_passes_as_soon_as_a_friend_comes():
    game = Game("brenna", "corin", foes=["dummy"]).play("/go yard", "/tick", "/tick")

    assert game.play("/go yard", by="bob").view()["turns"] == ["bob"]


@pytest.mark.parametrize(
    ("foe", "rounds"), [({"immune": "nonmagical"}, 20), ({"regenerates": 99}, 20), ({"regenerates": 1}, None)]
)
def test_a_fight_that_gets_nowhere_is_given_up(foe, rounds):
    game = Game(monsters={"dummy": DUMMY | foe}, foes=["dummy"]).fight()

    ended = (n for n in range(1, 25) if game.play("/attack", dice=[15, 4]).told("fight_ended"))

    assert next(ended, None) == rounds
    assert (game.state.place_of("ann"), game.hero()["xp"]) == ("inn" if rounds else "yard", 0)


@pytest.mark.parametrize("rest", ["/rest", "/rest long"])
def test_nobody_sleeps_between_two_turns_of_a_fight_that_they_fled(rest):
    game = Game("brenna", "corin", foes=["dummy"]).fight().play("/flee", dice=[19])
    assert game.refusal(rest) == "foes_near"

    assert game.play("/tick", "/tick", by="bob").play(rest).told("rested")


def test_a_crossbow_shoots_once_an_action():
    game = Game(level=5, foes=["dummy"]).fight().play("/unequip shield", "/attack auto crossbow_light")

    assert game.view()["fight"]["round"] == 3


def test_a_halfling_is_too_small_for_a_heavy_weapon():
    game = Game("pip", foes=["dummy"]).play("/go loft", "/take greatsword", "/go inn").fight()

    assert game.play("/attack auto greatsword").told("attacked")[0].roll.mode == "disadvantage"


@pytest.mark.parametrize("effect", ["stunned", "grappled"])
def test_a_dodge_ends_when_the_dodger_cannot_move(effect):
    game = Game(**biter(1, effect=effect) | {"foes": {"biter": 2}}).fight(2).play("/dodge", dice=[19, 19])

    assert [each.roll.mode == "disadvantage" for each in game.told("attacked")[:2]] == [True, False]


@pytest.mark.parametrize(("hero", "saves"), [("ilse", False), ("brenna", True)])
def test_a_ghoul_cannot_paralyse_an_elf(hero, saves):
    game = Game(hero, foes=["ghoul"]).fight().play("/pass", dice=[2, 19, 1, 1] + [19] * saves)

    assert game.told("damaged") and bool(game.told("saved")) == saves


def test_a_hobgoblin_strikes_harder_beside_a_friend_once_a_turn():
    twice = {"monsters": {"hobgoblin": {"multiattack": ["longsword", "longsword"]}}, "level": 5}
    pair = Game(foes=["hobgoblin", "dummy"], **twice).fight(2).play("/pass", dice=[19, 1, 1, 1, 19, 1])
    alone = Game(foes=["hobgoblin"], **twice).fight().play("/pass", dice=[19, 1, 2])

    assert [each.roll.formula for each in pair.told("damaged")] == ["1d8+2d6+1", "1d8+1"]
    assert alone.told("damaged")[0].roll.formula == "1d8+1"


def test_blood_frenzy_needs_a_wound():
    settings = biter(1)
    settings["monsters"]["biter"]["traits"] = "blood_frenzy"
    game = Game(**settings).fight()

    assert [game.play("/pass", dice=[19]).told("attacked")[0].roll.mode for _ in "12"] == ["", "advantage"]


def test_fire_stops_one_turn_of_regeneration():
    troll = {"dummy": DUMMY | {"regenerates": 3, "seared_by": "fire"}}
    game = Game("ilse", monsters=troll, foes=["dummy"]).fight()

    assert game.play("/cast fire_bolt", dice=[15, 5]).foes()["dummy_1"]["hp"] == 495
    assert [game.play("/pass").foes()["dummy_1"]["hp"] for _ in "12"] == [498, 500]
