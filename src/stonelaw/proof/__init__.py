"""The checker: a world's promises, proved or broken over every command that a judge or a host could give."""

from stonelaw.proof.checker import LimitError, check, shortest_trace
from stonelaw.proof.limits import Limits, Progress
from stonelaw.proof.report import Caution, PromiseResult, Report
from stonelaw.proof.story import Trace

__all__ = [
    "Caution",
    "LimitError",
    "Limits",
    "Progress",
    "PromiseResult",
    "Report",
    "Trace",
    "check",
    "shortest_trace",
]
