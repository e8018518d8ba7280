"""Remember the newest issue of each repository that a job has started on."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("histories", sa.Column("newest_issue", sa.BigInteger, nullable=False, server_default="0"))
