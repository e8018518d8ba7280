"""What a release left behind, kept as text: its database as SQL, and the fake GitHub's state as JSON."""

import json
import re
import sqlite3
import subprocess
import time
from contextlib import closing
from dataclasses import asdict
from datetime import datetime, timedelta

import psycopg
import sqlalchemy as sa

from tests.fake_github.accounts import Installation
from tests.fake_github.issues import Event, Reaction

ISSUE_FIELDS = ("id", "created_at", "updated_at", "state", "state_reason", "closed_at", "closed_by", "labels")
COMMENT_FIELDS = ("id", "created_at", "updated_at")


def dump_database(url):
    if url.drivername == "sqlite":
        with closing(sqlite3.connect(url.database)) as connection:
            dump = "\n".join(connection.iterdump()) + "\n"
        return re.sub(r"\b\d\.\d+e\+\d\d\b", lambda number: repr(float(number[0])), dump)  # times in plain digits
    command = ["pg_dump", "--no-owner", "--no-privileges", "--inserts", _for_libpq(url)]
    dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    # psql's own commands, pg_dump's comments and blank lines
    return re.sub(r"(?m)^(\\(un)?restrict .*|--.*|)\n", "", dump)


def load_database(url, sql):
    if url.drivername == "sqlite":
        with closing(sqlite3.connect(url.database)) as connection:
            connection.executescript(sql)
    else:
        with psycopg.connect(_for_libpq(url)) as connection:
            connection.execute(sql)


def dump_github(github):
    def reactions(subject):
        return [asdict(reaction) for reaction in subject.reactions]

    def comment(found):
        fields = {name: getattr(found, name) for name in ("author", "body", *COMMENT_FIELDS)}
        return fields | {"reactions": reactions(found)}

    def issue(found):
        return {name: getattr(found, name) for name in ("title", "body", "author", *ISSUE_FIELDS)} | {
            "reactions": reactions(found),
            "events": [asdict(event) for event in found.events],
            "comments": [comment(each) for each in found.comments],
        }

    repos = [
        {
            "name": repo.name,
            "id": repo.id,
            "installation": repo.installation.id,
            "files": repo.files,
            "labels": [label.name for label in repo.labels.values()],
            "issues": [issue(each) for each in repo.issues.values()],
        }
        for repo in github.repos.values()
    ]
    state = {"stored_at": time.time(), "next_id": github.next_id(), "repos": repos}
    return json.dumps(state, indent=1, ensure_ascii=False, default=datetime.isoformat) + "\n"


def load_github(github, text):
    def with_times(fields):
        times = {name: value for name, value in fields.items() if name.endswith("_at") and isinstance(value, str)}
        return fields | {name: datetime.fromisoformat(value) for name, value in times.items()}

    def restore(subject, stored, fields):
        vars(subject).update({name: stored[name] for name in fields})
        subject.reactions = [Reaction(**reaction) for reaction in stored["reactions"]]

    state = json.loads(text, object_hook=with_times)
    while github.next_id() < state["next_id"]:  # the bot orders comments by their ids
        pass
    with github.quietly():
        for stored in state["repos"]:
            repo = github.add_repo(stored["name"], files=stored["files"], labels=stored["labels"], installed=False)
            github.repos[stored["id"]], repo.id = github.repos.pop(repo.id), stored["id"]
            installation = Installation(github, stored["installation"], repo.owner, dict(github.app.permissions))
            repo.installation = github.installations.setdefault(installation.id, installation)
            for each in stored["issues"]:
                issue = repo.open_issue(each["title"], each["body"], by=each["author"])
                for said in each["comments"]:
                    restore(issue.comment(said["body"], by=said["author"]), said, COMMENT_FIELDS)
                restore(issue, each, ISSUE_FIELDS)
                issue.events = [Event(**event) for event in each["events"]]
            repo.comments = {comment.id: comment for issue in repo.issues.values() for comment in issue.comments}


def moved_in_time(text, stored_at, seconds):
    """Make every time in the text later by whole `seconds`, so that stored data is as fresh on any day."""

    def epoch(match):
        is_a_time = abs(int(match[1]) - stored_at) < timedelta(days=365).total_seconds()
        return str(int(match[1]) + seconds) if is_a_time else match[1]

    def iso(match):
        return (datetime.fromisoformat(match[0]) + timedelta(seconds=seconds)).isoformat()

    text = re.sub(r"(?<![\w.+/])(\d{10})(?=(?:\d{3})?\b)", epoch, text)  # in seconds or milliseconds
    return re.sub(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d", iso, text)


def _for_libpq(url):
    return sa.make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)
