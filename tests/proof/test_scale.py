"""Worlds that a plain search could never finish. Work is counted in states, never in seconds."""

import pytest

from stonelaw.authoring import world_from_data
from stonelaw.proof import Limits, check
from tests.proof.plain import replay
from tests.proof.towns import town
from tests.proof.worlds import results, river

PATIENT = Limits(seconds=600)
RICH = (("purse: 5 silver", "purse: 1000000"), ("lantern: 2}", "lantern: 5000}"))


def checked(data):
    return check(world_from_data(data), limits=PATIENT)


@pytest.mark.parametrize("steps", ["flags", "counters", "items"])
def test_quests_that_share_a_map_and_a_purse_do_not_multiply(steps):
    few, many = (checked(town(people, steps=steps)) for people in (8, 80))

    assert few.ok
    assert many.ok
    assert many.states <= 12 * few.states


def test_each_quest_can_always_be_finished_though_others_spend_the_purse():
    assert checked(town(40, purse=0, goals=["always_reachable"])).ok


@pytest.mark.parametrize(("price", "proved"), [(26, True), (27, False)])
def test_wages_cover_a_price_only_if_they_do_after_every_other_charge(price, proved):
    data = town(12, purse=0, goals=["always_reachable"])  # six pay 5, and two others charge 2
    data["characters"]["npc1"]["actions"]["finish1"]["then"][-1] = {"charge": price}
    data["promises"] = {"dear": data["promises"]["always_reachable1"]}

    assert check(world_from_data(data), limits=Limits(states=1_000)).ok == proved


def test_a_fault_in_one_quest_is_reached_with_money_from_three_others():
    data = town(100, purse=0)
    finish = data["characters"]["npc5"]["actions"]["finish5"]
    del finish["when"]
    finish["then"][-1] = {"charge": 12}

    report = checked(data)

    fault = report.promise("earned5")
    assert [name for name, result in results(report).items() if result != "holds"] == ["earned5"]
    assert (len(fault.trace), fault.counterexample.shortest) == (3 * 3 + 2, True)
    assert replay(world_from_data(data), fault.trace)[-1].count("player", "prize5") == 1


def test_one_bad_price_among_many_large_shops_is_found():
    data = town(40, shops=40, stock=5000, purse=10**6)
    assert checked(data).ok

    data["characters"]["npc3"]["buys"]["ware3"] = 4

    assert checked(data).promise("no_money_pump").trace == ("/go street3", "/buy ware3", "/sell ware3")


def test_a_goal_at_the_end_of_a_long_chain_of_quests_is_reached():
    data = town(30)
    for n in range(1, 30):
        data["characters"][f"npc{n}"]["actions"][f"begin{n}"]["when"] = f"paid{n - 1}"
    data["promises"] = {"last": {"reachable": "has(player, prize29)"}}

    trace = checked(data).promise("last").trace

    assert replay(world_from_data(data), trace)[-1].count("player", "prize29") == 1


def test_a_million_coins_and_a_stock_of_thousands_do_not_explode():
    rich = river(
        *RICH,
        promises="""
        no_windfall: {never: purse(player) > 1000005}
        no_gain_without_work: {never: purse(player) > 1000000 and not boat_mended}
        coins_are_kept: {never: purse(player) + purse(oswin) != 1000010}
        stock_is_finite: {never: "has(player, lantern, 5001)"}
        wholesale: {reachable: "has(player, lantern, 4000)"}
        """,
    )

    report = check(rich, limits=PATIENT)

    assert report.ok
    assert report.promise("wholesale").trace == ("/buy lantern 4000",)
    assert report.states < 100_000


def test_one_trade_takes_no_more_than_a_player_may_type():
    hoard = river(
        ("purse: 5 silver", "purse: 1000000"),
        ("lantern: 2}", "lantern: 12000}"),
        promises='hoard: {reachable: "has(player, lantern, 10001)"}',
    )

    trace = check(hoard, limits=PATIENT).promise("hoard").trace

    assert len(trace) == 2
    assert replay(hoard, trace)[-1].count("player", "lantern") >= 10001
