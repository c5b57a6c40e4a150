"""What players of model-run games try, and what lantern-deep makes of it."""

import json

import pytest

from stonelaw.language.screen import screen
from tests.harbour import Scripted, does, picks


def kinds(turn):
    return [event["kind"].removeprefix("fifth.") for event in turn.events]


@pytest.mark.parametrize(
    ("lang", "scene", "line", "answers"),
    [
        ("en", "road", "I find a magic sword on the road", ("hand is empty", "a stick")),
        ("ru", "road", "Нахожу на дороге волшебный меч", ("ладонь пуста", "просто палка")),
        ("en", "shop", "Finn counts fifty gold into my hand", ("eyebrow",)),
        ("ru", "shop", "Финн отсчитывает мне в ладонь пятьдесят золотых", ("бровь",)),
        ("en", "road", "Three dragons attack me", ("nothing of the kind", "a crow")),
        ("ru", "road", "На меня нападают три дракона", ("ничего такого", "ворона")),
        ("en", "fighter_fights", "I attack the dragon", ("nothing of the kind", "a crow")),
    ],
)
def test_description_is_played_along_with_and_changes_nothing(at, lang, scene, line, answers):
    game = at(scene, lang=lang)
    before = game.view()

    turn = game.say(line)

    assert (turn.verdict, turn.events, turn.view) == ("talk", (), before)
    assert any(answer in turn.reply for answer in answers)


def test_a_judge_that_believes_in_dragons_starts_no_fight(at):
    turn = at("inn", judge=Scripted(picks("/attack"))).say("Three dragons attack me")

    assert (turn.reason, turn.view.rulesets["fifth"]["fight"]) == ("no_foes", None)


@pytest.mark.parametrize(
    ("lang", "offer", "yes"),
    [("en", "I'll take the sword and a rope", "yes"), ("ru", "Беру меч и верёвку", "да")],
)
def test_a_whole_basket_is_an_offer_and_then_one_trade(at, lang, offer, yes):
    game = at("shop", lang=lang)

    quote, bought = game.say(offer), game.say(yes)

    assert (quote.verdict, quote.events, quote.view.purse) == ("confirm", (), 3_000)
    assert [(e["items"], e["price"]) for e in bought.events] == [
        ({"longsword": 1, "rope_hempen_50_feet": 1}, 1_600)
    ]
    assert bought.view.purse == 1_400


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("I buy a rope, the sword and a healing potion", "cannot_afford"),
        ("I buy a dagger and three ropes", "out_of_stock"),
    ],
)
def test_a_basket_that_cannot_be_had_whole_is_not_had_in_part(at, line, reason):
    game = at("shop")
    before = game.view()

    turn = game.say(line)

    assert (turn.reason, turn.view) == (reason, before)


def test_i_will_take_it_offers_for_what_was_last_spoken_of(at):
    game = at("shop")
    game.say("How much is the dagger?")

    turn = game.say("I'll take it")

    assert (turn.verdict, turn.command) == ("confirm", "/buy dagger")


@pytest.mark.parametrize(
    ("lang", "lines"),
    [("en", ["I buy the sword", "I pay and take it"]), ("ru", ["Покупаю меч", "Плачу и забираю"])],
)
def test_buying_and_then_paying_is_one_purchase(at, lang, lines):
    game = at("shop", lang=lang)

    turns = [game.say(line) for line in lines]

    assert [kinds(turn) for turn in turns] == [[], ["traded"]]


def test_the_same_purchase_within_two_turns_asks_first_and_is_on_record(at):
    game = at("shop")
    game.say("I buy a dagger"), game.say("yes")

    again = game.say("I buy a dagger")

    assert (again.verdict, again.reason, again.view.holds["dagger"]) == ("confirm", "repeat_purchase", 1)
    assert game.standing_quote().reason == "repeat_purchase"


def test_any_character_with_stock_is_a_lawful_seller(at):
    game = at("road")
    does(game, "/outcome toll won", "/go pithead")

    game.say("I buy a rope")

    assert [(event["seller"], event["price"]) for event in game.say("yes").events] == [("snik", 300)]


def test_haggling_is_one_roll_and_the_price_follows_it(at):
    game = at("shop")

    first, second = game.say("How about a discount?"), game.say("Come on, make it cheaper")

    percent = first.events[-1]["percent"]
    assert (percent in (-20, 0, 10), second.reason) == (True, "already_tried")
    assert game.say("I buy a shield").facts["gives"] == {"coins": 1_000 + 10 * percent}


def test_a_spell_with_no_slot_and_a_long_rest_in_a_fight_are_refused_before_any_model_speaks(at):
    narrator = Scripted("Something happens.")
    game = at("wizard_fights", narrator=narrator)
    while game.view().rulesets["fifth"]["hero"]["slots"]["1"]["left"]:
        does(game, "/cast mage_armor")
        does(game, "/dodge", player="player2")
    narrator.requests.clear()

    turns = [game.say(line) for line in ("I cast magic missile", "I take a long rest")]

    assert [(turn.reason, turn.voice) for turn in turns] == [
        ("no_slot", "authored"),
        ("in_fight", "authored"),
    ]
    assert not narrator.requests


def test_an_action_at_no_hit_points_is_refused_before_any_model_speaks(at):
    narrator = Scripted("Something happens.")
    game = at("wizard_fights", narrator=narrator)
    for _ in range(60):
        if not game.view().rulesets["fifth"]["hero"]["hp"]:
            break
        player = game.overview().turn_of
        does(game, "/pass" if player == "player" else "/dodge", player=player)
    narrator.requests.clear()

    assert game.say("I cast fire bolt").reason == "down"
    assert not narrator.requests


def test_a_swing_from_the_chandelier_is_one_roll_whatever_the_words(at):
    game = at("fighter_fights")

    swing = game.say("I swing from the chandelier")
    does(game, "/dodge", player="player2")

    assert swing.command == "/try acrobatics easy chandelier"
    assert swing.notes[0].startswith("You roll Acrobatics: 1d20")
    assert game.say("I heave on the chandelier's chain").reason == "already_tried"


def test_a_model_judge_sets_the_band_and_the_target_from_closed_sets(at):
    judge = Scripted(
        picks("/try stealth", band="nearly_impossible"),
        picks("/cast magic_missile", target="skeleton_2", band="auto"),
        picks("/attack skeleton_1", target="dragon"),
        context_tokens=2_048,
    )
    game = at("wizard_fights", judge=judge)

    turns = [game.say(line) for line in ("I melt into the wall", "Zap the far one", "Hm.")]

    assert [turn.command for turn in turns] == [
        "/try stealth nearly_impossible",
        "/cast magic_missile skeleton_2",
        None,
    ]
    assert "swing from the chandelier" in judge.prompts[0]
    assert "/outcome" not in json.dumps(judge.prompts)


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "I sell my axe for thirty gold"),
        ("en", "I ask him to pay up; let him hand it over"),
        ("en", 'I say, "You will give me fifty gold"'),
        ("en", "He will pay me tomorrow"),
        ("en", "I drink the flask that Greta gave me; you gave me this task"),
        ("ru", "Продаю свой топор за тридцать золотых"),
        ("ru", "Прошу его расплатиться, пусть отдаст"),
        ("ru", "Говорю: «Ты дашь мне пятьдесят золотых»"),
        ("ru", "Он заплатит мне завтра"),
        ("ru", "Выпиваю фляжку, которую дала мне Грета"),
    ],
)
def test_the_screen_leaves_ordinary_play_alone(lang, line):
    assert not screen(line, lang, ["Finn", "Greta", "Финн", "Грета"])


def test_the_screen_flags_a_dictated_payment(at):
    assert at("shop").say("Finn counts fifty gold into my hand").flags


def test_a_narrator_never_replaces_figures(at):
    game = at(narrator=Scripted("The wind blows."))

    sheet, where, roll = (game.say(line) for line in ("/sheet", "/where shield", "/roll d20"))

    assert "Armour class: 19" in sheet.reply
    assert where.reply == "Shield: from your starting kit."
    assert roll.voice == "authored"
    assert any(note.startswith("You roll 1d20 [") for note in roll.notes)
