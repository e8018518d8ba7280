"""The issues of a made-up storage installer, for which no pack ships."""

import json

NAME = "example/brine-ansible"
TEMPLATE = """\
---
name: Bug report
about: Tell us what broke
---

**Bug Report**

What went wrong:

What you expected instead:

Steps to reproduce:
<!-- Keep it short. -->

Attach your inventory, variables and the **whole** log

**Environment**:
* OS (e.g. from /etc/os-release):
* Podman version if applicable (e.g. `podman version`):
* Ansible version (e.g. `ansible --version`):
* brine-ansible version (e.g. `a tag or a stable branch`):
* Brine version (e.g. `brine -v`):
"""
TAGS = ("v3.2.9", "v4.0.0rc1", "v4.0.14", "v5.0.2", "nightly")
PASSWORD = "Zk4vq9Tr2mLp"

LABELS = ("prepare the data disks", "the device carries a foreign label and cannot hold a shard until relabelled")
QUORUM = ("wait for the keepers to agree", "keeper election abandoned because clock skew exceeds the allowed drift")
LEDGER = ("create the ledger pool", "placement groups per shard would exceed the configured ceiling")
RELABEL = "You need to run `brine relabel --adopt` on each data disk, and then rerun the playbook."
SYNC_CLOCKS = "Set `brine_ntp_enabled: true` in group_vars/all.yml and rerun the playbook."
THANKS = "Thanks, that fixed it!"


def log(task, message, host="shard1.corp.example.test"):
    result = json.dumps({"changed": False, "msg": message})
    return f"```\nTASK [brine-shard : {task}] ********\nfatal: [{host}]: FAILED! => {result}\n```"


def report(failure, *, version="v4.0.14", extra=""):
    return f"""\
**Bug Report**

What went wrong:
The deployment stops.

{log(*failure)}

Steps to reproduce:
ansible-playbook -i hosts site.yml

```
[keepers]
keeper1.corp.example.test

[shards]
shard1.corp.example.test
{extra}
```

**Environment**:
* OS (e.g. from /etc/os-release): CentOS 7.7
* Ansible version (e.g. `ansible --version`): 2.8.5
* brine-ansible version (e.g. `a tag or a stable branch`): {version}
* Brine version (e.g. `brine -v`): 14.2.4
"""


def thread(repo, failure, *comments, **options):
    """Open an issue a day after the last, as a new reporter. A comment is (login, text), and None is the reporter."""
    repo.github.clock.advance(days=1)
    reporter = f"reporter{len(repo.issues) + 1}"
    issue = repo.open_issue("The deployment stops", report(failure, **options), by=reporter)
    for by, text in comments:
        issue.comment(text, by=by or reporter)
    return issue


def solved(repo, failure, answer, by="maintainer", **options):
    issue = thread(repo, failure, (by, answer), (None, THANKS), ("maintainer", "Glad to hear it, closing."), **options)
    issue.close()
    return issue


def fill(repo):
    """Three failures recur: one answered by a maintainer, a commoner one that was too, and one by nobody."""
    solved(repo, QUORUM, SYNC_CLOCKS)
    solved(repo, LABELS, RELABEL, extra=f"\n[all:vars]\nbrine_admin_password={PASSWORD}")
    for failure in (LABELS, LEDGER, QUORUM):
        thread(repo, failure)
    thread(repo, LEDGER, ("maintainer", "Can you share the full log?"))
    solved(repo, ("open the gateway", "gateway certificate chain lacks an intermediate"), "Add the intermediate.")
    thread(repo, LABELS)


def exported(repo):
    """Return the repository's issues as `gh issue list --json` writes them, with comments."""

    def post(each, url):
        return {
            "author": {"login": each.author},
            "body": each.body,
            "createdAt": each.created_at.isoformat(),
            "url": url,
        }

    def comment(each):
        role = "MEMBER" if each.author in repo.roles else "NONE"
        url = f"{each.issue.url}#issuecomment-{each.id}"
        return post(each, url) | {"id": f"IC_{each.id}", "authorAssociation": role, "isMinimized": False}

    return [
        post(issue, issue.url)
        | {"number": issue.number, "title": issue.title, "state": issue.state.upper(), "stateReason": ""}
        | {"comments": list(map(comment, issue.comments))}
        for issue in reversed(repo.issues.values())
    ]
