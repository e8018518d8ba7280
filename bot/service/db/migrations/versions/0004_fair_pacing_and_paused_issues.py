"""Record which issue each write was for, and which issues wait for valid settings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("writes", sa.Column("issue", sa.Text))
    op.create_table(
        "paused_issues",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("event_at", sa.Double, nullable=False),
    )
