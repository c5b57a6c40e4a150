"""The schema. Any change here needs a migration in migrations/versions and a new SCHEMA_VERSION."""

from sqlalchemy import Boolean, Column, Index, Integer, MetaData, String, Table, Text

SCHEMA_VERSION = "0001"

metadata = MetaData()

# One row a game: the end of its chain, and the game as it stands there.
games = Table(
    "games",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("hash", String(64), nullable=False),
    Column("snapshot", Text, nullable=False),
)

# The chain. Rows are added and never changed. The columns beside `body` and `hash` are to find rows by.
records = Table(
    "records",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(16), nullable=False),
    Column("turn", Integer, nullable=False),
    Column("key", String(320)),
    Column("last_event", Integer),
    Column("body", Text, nullable=False),
    Column("hash", String(64), nullable=False),
    Index("records_by_key", "game", "key", unique=True),
    Index("records_by_turn", "game", "turn"),
    Index("records_by_event", "game", "last_event"),
)

# What was said. The chain holds only a salted hash of each body, so these rows can be erased.
texts = Table(
    "texts",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("turn", Integer, nullable=False),
    Column("player", String(64), nullable=False),
    # Whose conversation this belongs to: null once it is undone or regenerated, or if nobody heard it.
    Column("speaker", String(255)),
    Column("claim", String(64)),
    Column("salt", String(32), nullable=False),
    Column("body", Text, nullable=False),
    Index("texts_by_talk", "game", "player", "speaker", "seq"),
    Index("texts_by_claim", "game", "player", "claim"),
    Index("texts_by_turn", "game", "turn"),
)

# The game as it stood before each of the latest turns.
undo_points = Table(
    "undo_points",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("snapshot", Text, nullable=False),
)

# The review queue. `span` and `text` are erased with the player's other words; the counts stay.
findings = Table(
    "findings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", String(64), nullable=False),
    Column("turn", Integer, nullable=False),
    Column("player", String(64), nullable=False),
    Column("stage", String(16), nullable=False),
    Column("rule", String(128), nullable=False),
    Column("kind", String(64), nullable=False),
    Column("level", String(16), nullable=False),
    Column("shadow", Boolean, nullable=False),
    Column("span", Text),
    Column("text", Text),
    Column("mark", String(16)),
    Index("findings_by_player", "game", "player"),
)
