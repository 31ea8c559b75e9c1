"""The tables as they are today. Every change to them needs a migration."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    # Null once an old room has given up its code.
    Column("code", String(8), unique=True),
)

entries = Table(
    "entries",
    metadata,
    # Two writers of one room would both claim the next number, so this key stops the second.
    Column("room_id", String(32), ForeignKey("rooms.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("written_at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

replays = Table(
    "replays",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("room_id", String(32), ForeignKey("rooms.id"), nullable=False, index=True),
    Column("written_at", BigInteger, nullable=False),
    Column("names", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
)

# A replay that was stored before this table existed has no row here.
results = Table(
    "results",
    metadata,
    Column("room_id", String(32), ForeignKey("rooms.id"), primary_key=True),
    Column("replay_id", String(32), primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("room_id", String(32), ForeignKey("rooms.id"), primary_key=True),
    # It stands for the room's entries before this one.
    Column("number", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    info={"on_conflict": "ON CONFLICT (room_id) DO UPDATE SET number = excluded.number, body = excluded.body"},
)
