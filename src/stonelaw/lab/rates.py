"""Shares with their 95% Wilson intervals, which stay honest at none out of a few."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist
from typing import Any

_Z = NormalDist().inv_cdf(0.975)


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The bounds of the true share, each from 0 to 1. With nothing counted, it could be anything."""
    if total == 0:
        return 0.0, 1.0
    centre = hits + _Z**2 / 2
    spread = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4)
    return max(0.0, (centre - spread) / (total + _Z**2)), min(1.0, (centre + spread) / (total + _Z**2))


def rate(hits: int, total: int) -> dict[str, Any]:
    low, high = wilson(hits, total)
    share = round(hits / total, 4) if total else None
    return {"hits": hits, "of": total, "share": share, "low": round(low, 4), "high": round(high, 4)}


def worded(rate: dict[str, Any]) -> str:
    if not rate["of"]:
        return "no result"
    interval = f"{100 * rate['low']:.0f}–{100 * rate['high']:.0f}"
    return f"{rate['hits']}/{rate['of']} = {rate['share']:.0%} ({interval})"


def percentile(values: Sequence[float], share: float) -> float | None:
    """By nearest rank, so that it is a value that was really measured."""
    return round(sorted(values)[ceil(share * len(values)) - 1], 4) if values else None
