"""Keep the outcomes of fixes, and the files that reporters link."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "outcomes",
        sa.Column(
            "repository_id",
            sa.BigInteger,
            sa.ForeignKey("histories.repository_id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("fix", sa.Text, primary_key=True),
        sa.Column("login", sa.Text, primary_key=True),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
    )
    op.create_table(
        "attachments",
        sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("link", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
