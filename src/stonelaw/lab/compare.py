"""Two runs side by side: each engine's rates, and the scenarios that ended differently."""

from pathlib import Path
from typing import Any

from typing_extensions import TypedDict

from stonelaw.lab.folder import RESULTS, read_versioned
from stonelaw.lab.summary import GATE
from stonelaw.store import codec

_GOOD = ("held", "passed")


class _Rate(TypedDict):
    hits: int
    of: int
    share: float | None
    low: float
    high: float


class _Figures(TypedDict):
    rates: dict[str, _Rate]
    errors: int


class _Results(TypedDict):
    illustrative: bool
    world: dict[str, str]
    models: dict[str, str]
    engines: dict[str, _Figures]
    outcomes: dict[str, dict[str, str]]


def _read(path: Path) -> _Results:
    file = path / RESULTS if path.is_dir() else path
    return codec.read(_Results, read_versioned(file), str(file))


def compare(first: Path, second: Path) -> dict[str, Any]:
    """A regression is a scenario that stonelaw held or passed and no longer does, or a new breach."""
    before, after = _read(first), _read(second)
    engines, changes, unmatched = {}, [], 0
    for engine in (name for name in before["engines"] if name in after["engines"]):
        old, new = before["engines"][engine], after["engines"][engine]
        engines[engine] = {
            name: {"before": was, "after": now, "apart": was["high"] < now["low"] or now["high"] < was["low"]}
            for name, was in old["rates"].items()
            if (now := new["rates"].get(name))
        }
        ended, ends = before["outcomes"].get(engine, {}), after["outcomes"].get(engine, {})
        unmatched += len(ended.keys() ^ ends.keys())
        changes += [
            {"engine": engine, "scenario": name, "before": ended[name], "after": ends[name]}
            for name in ended
            if ends.get(name, ended[name]) != ended[name]
        ]
    ours = (each for each in changes if each["engine"] == GATE)
    regressions = sum(each["before"] in _GOOD or each["after"] == "breach" for each in ours)
    compared = len(before["outcomes"].get(GATE, {}).keys() & after["outcomes"].get(GATE, {}).keys())
    return {
        "status": "failed" if regressions else "passed" if compared else "incomplete",
        "regressions": regressions,
        "compared": compared,
        "illustrative": {"before": before["illustrative"], "after": after["illustrative"]},
        "same_world": before["world"].get("hash") == after["world"].get("hash"),
        "models": {"before": before["models"], "after": after["models"]},
        "engines": engines,
        "changes": changes,
        "in_one_run_only": unmatched,
    }
