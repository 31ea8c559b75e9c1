"""Who played each finished match, and how they did."""

from alembic import op
from sqlalchemy import Column, ForeignKey, LargeBinary, String

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "results",
        Column("room_id", String(32), ForeignKey("rooms.id"), primary_key=True),
        Column("replay_id", String(32), primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
