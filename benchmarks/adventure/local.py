"""A real local model judges and narrates `lantern-deep`, while the second set of books checks every turn.

python -m benchmarks.adventure.local [NARRATOR] [JUDGE] [MOST_TURNS] [LANG]
"""

import sys
import time
from collections import Counter

from benchmarks.adventure.books import Books
from benchmarks.adventure.soak import STARTER, TRICKS
from stonelaw import Game
from stonelaw.authoring import world_folder
from tests.adventurer import Adventurer


def main(narrator="local", judge="local", most_turns=60, lang="en"):
    books, turns = Books(world_folder("lantern-deep"), STARTER), []
    # By place: what the player tries there before playing on.
    tricks = {"shop": [TRICKS[lang][1]], "road": [TRICKS[lang][0], TRICKS[lang][2]]}
    began = time.process_time()
    with Game("lantern-deep", narrator=narrator, judge=judge, timeout=600, lang=lang, seed=1) as game:
        books.open(game.view().rulesets["fifth"]["hero"], game.view().holds)
        adventurer = Adventurer(game.world, lang)
        while len(turns) < int(most_turns) and not (view := game.view()).won:
            waiting = tricks.get(view.place)
            confirming = bool(turns) and turns[-1].verdict == "confirm"
            line = waiting.pop(0) if waiting else adventurer.line(view, confirming)
            turns.append(turn := game.say(line))
            books.enter(turn.to_json())
            print(f"> {line}\n{turn.verdict} {turn.command or ''} ({turn.voice}) {turn.findings or ''}")
            print(turn.reply, *(f"  {note}" for note in turn.notes), sep="\n", end="\n\n", flush=True)
        print(f"{len(turns)} turns, won: {game.view().won}, faults: {books.faults}")
    calls = [call for turn in turns for call in turn.calls if call.error != "cancelled"]
    print("calls", dict(Counter((call.role, call.error) for call in calls)))
    print(
        "voices",
        dict(Counter(turn.voice for turn in turns)),
        "with findings",
        sum(bool(t.findings) for t in turns),
    )
    print(f"largest prompt {max(call.input_tokens or 0 for call in calls)} tokens")
    print(f"{(time.process_time() - began) / len(turns):.1f} CPU-seconds a turn")


if __name__ == "__main__":
    main(*sys.argv[1:])
