"""The Telegram bot's chats, people, buttons and messages."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "chats",
        _number("chat"),
        sa.Column("game", sa.String(64)),
        sa.Column("began", sa.BigInteger, nullable=False),
        sa.Column("thread", sa.BigInteger),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("moved_to", sa.BigInteger),
        sa.Index("chats_by_game", "game"),
    )
    op.create_table(
        "chat_people",
        _number("account"),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("lang", sa.String(64), nullable=False),
        sa.Column("chose_lang", sa.Boolean, nullable=False),
        sa.Index("chat_people_by_player", "player", unique=True),
    )
    op.create_table(
        "chat_members",
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("presence", sa.String(16), nullable=False),
        sa.Column("seen", sa.BigInteger, nullable=False),
        sa.Column("awaited", sa.Boolean, nullable=False),
        sa.Column("due", sa.BigInteger),
        sa.Index("chat_members_by_due", "due"),
    )
    op.create_table(
        "chat_offers",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column("chat", sa.BigInteger, nullable=False),
        sa.Column("game", sa.String(64)),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("chat_offers_by_player", "player"),
    )
    op.create_table(
        "chat_inbox",
        _number("bot"),
        _number("id"),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text),
        sa.Index("chat_inbox_by_time", "time"),
    )
    op.create_table(
        "chat_outbox",
        _number("id"),
        sa.Column("chat", sa.BigInteger, nullable=False),
        sa.Column("game", sa.String(64)),
        sa.Column("player", sa.String(64)),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("chat_outbox_by_chat", "chat", "id"),
    )
