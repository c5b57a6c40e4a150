"""The first schema. A released migration never changes, so it spells its tables out."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game() -> sa.Column[str]:
    return sa.Column("game", sa.String(64), primary_key=True)


def _position(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def _sparse(name: str, *columns: str, filled: str, unique: bool = False) -> sa.Index:
    where = sa.column(filled).is_not(None)
    return sa.Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.create_table(
        "records",
        _game(),
        _position("seq"),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("key", sa.String(320)),
        sa.Column("last_event", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
        _sparse("records_by_key", "game", "key", filled="key", unique=True),
        sa.Index("records_by_turn", "game", "turn"),
        _sparse("records_by_event", "game", "last_event", filled="last_event"),
    )
    op.create_table(
        "texts",
        _game(),
        _position("seq"),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("speaker", sa.String(255)),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("claim", sa.String(64)),
        sa.Column("salt", sa.String(32), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        _sparse("texts_by_talk", "game", "player", "speaker", "undone", "seq", filled="speaker"),
        _sparse("texts_by_claim", "game", "player", "claim", filled="claim"),
    )
    op.create_table(
        "prompts",
        _game(),
        _position("seq"),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "players",
        _game(),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("token", sa.String(64)),
        sa.Column("banned", sa.Boolean, nullable=False),
        sa.Column("minute", sa.Integer, nullable=False),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("day", sa.Integer, nullable=False),
        sa.Column("calls", sa.Integer, nullable=False),
        sa.Column("dollars", sa.Double, nullable=False),
        sa.Index("players_by_token", "token", unique=True),
        sa.Index("players_by_id", "player"),
    )
    op.create_table(
        "slots",
        _game(),
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("undone", sa.Text, nullable=False),
    )
    op.create_table("undo_points", _game(), _position("turn"), sa.Column("snapshot", sa.Text, nullable=False))
    op.create_table(
        "findings",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("stage", sa.String(16), nullable=False),
        sa.Column("rule", sa.String(128), nullable=False),
        sa.Column("kind", sa.String(64), nullable=False),
        sa.Column("level", sa.String(16), nullable=False),
        sa.Column("shadow", sa.Boolean, nullable=False),
        sa.Column("span", sa.Text),
        sa.Column("text", sa.Text),
        sa.Column("mark", sa.String(16)),
        sa.Index("findings_by_player", "game", "player"),
    )
