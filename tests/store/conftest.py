from tests.store.databases import new_postgres, place

__all__ = ["new_postgres", "place"]
