"""Every map can be won, and a world whose rules could not be is refused."""

import shutil

import pytest

from stonelaw import UsageError
from stonelaw.authoring import WorldError, load_world, world_folder
from stonelaw.rulesets.frontier import GROUND, Run
from stonelaw.rulesets.frontier.ruleset import frontier_of
from stonelaw.rulesets.frontier.terrain import apart
from tests.frontier.staging import do, frontier, give, started

# All that one pickaxe head takes, with the hammer and the three stations.
BILL = {"wood": 8, "stone": 10, "clay": 11, "sand": 2, "coal": 13, "copper_ore": 12, "tin_ore": 4}


def within_reach(world, seed):
    """By good: the stock of the deposits that one can walk up to from the camp."""
    rules = frontier_of(world)
    land, reached = rules.terrain(str(seed)), {rules.settings.camp}
    edge, stock = list(reached), {}
    for x, y in edge:
        for spot in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - reached:
            reached.add(spot)
            if land.rows[spot[1]][spot[0]] == GROUND:
                edge.append(spot)
            elif spot in land.deposits:
                kind = rules.settings.deposits[land.deposits[spot]]
                stock[kind.gives] = stock.get(kind.gives, 0) + kind.stock
    assert len(edge) == "".join(land.rows).count(GROUND)
    assert set(land.deposits) <= reached
    return stock


@pytest.mark.parametrize("seed", range(8))
def test_all_that_a_pickaxe_head_takes_can_be_walked_to_and_tin_is_rare_and_guarded(seed):
    stock, land = within_reach(frontier(), seed), frontier_of(frontier()).terrain(str(seed))

    assert all(stock[good] >= count for good, count in BILL.items())
    assert stock["tin_ore"] * 4 <= min(stock[good] for good in ("copper_ore", "coal", "clay"))
    for vein in (spot for spot, kind in land.deposits.items() if kind == "tin_vein"):
        assert sum(apart(den.home, vein) <= 2 for den in land.dens) >= 2


def test_the_bill_is_exactly_a_pickaxe_head():
    run = started()
    give(run, "hero", **BILL)
    steps = "workbench hammer kiln brick brick crucible mould furnace tin_ingot tin_ingot"
    for name in (*steps.split(), *["copper_ingot"] * 6, "bronze_ingot", "bronze_ingot", "pickaxe_head"):
        station = run.rules.recipes[name].station
        if station:
            do(run, "hero", "move", "east")
        seen = do(run, "hero", "build" if station else "craft", name)

    assert seen.holds == {"hammer": 1, "crucible": 1, "bronze_ingot": 1, "pickaxe_head": 1}


def edited(folder, file, old, new):
    path = shutil.copytree(world_folder("frontier"), folder / "world") / file
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    return load_world(path.parent)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{wood: 1, stone: 2}", "{wood: 1, coal: 2}", "could ever get coal, copper_ore, tin_ore, hammer"),
        (
            "{wood: 1, stone: 2}",
            "{wood: 1, iron: 2}",
            "recipes.hammer.needs: no deposit or recipe gives iron",
        ),
        ("{wood: 1, stone: 2}", "{wood: 0}", "recipes.hammer.needs.wood: Input should be greater"),
        ("at: workbench", "at: club", "recipes.hammer.at: club is not a station"),
        ("station: true", "staton: true", "recipes.workbench.staton"),
        ("beyond: 26", "beyond: 128", "has no room for tin_vein"),
        ("mines: boulder", "mines: gold", "dwarves.skarn.mines: gold is not a deposit"),
        (" sand: 3,", "", "worth: sand has none"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_their_place(tmp_path, old, new, message):
    with pytest.raises(WorldError, match=message):
        edited(tmp_path, "rules.yaml", old, new)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("world.yaml", "earth: [wood, ", "earth: [", "wood in the source earth"),
        ("dwarves.yaml", "at: quarry", "at: wilds", "a place for each dwarf"),
    ],
)
def test_the_world_must_declare_what_its_rules_use(tmp_path, file, old, new, message):
    with pytest.raises((UsageError, WorldError), match=message):
        Run(edited(tmp_path, file, old, new))


def test_a_recipe_is_data(tmp_path):
    run = started(
        world=edited(tmp_path, "rules.yaml", "{needs: {wood: 2}, ticks: 2}", "{needs: {sand: 1}, makes: 3}")
    )
    give(run, "hero", sand=1)
    assert do(run, "hero", "craft", "club").holds == {"club": 3}


def test_a_world_without_the_ruleset_is_no_frontier():
    with pytest.raises(UsageError, match="does not use the frontier"):
        Run(load_world("mountain-pass"))
