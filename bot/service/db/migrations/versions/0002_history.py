"""Create the tables that remember each issue's failure."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "histories",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("installation_id", sa.BigInteger, nullable=False),
        sa.Column("next_page", sa.Text),
        sa.Column("deletions", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "failures",
        sa.Column(
            "repository_id",
            sa.BigInteger,
            sa.ForeignKey("histories.repository_id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("task", sa.Text, nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("generic", sa.Boolean, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
    )
    op.create_index("ix_failures_digest", "failures", ["repository_id", "digest"])
