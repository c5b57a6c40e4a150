"""The schema's part for the Telegram bot. A row with a `game` goes when that game is deleted."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Index, String, Table, Text

from stonelaw.store.tables import metadata


def _number(name: str) -> Column[Any]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


# Times are in milliseconds since 1970.
chats = Table(
    "chats",
    metadata,
    _number("chat"),
    Column("game", String(64)),
    Column("began", BigInteger, nullable=False),
    Column("thread", BigInteger),
    Column("closed", Boolean, nullable=False),
    Column("moved_to", BigInteger),
    Index("chats_by_game", "game"),
)

# The only link between a person and the id under which the chain knows them, so that it can be cut.
people = Table(
    "chat_people",
    metadata,
    _number("account"),
    Column("player", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("lang", String(64), nullable=False),
    Column("chose_lang", Boolean, nullable=False),
    Index("chat_people_by_player", "player", unique=True),
)

members = Table(
    "chat_members",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("player", String(64), primary_key=True),
    Column("presence", String(16), nullable=False),
    Column("seen", BigInteger, nullable=False),
    Column("awaited", Boolean, nullable=False),
    Column("due", BigInteger),
    Index("chat_members_by_due", "due"),
)

# What the buttons under a message stand for. A player has one offer of each kind in each chat.
offers = Table(
    "chat_offers",
    metadata,
    Column("token", String(32), primary_key=True),
    Column("chat", BigInteger, nullable=False),
    Column("game", String(64)),
    Column("player", String(64), nullable=False),
    Column("kind", String(16), nullable=False),
    Column("time", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Index("chat_offers_by_player", "player"),
)

# Updates as they came. Once one has been dealt with, its id alone stays, for a few days.
inbox = Table(
    "chat_inbox",
    metadata,
    _number("bot"),
    _number("id"),
    Column("time", BigInteger, nullable=False),
    Column("body", Text),
    Index("chat_inbox_by_time", "time"),
)

# Messages that have yet to be sent, in the order of their ids.
outbox = Table(
    "chat_outbox",
    metadata,
    _number("id"),
    Column("chat", BigInteger, nullable=False),
    Column("game", String(64)),
    Column("player", String(64)),
    Column("body", Text, nullable=False),
    Index("chat_outbox_by_chat", "chat", "id"),
)
