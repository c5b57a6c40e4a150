"""The hero in the frontier. It is told what any client is told, and nothing more."""
