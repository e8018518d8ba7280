"""Keep each failure's answer, and make every history's backfill due again.

The previous release ignores these columns. The new backfill has cursors of its own, whose default is the first page,
and a failure that has no stamp is replaced when the backfill reaches it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("histories", sa.Column("issue_page", sa.Text, server_default=""))
    op.add_column("histories", sa.Column("comments_from", sa.Text, server_default=""))
    op.add_column("histories", sa.Column("backfill_id", sa.Text))
    op.add_column("failures", sa.Column("stamp", sa.Text))
    op.add_column("failures", sa.Column("answer", sa.Text))
    op.add_column("failures", sa.Column("unread", sa.Text))
    op.add_column("failures", sa.Column("quote_outdated", sa.Boolean))
