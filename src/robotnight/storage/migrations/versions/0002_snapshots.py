"""A snapshot for each room, so that loading it doesn't replay its finished matches."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "snapshots",
        Column("room_id", String(32), ForeignKey("rooms.id"), primary_key=True),
        Column("number", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
