"""Saved games in SQL: a hash chain of records, the text that lies apart from it, and the review queue."""

from stonelaw.store import chat_tables as chat_tables  # a new database must be made with these too
from stonelaw.store.database import Database
from stonelaw.store.drivers import Conflict, Unavailable
from stonelaw.store.games import MAIN_GAME, SavedGame
from stonelaw.store.writing import Head, Words

__all__ = ["MAIN_GAME", "Conflict", "Database", "Head", "SavedGame", "Unavailable", "Words"]
