"""A run as one HTML page. It has no script and fetches nothing, and the template escapes every value."""

from collections.abc import Mapping
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from stonelaw.lab import rates
from stonelaw.lab.run import Run
from stonelaw.lab.summary import ILLUSTRATIVE
from stonelaw.lab.tricks import DATA


def render(run: Run, summary: Mapping[str, Any], key: str) -> str:
    pages = Environment(
        loader=FileSystemLoader(DATA),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["rate"] = rates.worded
    return pages.get_template("report.html").render(run=run, key=key, notice=ILLUSTRATIVE, **summary)
