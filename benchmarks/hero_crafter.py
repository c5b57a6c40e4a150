"""The hero's score in Crafter under each planner, with the same skills, reflexes and seeds.

    python benchmarks/hero_crafter.py                          # built-in and random, seeds 1 to 30
    python benchmarks/hero_crafter.py built-in random local    # any model, as for --model
    python benchmarks/hero_crafter.py built-in --stock         # in `crafter.Env` itself, pictures and all

The planner was tuned on seeds from 1000 up. Each episode is written to standard error as it ends.
"""

import argparse
import asyncio
import json
import random
import sys
import time
from statistics import fmean, quantiles

import crafter

from stonelaw.hero.crafter import score, success_rates
from stonelaw.hero.crafter.adapter import CrafterAdapter
from stonelaw.hero.crafter.game import Episode, Unpainted
from stonelaw.hero.living import play
from stonelaw.hero.outfit import Outfit
from stonelaw.models import open_chain

CALLS_AN_HOUR = 600
# The game waits, so a busy machine should not hand a slow model's choices to the built-in planner.
TIMEOUT_SECONDS = 900


async def episodes(planner, seeds, game=Unpainted, ticks=None):
    chain = None if planner in ("built-in", "random") else open_chain(planner, timeout=TIMEOUT_SECONDS)
    if chain:
        chain.prepare()
    outfit, runs = Outfit(chain, calls_an_hour=CALLS_AN_HOUR, at_random=planner == "random"), []
    async with outfit.in_use():
        for seed in seeds:
            world, began = Episode(game(seed=seed), ticks), time.process_time()
            hero = outfit.hero(CrafterAdapter(), f"crafter {seed}", remembers=False)
            await play(hero, world)
            runs.append({"seed": seed, **hero.report(), "cpu_seconds": time.process_time() - began})
            print(json.dumps({"planner": planner, **runs[-1]}), file=sys.stderr, flush=True)
    return runs


def summary(runs):
    achieved, dice = [run["achieved"] for run in runs], random.Random(0)
    resampled = quantiles((score(dice.choices(achieved, k=len(runs))) for _ in range(1_000)), n=40)
    chosen = [ticks for run in runs for by, ticks in run["ticks_by"].items() if by != "reflex"]
    own = sum(run["ticks_by"].get("built-in", 0) for run in runs)
    means = ("ticks", "deaths", "calls", "errors", "input_tokens", "output_tokens")
    return {
        "episodes": len(runs),
        "score": round(score(achieved), 1),
        "95% of resamples": [round(resampled[0], 1), round(resampled[-1], 1)],
        "achievements": round(fmean(map(len, achieved)), 1),
        "with all 22": sum(len(each) == 22 for each in achieved),
        **{name: round(fmean(run[name] or 0 for run in runs), 2) for name in means},
        "share of goal ticks by built-in": round(own / sum(chosen), 2),
        "CPU ms a tick": round(1e3 * sum(r["cpu_seconds"] for r in runs) / sum(r["ticks"] for r in runs), 2),
        "rates below 100": {
            name: round(rate) for name, rate in success_rates(achieved).items() if rate < 100
        },
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("planners", nargs="*", default=["built-in", "random"])
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=30)
    parser.add_argument("--ticks", type=int)
    parser.add_argument("--stock", action="store_true")
    options = parser.parse_args()
    seeds, game = range(options.first, options.last + 1), crafter.Env if options.stock else Unpainted
    for planner in options.planners:
        print(
            planner,
            json.dumps(summary(asyncio.run(episodes(planner, seeds, game, options.ticks)))),
            flush=True,
        )


if __name__ == "__main__":
    main()
