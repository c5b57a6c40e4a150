from tests.server.serving import database, serve

__all__ = ["database", "serve"]
