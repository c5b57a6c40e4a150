"""Characters' memories. Making them takes a world, so earlier turns are only marked, to be read later."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _key(name: str, length: int) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), primary_key=True)


def _position(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def upgrade() -> None:
    known = sa.column("due").is_not(None)
    op.create_table(
        "memories",
        _key("game", 64),
        _position("turn"),
        _position("part"),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("character", sa.String(255), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("lasting", sa.Boolean, nullable=False),
        sa.Column("warmth", sa.Integer, nullable=False),
        sa.Column("due", sa.Integer),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index(
            "memories_by_time",
            *("game", "player", "character", "lasting", "due"),
            sqlite_where=known,
            postgresql_where=known,
        ),
    )
    op.create_table(
        "cues",
        _key("game", 64),
        _key("player", 64),
        _key("character", 255),
        _key("cue", 32),
        _position("turn"),
        sa.Column("worth", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("unremembered", _key("game", 64), sa.Column("turn", sa.Integer, nullable=False))
    op.execute("INSERT INTO unremembered SELECT game, max(turn) FROM records WHERE turn > 0 GROUP BY game")
