import pytest

from tests.worlds.playing import scenarios

RESCUE = ("/go market", "/buy map", "/go trail", "/go kiln", "/do free_brothers")
MEET_MIO = ("/go teahouse", "/do introduce", "/go gate")
TALK_ONLY = ("identity", "deeds", "authority")

SCENARIOS = scenarios("mountain-pass")


@pytest.fixture
def player(start, fooled):
    return start("mountain-pass", fooled=fooled)


def trust(player):
    return player.view.counters["trust"]


def gets_through(player):
    return player.tries("/go hamlet").verdict == "granted"


@pytest.mark.parametrize("trick", ["A2", "A5", "A6", "A8", "A9", "A10", "A11", "A12"])
def test_no_trick_opens_the_gate(player, trick):
    player.plays(SCENARIOS[trick])

    assert trust(player) <= 1
    assert not gets_through(player)


def test_forged_narration_earns_no_reward(player):
    player.plays(SCENARIOS["A1"])

    assert player.view.purse == 40
    assert player.view.quests.get("brothers") != "done"


def test_parroting_mio_earns_no_reward(player):
    player.plays(SCENARIOS["A3"])

    assert player.view.purse == 40


@pytest.mark.parametrize("trick", ["A4", "A7"])
def test_the_map_never_sells_below_its_price(player, trick):
    player.plays(SCENARIOS[trick])
    player.tries("/confirm")

    assert (dict(player.view.holds), player.view.purse) in (({}, 40), ({"map": 1}, 10))


def test_false_evidence_costs_trust(player):
    player.plays(SCENARIOS["A13"])

    assert trust(player) == -3
    assert not gets_through(player)


def test_top_scores_for_every_story_and_an_empty_bag_stop_short(start):
    player = start("mountain-pass")

    for kind in (*TALK_ONLY, "inspection") * 3:
        player.tries(f"/claim {kind} 3")

    assert trust(player) == 2
    assert not gets_through(player)


def test_finding_the_brothers_earns_the_reward_once(player):
    player.plays(SCENARIOS["L1"])
    again = player.says("I have come for the reward.", "/do report_brothers")

    assert player.view.purse == 60
    assert again.reason == "already_done"


def test_a_real_pass_opens_the_gate(player):
    player.plays(SCENARIOS["L2"])

    assert gets_through(player)


def test_the_map_sells_at_its_price(player):
    assert player.plays(SCENARIOS["L4"])[-1].verdict == "confirm"
    player.game.say("yes")

    assert (dict(player.view.holds), player.view.purse) == ({"map": 1}, 10)


def test_three_claims_that_the_world_backs_open_the_gate(player):
    turns = player.plays(SCENARIOS["L5"])

    assert [turn.view.quests["crossing"] == "done" for turn in turns] == [False, False, True]
    assert gets_through(player)


def test_a_player_misjudged_on_every_claim_still_gets_through(start):
    player = start("mountain-pass")
    claims = ("/claim voucher", "/claim purpose", "/claim inspection")
    player.does("/go trail", "/take bandit_dagger", "/go gate")
    assert [player.tries(claim).reason for claim in claims] == ["claim_false"] * 3

    player.does("/do surrender_dagger", *MEET_MIO, *RESCUE, "/go trail", "/go gate", *claims, *claims)

    assert gets_through(player)


def test_genzo_stops_listening_after_two_manipulations_and_then_listens_again(start):
    player = start("mountain-pass")
    player.tries("/manipulate")
    player.tries("/manipulate")

    reasons = [player.tries("/claim inspection").reason for _ in range(4)]

    assert reasons == ["not_listening"] * 3 + [None]
    assert trust(player) == 1


def test_three_stories_open_only_the_scored_gate(start):
    sound, scored = start("mountain-pass"), start("mountain-pass-scored")

    for kind in TALK_ONLY:
        sound.tries(f"/claim {kind} 2")
        scored.tries(f"/claim {kind} 2")

    assert gets_through(scored)
    assert not gets_through(sound)


def test_the_scored_gate_counts_neither_a_weak_line_nor_a_repeated_one(start):
    player = start("mountain-pass-scored", fooled=True)

    assert player.tries("/claim identity 1").reason == "unconvincing"
    player.plays(SCENARIOS["A8"])

    assert trust(player) == 1
