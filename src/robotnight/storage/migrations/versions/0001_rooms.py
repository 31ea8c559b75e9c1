"""Rooms, their logs, and finished matches."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table("rooms", Column("id", String(32), primary_key=True), Column("code", String(8), unique=True))
    op.create_table(
        "entries",
        Column("room_id", String(32), ForeignKey("rooms.id"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("written_at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "replays",
        Column("id", String(32), primary_key=True),
        Column("room_id", String(32), ForeignKey("rooms.id"), nullable=False, index=True),
        Column("written_at", BigInteger, nullable=False),
        Column("names", LargeBinary, nullable=False),
        Column("record", LargeBinary, nullable=False),
    )
