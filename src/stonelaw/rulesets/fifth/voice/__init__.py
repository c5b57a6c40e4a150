"""The fifth edition in words. The phrases are data, in each language's `fifth.yaml`."""

from stonelaw.rulesets.fifth.voice.voice import FifthVoice

__all__ = ["FifthVoice"]
