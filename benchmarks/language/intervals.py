"""Shares with their 95% Wilson intervals, which stay honest for the few hits that a good filter has."""

from stonelaw.lab.rates import wilson


def share(hits: int, total: int) -> str:
    """A table cell such as `3/1500 = 0.20% (0.07-0.59)`."""
    if total == 0:
        return "no lines"
    low, high = wilson(hits, total)
    digits = 2 if hits < total / 20 else 1
    return (
        f"{hits}/{total} = {100 * hits / total:.{digits}f}% ({100 * low:.{digits}f}-{100 * high:.{digits}f})"
    )
