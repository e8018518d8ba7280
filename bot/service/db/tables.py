"""Our tables, beside those of DBOS. Times are seconds since the epoch. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Only the previous release writes here. The table can go once no upgrade starts from that release.
inbox = sa.Table(
    "inbox",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("received_at", sa.Double, nullable=False, index=True),
    sa.Column("job", sa.Text, nullable=False),
)

repositories = sa.Table(
    "repositories",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("installation_id", sa.BigInteger, nullable=False),
    sa.Column("files_version", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("live_since", sa.Double),
)

installations = sa.Table(
    "installations",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("held_until", sa.Double, nullable=False, server_default="0"),
    sa.Column("rate_limit_left", sa.Integer),
)

writes = sa.Table(
    "writes",
    metadata,
    sa.Column("installation_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("issue", sa.Text),  # the partition of the job that made the write
)

paused_issues = sa.Table(
    "paused_issues",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("event_at", sa.Double, nullable=False),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

counters = sa.Table(
    "counters",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("label", sa.Text, primary_key=True),
    sa.Column("value", sa.Double, nullable=False),
)

notes = sa.Table(
    "notes",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

sources = sa.Table(
    "sources",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("ref", sa.Text, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
    sa.Column("failure", sa.Text),
    sa.Column("content", sa.LargeBinary),
)

histories = sa.Table(
    "histories",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("installation_id", sa.BigInteger, nullable=False),
    sa.Column("next_page", sa.Text),  # Only the previous release's backfill uses this.
    sa.Column("deletions", sa.Integer, nullable=False, server_default="0"),
    # The backfill reads issues and then comments. Each cursor is empty at the start, and null at the end.
    sa.Column("issue_page", sa.Text, server_default=""),
    sa.Column("comments_from", sa.Text, server_default=""),
    sa.Column("backfill_id", sa.Text),
    sa.Column("newest_issue", sa.BigInteger, nullable=False, server_default="0"),  # that a job has started on
)

failures = sa.Table(
    "failures",
    metadata,
    sa.Column(
        "repository_id", sa.BigInteger, sa.ForeignKey(histories.c.repository_id, ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("task", sa.Text, nullable=False),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("generic", sa.Boolean, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    # The signature's version and the digest again. The previous release changes the digest and leaves this as it was.
    sa.Column("stamp", sa.Text),
    sa.Column("answer", sa.Text),  # JSON
    sa.Column("unread", sa.Text),  # JSON
    sa.Column("quote_outdated", sa.Boolean),  # Its triage comment may quote words that have been edited or deleted.
    sa.Index("ix_failures_digest", "repository_id", "digest"),
)

outcomes = sa.Table(
    "outcomes",
    metadata,
    sa.Column(
        "repository_id", sa.BigInteger, sa.ForeignKey(histories.c.repository_id, ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("fix", sa.Text, primary_key=True),
    sa.Column("login", sa.Text, primary_key=True),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("helped", sa.Boolean, nullable=False),
)

attachments = sa.Table(
    "attachments",
    metadata,
    sa.Column("repository_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("link", sa.Text, primary_key=True),
    sa.Column("expires_at", sa.Double, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
)


def workflow_status(schema: str | None) -> sa.TableClause:
    """Describe the columns that we use in DBOS's table of jobs, for what its client cannot do. Times are in ms."""
    texts = ("workflow_uuid", "name", "status", "executor_id", "owner_xid")
    times = ("created_at", "started_at_epoch_ms", "delay_until_epoch_ms")
    return sa.table("workflow_status", *map(sa.column, texts + times), sa.column("attributes", sa.JSON), schema=schema)
