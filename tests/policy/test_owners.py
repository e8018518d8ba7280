import pytest

from bot.policy.config.owners import read_owners
from tests.policy.conftest import cases

OWNERS = {
    "every role": ("approvers: [A]\nreviewers: ['@b']\nrequired_reviewers: [123]", "", {"a", "b", "123"}),
    "from Windows": ("\ufeffapprovers:\r\n  - a # lead\r\n", "", {"a"}),
    "an alias is not itself a login": ("approvers: [Team]", "aliases: {team: [A, b]}", {"a", "b"}),
    "an empty alias": ("approvers: [team]", "aliases:\n  team:", set()),
    "an unused alias": ("approvers: [a]", "aliases: {team: [b]}", {"a"}),
    "unreadable aliases could hide any name": ("approvers: [team]", "aliases: [", set()),
    "an empty item": ("approvers:\n  -\n  - a", "", {"a"}),
    "only the filter for all files": ("filters: {'.*': {approvers: [a]}, 'docs': {approvers: [b]}}", "", {"a"}),
    "emeritus": ("emeritus_approvers: [a]", "", set()),
    "not YAML": ("approvers: [", "", set()),
    "not a list": ("approvers: abc", "", set()),
}


@pytest.mark.parametrize(("owners", "aliases", "logins"), cases(OWNERS))
def test_owners(owners, aliases, logins):
    assert read_owners({"OWNERS": owners, "OWNERS_ALIASES": aliases}) == logins
