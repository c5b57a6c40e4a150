import pytest

from stonelaw import Game as Session
from stonelaw.core.trade import asking_price
from tests.fifth.keep import Game, keep


def test_a_check_brings_what_the_scene_allows_once():
    game = Game("brenna", "corin").play("/go loft", "/try athletics", dice=[10])
    assert (game.state.count("ann", "gem"), game.hero()["xp"]) == (1, 25)
    assert game.play("/go inn", "/rest long", "/go loft").refusal("/try athletics") == "already_tried"

    game.play("/go loft", "/try athletics", by="bob", dice=[19])
    assert (game.state.count("bob", "gem"), game.hero()["xp"]) == (1, 25)


@pytest.mark.parametrize(("band", "dc"), [("very_easy", 15), ("medium", 15), ("very_hard", 25)])
def test_a_judge_can_make_a_check_harder_but_never_easier(band, dc):
    assert Game().play("/go loft", f"/try athletics {band}").told("checked")[0].dc == dc


@pytest.mark.parametrize("again", ["/try athletics", "/try acrobatics easy", "/try athletics hard rafters"])
def test_asking_again_earns_no_new_roll(again):
    game = Game().play("/go loft", "/try athletics", dice=[2, 6, 6, 6])
    assert game.hero()["hp"] == 1

    refusal = game.play("/go inn", "/rest long", "/go loft").outcome(again)

    assert (refusal.code, refusal.facts) == (
        "already_tried",
        {"skill": "athletics", "total": 7, "success": 0},
    )


def test_an_author_can_allow_another_try_after_a_long_rest():
    game = Game().play("/go loft", "/try sleight_of_hand", dice=[2]).play("/rest")
    assert game.refusal("/try sleight_of_hand") == "already_tried"

    game.play("/go inn", "/rest long", "/go loft", "/try sleight_of_hand", dice=[19])

    assert game.state.cells["var", "door_open", ""]


def test_a_check_cannot_be_tried_from_afar_or_with_another_skill():
    game = Game()

    assert game.refusal("/try athletics easy rafters") == "no_such_check"
    assert game.play("/go loft").refusal("/try arcana easy rafters") == "wrong_skill"


def test_a_feat_that_the_scene_has_no_use_for_is_rolled_and_changes_nothing():
    game = Game()
    before = game.state.cells

    assert game.play("/try perception very_easy", dice=[20]).told("checked")[0].success
    assert game.state.cells == before
    assert game.refusal("/try perception hard") == "already_tried"


@pytest.mark.parametrize(("face", "mode"), [(8, "advantage"), (7, "disadvantage")])
def test_a_stunt_sets_up_the_next_attack_once_a_fight(face, mode):
    game = Game(foes=["dummy"]).fight().play("/try acrobatics very_easy", dice=[face])

    assert game.play("/attack").told("attacked")[0].roll.mode == mode
    assert game.refusal("/try acrobatics") == "already_tried"


def test_a_scene_can_let_a_check_strike_a_foe():
    game = Game(foes=["dummy"]).fight().play("/try athletics easy", dice=[10, 3, 4])

    assert (game.foes()["dummy_1"]["hp"], game.view()["fight"]["round"]) == (493, 2)


@pytest.mark.parametrize(("face", "price"), [(20, 800), (15, 800), (11, 999), (10, 1_098), (1, 1_098)])
def test_haggling_moves_one_players_price_once_and_within_the_authors_bounds(face, price):
    game = Game("brenna", "pip").play("/haggle", dice=[face])
    assert game.play("/rest long").refusal("/haggle finn deception") == "already_tried"

    asked = [asking_price(game.world, game.state, who, "finn", "potion_of_healing") for who in ("ann", "bob")]
    assert asked == [price, 999]
    assert game.play("/buy potion_of_healing 2").state.purse("ann") == 10_000 - 2 * price
    assert game.play("/sell potion_of_healing").events[0].price == 500


def test_there_is_no_haggling_with_nobody():
    game = Game().play("/go loft")

    assert (game.refusal("/haggle"), game.refusal("/haggle finn")) == ("no_haggling", "not_here")


def trail(game, thing, by="ann"):
    return game.play(f"/where {thing}", by=by).told("traced")[0].trail


def test_where_follows_an_item_back_to_its_source():
    game = Game("brenna", "pip", foes=["dummy"]).play("/buy potion_of_healing", "/give potion_of_healing")

    assert trail(game, "potion_of_healing", "bob") == ("ann", "finn", "source:start")
    assert trail(game, "longsword") == ("source:kit",)
    assert trail(game.fight().play("/outcome raid won"), "gem") == ("source:raid.won.2",)


def test_where_ends_at_a_source_for_what_was_sold_and_bought_back():
    game = Game().play("/buy potion_of_healing", "/sell potion_of_healing", "/buy potion_of_healing")

    assert trail(game, "potion_of_healing") == ("finn", "source:start")


def test_where_accounts_for_every_coin_and_for_a_quest():
    game = (
        Game(foes=["dummy"])
        .play("/sell shield", "/do hire")
        .fight()
        .play("/outcome raid won", "/where coins")
    )
    (traced,) = game.told("traced")

    assert dict(zip(traced.trail, traced.amounts, strict=True)) == {
        "source:start": 10_000, "finn": 100, "source:raid.won": 500,
    }  # fmt: skip
    assert trail(game, "clear_the_yard") == ("finn",)


@pytest.mark.parametrize("thing", ["moon_blade", "clear_the_yard"])
def test_where_gives_away_nothing_that_is_still_to_be_found(thing):
    assert Game().refusal(f"/where {thing}") == "unknown_origin"


def test_a_gift_is_the_givers_own_and_goes_to_someone_here():
    game = Game("brenna", "pip", "odo").play("/give coins hero_2 30")
    assert [game.state.purse(each) for each in ("ann", "bob")] == [9_970, 10_030]

    assert game.refusal("/give shield") == "ambiguous"
    assert game.refusal("/give coins hero_2 9971") == "cannot_afford"
    assert game.refusal("/give rapier hero_3") == "lacks_item"
    assert game.play("/go loft").refusal("/give shield hero_2") == "no_target"


def test_only_the_host_can_decree_an_outcome():
    with Session(keep(foes=["dummy"])) as game:
        game.say("/go yard")

        assert game.say("/outcome raid won").reason == "unknown_command"
        assert not any("outcome" in choice.command for choice in game.choices())
        assert game.say("/outcome raid won", trusted=True).view.purse == 10_500


@pytest.mark.parametrize("line", ["raid won", "rafters success", "finn won", "potion_of_healing used"])
def test_even_the_host_decrees_only_what_dice_could_have_given(line):
    assert Game().refusal(f"/outcome {line}")
