"""Shares with their 95% Wilson intervals, which stay honest for the few hits that a good filter has."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The bounds of the true share, each from 0 to 1. With nothing counted, it could be anything."""
    if total == 0:
        return 0.0, 1.0
    centre = hits + _Z**2 / 2
    spread = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4)
    return max(0.0, (centre - spread) / (total + _Z**2)), min(1.0, (centre + spread) / (total + _Z**2))


def share(hits: int, total: int) -> str:
    """A table cell such as `3/1500 = 0.20% (0.07-0.59)`."""
    if total == 0:
        return "no lines"
    low, high = wilson(hits, total)
    digits = 2 if hits < total / 20 else 1
    return (
        f"{hits}/{total} = {100 * hits / total:.{digits}f}% ({100 * low:.{digits}f}-{100 * high:.{digits}f})"
    )
