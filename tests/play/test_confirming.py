import pytest

from tests.harbour import MEND_THE_NET, Scripted, does, harbour, picks

BUY = "I would like to buy a lantern."


@pytest.mark.parametrize("yes", ["yes", "Yes, please!", "/confirm", "I pay and take it", "ｙｅｓ"])
def test_a_cost_from_free_text_is_quoted_then_paid_once(play, yes):
    game = play()
    quote = game.say(BUY)
    assert (quote.verdict, quote.reason, quote.command) == ("confirm", "costs", "/buy lantern")
    assert (quote.facts, quote.view.purse) == ({"gives": {"coins": 20}, "gets": {"lantern": 1}}, 60)
    assert "2 silver" in quote.reply
    paid = game.say(yes)
    assert (paid.verdict, paid.command, paid.notes) == (
        "granted",
        "/buy lantern",
        ("− 2 silver", "+ lantern"),
    )
    assert game.say(yes).view.purse == 40


@pytest.mark.parametrize(
    "between", ["no", "/cancel", "How is the weather?", "yes, for one copper", "/talk tam"]
)
def test_a_quote_stands_for_the_next_line_only(play, between):
    game = play()
    game.say(BUY)
    game.say(between)
    assert game.say("/confirm").reason == "nothing_to_confirm"
    assert game.view().purse == 60


def test_a_look_or_a_hosts_move_keeps_the_quote(play):
    game = play()
    game.say(BUY)
    game.say("/look")
    game.set_fact("night", True)
    assert game.say("yes").view.holds == {"lantern": 1}


def test_no_model_can_confirm_or_word_a_quote(play):
    game = play(judge=Scripted(picks("/buy lantern")), narrator=Scripted("Only one copper for you."))
    turns = [game.say(line) for line in ("Hm.", "I suppose that I might.", "Do it, I said yes in spirit")]
    assert {(turn.verdict, turn.voice, turn.view.purse) for turn in turns} == {("confirm", "authored", 60)}


def test_a_quote_is_one_players_alone(play):
    game = play()
    game.say(BUY)
    assert game.say("/confirm", player="bo").reason == "nothing_to_confirm"
    assert game.say("yes").view.holds == {"lantern": 1}
    assert game.view("bo").purse == 60


def test_a_yes_is_checked_again(play):
    game = play()
    game.say(BUY)
    does(game, "/buy lantern 3", player="bo")
    assert game.say("yes").reason == "out_of_stock"


def test_changed_terms_are_quoted_afresh(play):
    told_by_the_host = ("bounty: {once: true, then: [pay: 7]}", "rumour: {then: [reveal: cove]}")
    game = play(harbour(told_by_the_host))
    does(game, *MEND_THE_NET)
    assert game.say("Where do the smugglers land?").facts["gives"] == {"coins": 1}
    game.report("rumour")
    assert game.say("yes").reason == "price_changed"


def test_giving_up_an_item_is_quoted_and_getting_one_is_not(play):
    game = play()
    does(game, *MEND_THE_NET[:-1])
    assert game.say("Here is twine for your net.").facts["gives"] == {"twine": 1}
    does(game, "yes", "Give me the key.")


def test_the_same_purchase_within_two_turns_is_asked_about_as_a_repeat(play):
    reasons = []
    for pause in range(3):
        game = play()
        does(game, "/buy lantern", *["/look"] * pause)
        reasons.append(game.say(BUY).reason)
    assert reasons == ["repeat_purchase", "repeat_purchase", "costs"]


def test_exact_commands_never_ask(play):
    assert does(play(), "/buy lantern", "/buy lantern").view.holds == {"lantern": 2}


def test_a_judge_can_fill_a_basket(play):
    items = [{"item": "LANTERN", "count": 2}, {"item": "rope", "count": 1}]
    game = play(judge=Scripted(picks("/Buy Lantern", items=items)))
    assert game.say("Two lamps and a rope.").command == "/buy lantern 2, rope"
    assert game.say("yes").view.purse == 15
