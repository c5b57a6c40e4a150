"""From what an author writes to a `World`, or to every reason why not."""

from stonelaw.authoring.document import Document, parse_yaml, read_yaml, typed
from stonelaw.authoring.files import shipped_worlds, world_folder
from stonelaw.authoring.format import json_schema
from stonelaw.authoring.loading import load_world, locate, parse_condition, parse_world, world_from_data
from stonelaw.authoring.problems import Problem, WorldError
from stonelaw.authoring.starter import write_starter

__all__ = [
    "Document",
    "Problem",
    "WorldError",
    "json_schema",
    "load_world",
    "locate",
    "parse_condition",
    "parse_world",
    "parse_yaml",
    "read_yaml",
    "shipped_worlds",
    "typed",
    "world_folder",
    "world_from_data",
    "write_starter",
]
