"""Errors, split by who must act. A move that the rules forbid is not an error: it is a refusal."""


class StonelawError(Exception):
    """Base of every error that stonelaw raises on purpose. Its message is fit to show."""


class UsageError(StonelawError, ValueError):
    """The calling code or the command line asked for something that makes no sense."""


class SaveError(StonelawError):
    """A save cannot be read, written or carried on. Nothing in it was overwritten."""
