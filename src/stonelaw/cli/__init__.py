"""The command line."""

from stonelaw.cli.app import main

__all__ = ["main"]
