"""Small worlds for tests, and what is said of faulty ones."""

from textwrap import dedent

import pytest

from stonelaw.authoring import WorldError, parse_world
from stonelaw.core.commands import Join
from stonelaw.core.opening import new_state
from stonelaw.core.outcomes import Accepted
from stonelaw.core.step import step
from stonelaw.core.syntax import parse


def world_of(text, **options):
    """The text begins on line 2."""
    return parse_world("stonelaw: 1\n" + dedent(text).lstrip("\n"), **options)


def refusal(load, *arguments, **options):
    with pytest.raises(WorldError) as caught:
        load(*arguments, **options)
    return caught.value.problems


def problem_in(text, **options):
    (problem,) = refusal(world_of, text, **options)
    return problem


def played(world, *lines):
    """The state after Ann has typed these exact commands, each of which must be granted."""
    state = step(world, new_state(world), Join("ann")).state
    for line in lines:
        outcome = step(world, state, parse(world, state, "ann", line, host=True))
        assert isinstance(outcome, Accepted), (line, outcome)
        state = outcome.state
    return state
